package scheme

import (
	"slices"
	"strings"

	"github.com/urlspec/urlspec/reference/rfc3986"
)

// A uri is a generic URI together with what the table knows of its scheme.
type uri struct {
	rfc3986.URI
	scheme Scheme // the zero value if unknown
}

// parse applies the generic syntax, and requires a host where the scheme does.
// If names are given, the scheme must be one of them.
func parse(text string, names ...string) (uri, error) {
	generic, err := rfc3986.ParseAs(rfc3986.RuleURI, text)
	if err != nil {
		return uri{}, err
	}
	name, _ := generic.Scheme()
	known, _ := Lookup(name)
	u := uri{generic, known}
	if names != nil && !slices.Contains(names, known.Name) {
		return uri{}, u.get(rfc3986.Scheme).fault("scheme", ErrWrongScheme, strings.Join(names, " or "))
	}
	if host := u.get(rfc3986.Host); known.host == inAuthority && host.text == "" {
		return uri{}, host.fault("host", ErrMissing, known.Name+"://host")
	}
	return u, nil
}

// get returns a component. An absent one is placed where the path starts.
func (u uri) get(c rfc3986.Component) piece {
	start, end, present := u.Span(c)
	if !present {
		return piece{offset: u.get(rfc3986.Path).offset}
	}
	return piece{u.String()[start:end], start, true}
}

// pathAndQuery returns both as one piece, for schemes that give "?" their own meaning or none.
func (u uri) pathAndQuery() piece {
	rest, _ := piece{text: u.String()}.from(u.get(rfc3986.Path).offset).cut("#")
	return rest
}

// forbid fails at the first of the components that is present.
func (u uri) forbid(components ...rfc3986.Component) error {
	for _, c := range components {
		if found := u.get(c); found.present {
			return found.fault(string(c), ErrForbidden, "")
		}
	}
	return nil
}
