package adapters

import (
	"net/url"
	"runtime"
	"strings"

	"github.com/urlspec/urlspec/conformance"
)

// netURL binds net/url, which claims RFC 3986.
func netURL() conformance.Implementation {
	return conformance.Bindings{
		Name:    "go",
		Version: strings.TrimPrefix(runtime.Version(), "go"),
		Ops:     map[string]conformance.Func{"uri.resolve": netURLResolve},
	}
}

func netURLResolve(input conformance.Fields) (conformance.Fields, error) {
	base, err := url.Parse(input.String("base"))
	if err != nil {
		return nil, err
	}
	target, err := base.Parse(input.String("uri"))
	if err != nil {
		return nil, err
	}
	return conformance.Fields{"uri": target.String()}, nil
}
