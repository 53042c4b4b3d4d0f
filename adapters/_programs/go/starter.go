// A urlspec adapter. Replace net/url with your parser, and add the operations that it has.
package main

import "net/url"

func main() {
	serve(fields{
		"name":    "my-parser",
		"version": "0.1.0",
		// The outputs that the parser can show, where not all.
		"fields": fields{"uri.parse": []string{"scheme", "path", "query"}},
		// The outputs for which it cannot tell "" from null.
		"emptyIsAbsent": fields{"uri.parse": []string{"scheme", "query"}},
	}, map[string]operation{"uri.parse": parse, "uri.resolve": resolve})
}

// An error rejects the input. Return errors.ErrUnsupported to leave a case unjudged.
func parse(in input) (fields, error) {
	u, err := url.Parse(in.URI)
	if err != nil {
		return nil, err
	}
	return fields{"scheme": u.Scheme, "path": u.Opaque + u.EscapedPath(), "query": u.RawQuery}, nil
}

func resolve(in input) (fields, error) {
	base, err := url.Parse(*in.Base)
	if err != nil {
		return nil, err
	}
	target, err := base.Parse(in.URI)
	if err != nil {
		return nil, err
	}
	return fields{"uri": target.String()}, nil
}
