package bindings

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/reference/whatwg"
	"github.com/urlspec/urlspec/reference/whatwg/charset"
)

var urlOps = map[string]conformance.Func{
	"url.parse":     declineLimit(parseURL),
	"url.set":       declineLimit(setURL),
	"url.validate":  declineLimit(validateURL),
	"url.equals":    declineLimit(compareURLs),
	"params.edit":   declineLimit(editParams),
	"params.follow": declineLimit(followParams),
	"host.toUnicode": declineLimit(func(in conformance.Fields) (conformance.Fields, error) {
		host, err := whatwg.ParseHost(in.String("host"))
		return conformance.Fields{"host": host.Unicode()}, err
	}),
	"percent.encode": func(in conformance.Fields) (conformance.Fields, error) {
		return conformance.Fields{"text": encodeSets[in.String("set")].Encode(in.String("text"))}, nil
	},
	"percent.decode": func(in conformance.Fields) (conformance.Fields, error) {
		return conformance.Fields{"bytes": []byte(whatwg.PercentDecode(in.String("text")))}, nil
	},
	"form.parse": func(in conformance.Fields) (conformance.Fields, error) {
		return conformance.Fields{"pairs": whatwg.ParseForm(in.String("text"))}, nil
	},
	"params.construct": func(in conformance.Fields) (conformance.Fields, error) {
		params := whatwg.ParseSearchParams(in.String("text"))
		return conformance.Fields{"pairs": params.Pairs(), "size": params.Size()}, nil
	},
	"form.serialize": func(in conformance.Fields) (conformance.Fields, error) {
		var pairs []whatwg.Pair
		for _, row := range in.Rows("pairs") {
			pairs = append(pairs, whatwg.Pair{Name: row[0], Value: row[1]})
		}
		return conformance.Fields{"text": whatwg.SerializeForm(pairs)}, nil
	},
}

var encodeSets = map[string]whatwg.EncodeSet{
	"c0-control": whatwg.C0ControlSet, "fragment": whatwg.FragmentSet, "query": whatwg.QuerySet,
	"special-query": whatwg.SpecialQuerySet, "path": whatwg.PathSet, "userinfo": whatwg.UserinfoSet,
	"component": whatwg.ComponentSet, "form": whatwg.FormSet,
}

// declineLimit keeps a limit of the library from passing for the standard's failure.
func declineLimit(run conformance.Func) conformance.Func {
	return func(in conformance.Fields) (conformance.Fields, error) {
		out, err := run(in)
		if errors.Is(err, whatwg.ErrLimit) {
			err = fmt.Errorf("%w: %w", errors.ErrUnsupported, err)
		}
		return out, err
	}
}

func urlGetters(u whatwg.URL) conformance.Fields {
	return conformance.Fields{
		"href": u.Href(), "origin": u.Origin(), "protocol": u.Protocol(), "username": u.Username(),
		"password": u.Password(), "host": u.Host(), "hostname": u.Hostname(), "port": u.Port(),
		"pathname": u.Pathname(), "search": u.Search(), "hash": u.Hash(),
	}
}

// baseURL returns the zero URL if the input has no base.
func baseURL(in conformance.Fields) (whatwg.URL, error) {
	if !in.Has("base") {
		return whatwg.URL{}, nil
	}
	return whatwg.Parse(in.String("base"))
}

func parseURL(in conformance.Fields) (conformance.Fields, error) {
	encoding, err := queryEncoding(in)
	if err != nil {
		// An unknown label says nothing about the URL, so it must not read as a rejection.
		return nil, fmt.Errorf("%w: %w", errors.ErrUnsupported, err)
	}
	base, err := baseURL(in)
	if err != nil {
		return nil, err
	}
	u, err := whatwg.Options{Base: base, Encoding: encoding}.Parse(in.String("url"))
	return urlGetters(u), err
}

func queryEncoding(in conformance.Fields) (whatwg.Encoding, error) {
	if !in.Has("encoding") {
		return nil, nil
	}
	return charset.Lookup(in.String("encoding"))
}

func validateURL(in conformance.Fields) (conformance.Fields, error) {
	var report whatwg.Report
	base, err := baseURL(in)
	if err == nil {
		_, err = whatwg.Options{Base: base, Report: &report}.Parse(in.String("url"))
	}
	var names []string
	if failure, ok := errors.AsType[*whatwg.ParseError](err); ok {
		names, err = append(names, failure.Type.String()), nil
	}
	for _, found := range report.Errors {
		names = append(names, found.Type.String())
	}
	slices.Sort(names)
	return conformance.Fields{"errors": slices.Compact(names), "valid": whatwg.IsValid(in.String("url"), base)}, err
}

func compareURLs(in conformance.Fields) (conformance.Fields, error) {
	u, err := whatwg.Parse(in.String("url"))
	other, otherErr := whatwg.Parse(in.String("other"))
	equal := u.Equal(other)
	if in.Bool("excludeFragments") {
		equal = u.EqualExceptFragment(other)
	}
	return conformance.Fields{"equal": equal}, cmp.Or(err, otherErr)
}

var urlSetters = map[string]func(*whatwg.URL, string) error{
	"href": (*whatwg.URL).SetHref, "protocol": (*whatwg.URL).SetProtocol,
	"username": (*whatwg.URL).SetUsername, "password": (*whatwg.URL).SetPassword,
	"host": (*whatwg.URL).SetHost, "hostname": (*whatwg.URL).SetHostname, "port": (*whatwg.URL).SetPort,
	"pathname": (*whatwg.URL).SetPathname, "search": (*whatwg.URL).SetSearch, "hash": (*whatwg.URL).SetHash,
}

// changedURL parses and changes a URL as JavaScript does, where only the href setter throws.
func changedURL(in conformance.Fields) (*whatwg.URL, *whatwg.SearchParams, error) {
	u, err := whatwg.Parse(in.String("url"))
	if err != nil {
		return nil, nil, err
	}
	params := u.SearchParams()
	for _, change := range in.Rows("changes") {
		setter, value := change[0], change[1]
		if err := urlSetters[setter](&u, value); err != nil && (setter == "href" || errors.Is(err, whatwg.ErrLimit)) {
			return nil, nil, err
		}
		// These two setters also read the list anew, even if the query comes out the same.
		switch setter {
		case "href":
			params = u.SearchParams()
		case "search":
			params.SetSearch(value)
		}
	}
	return &u, params, nil
}

func setURL(in conformance.Fields) (conformance.Fields, error) {
	u, _, err := changedURL(in)
	if err != nil {
		return nil, err
	}
	return urlGetters(*u), nil
}

func followParams(in conformance.Fields) (conformance.Fields, error) {
	_, params, err := changedURL(in)
	if err != nil {
		return nil, err
	}
	return conformance.Fields{"pairs": params.Pairs()}, nil
}

func editParams(in conformance.Fields) (conformance.Fields, error) {
	u, err := whatwg.Parse(in.String("url"))
	params := u.SearchParams()
	var results []any
	for _, call := range in.Rows("calls") {
		results = append(results, callParams(params, call[0], call[1:]))
	}
	return conformance.Fields{"href": u.Href(), "pairs": params.Pairs(), "results": results}, err
}

func callParams(params *whatwg.SearchParams, method string, args []string) (result any) {
	switch withValue := len(args) == 2; {
	case method == "get":
		if value, ok := params.Get(args[0]); ok {
			return value
		}
	case method == "getAll":
		return params.GetAll(args[0])
	case method == "has" && withValue:
		return params.HasValue(args[0], args[1])
	case method == "has":
		return params.Has(args[0])
	case method == "toString":
		return params.String()
	case method == "append":
		params.Append(args[0], args[1])
	case method == "set":
		params.Set(args[0], args[1])
	case method == "delete" && withValue:
		params.DeleteValue(args[0], args[1])
	case method == "delete":
		params.Delete(args[0])
	case method == "sort":
		params.Sort()
	}
	return nil
}
