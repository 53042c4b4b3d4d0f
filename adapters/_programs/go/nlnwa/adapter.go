// The adapter for nlnwa/whatwg-url, with the default parser. Its options for legacy encodings
// and validation errors are marked experimental, so they are not judged.
package main

import (
	"errors"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"

	"github.com/nlnwa/whatwg-url/url"
)

var getters = map[string]func(*url.Url) string{
	"href": (*url.Url).String, "protocol": (*url.Url).Protocol,
	"username": (*url.Url).Username, "password": (*url.Url).Password,
	"host": (*url.Url).Host, "hostname": (*url.Url).Hostname, "port": (*url.Url).Port,
	"pathname": (*url.Url).Pathname, "search": (*url.Url).Search, "hash": (*url.Url).Hash,
}

var setters = map[string]func(*url.Url, string){
	"protocol": (*url.Url).SetProtocol, "username": (*url.Url).SetUsername, "password": (*url.Url).SetPassword,
	"host": (*url.Url).SetHost, "hostname": (*url.Url).SetHostname, "port": (*url.Url).SetPort,
	"pathname": (*url.Url).SetPathname, "search": (*url.Url).SetSearch, "hash": (*url.Url).SetHash,
}

func main() {
	shown := slices.Sorted(maps.Keys(getters))
	serve(fields{"name": "nlnwa", "version": version(), "fields": fields{"url.parse": shown, "url.set": shown}},
		map[string]operation{
			"url.parse": parsed(set), "url.set": parsed(set), "url.equals": parsed(equals),
			"params.edit": parsed(edit), "params.follow": parsed(follow),
		})
}

func version() string {
	info, _ := debug.ReadBuildInfo()
	i := slices.IndexFunc(info.Deps, func(m *debug.Module) bool { return m.Path == "github.com/nlnwa/whatwg-url" })
	return info.Deps[i].Version[len("v"):]
}

func lacks(what string) error { return fmt.Errorf("%w: %s", errors.ErrUnsupported, what) }

// parsed makes an operation that first parses the input's URL.
func parsed(then func(*url.Url, input) (fields, error)) operation {
	return func(in input) (fields, error) {
		if in.Encoding != nil {
			return nil, lacks("legacy encodings")
		}
		parse := url.Parse
		// Not ParseRef, which takes an empty base for no base.
		if in.Base != nil {
			base, err := url.Parse(*in.Base)
			if err != nil {
				return nil, err
			}
			parse = base.Parse
		}
		u, err := parse(in.URL)
		if err != nil {
			return nil, err
		}
		return then(u, in)
	}
}

func set(u *url.Url, in input) (fields, error) {
	for _, change := range in.Changes {
		setter, exists := setters[change[0]]
		if !exists {
			return nil, lacks("the " + change[0] + " setter")
		}
		setter(u, change[1])
	}
	output := fields{}
	for name, get := range getters {
		output[name] = get(u)
	}
	return output, nil
}

func equals(u *url.Url, in input) (fields, error) {
	other, err := url.Parse(in.Other)
	if err != nil {
		return nil, err
	}
	return fields{"equal": u.Href(in.ExcludeFragments) == other.Href(in.ExcludeFragments)}, nil
}

func follow(u *url.Url, in input) (fields, error) {
	params := u.SearchParams()
	if _, err := set(u, in); err != nil {
		return nil, err
	}
	return fields{"pairs": pairs(params)}, nil
}

func edit(u *url.Url, in input) (fields, error) {
	params := u.SearchParams()
	var results []any
	for _, c := range in.Calls {
		if (c[0] == "delete" || c[0] == "has") && len(c) > 2 {
			return nil, lacks(c[0] + " with a value")
		}
		results = append(results, call(params, c[0], c[1:]))
	}
	href := u.String() // Before the pairs, since Iterate rewrites the query.
	return fields{"href": href, "pairs": pairs(params), "results": results}, nil
}

func call(params *url.SearchParams, method string, args []string) (result any) {
	switch method {
	case "append":
		params.Append(args[0], args[1])
	case "delete":
		params.Delete(args[0])
	case "set":
		params.Set(args[0], args[1])
	case "sort":
		params.Sort()
	case "has":
		return params.Has(args[0])
	case "toString":
		return params.String()
	case "get":
		if params.Has(args[0]) {
			return params.Get(args[0])
		}
	case "getAll":
		var values []any
		for _, value := range params.GetAll(args[0]) {
			values = append(values, value)
		}
		return values
	default:
		panic("unknown method " + method)
	}
	return nil
}

func pairs(params *url.SearchParams) (list []any) {
	params.Iterate(func(pair *url.NameValuePair) { list = append(list, []any{pair.Name, pair.Value}) })
	return list
}
