package adapters

import (
	"net/url"
	"runtime"
	"strings"

	"github.com/urlspec/urlspec/conformance"
)

// netURL binds net/url, which names RFC 3986. Its query functions name no standard.
func netURL() conformance.Implementation {
	return conformance.Bindings{
		Name:    "go",
		Version: strings.TrimPrefix(runtime.Version(), "go"),
		Ops: map[string]conformance.Func{
			"uri.parse": netURLParse, "uri.resolve": netURLResolve, "uri.decode": netURLDecode,
		},
		EmptyIsAbsent: map[string][]string{"uri.parse": {"host", "fragment"}},
	}
}

func netURLParse(input conformance.Fields) (conformance.Fields, error) {
	u, err := url.Parse(input.String("uri"))
	if err != nil {
		return nil, err
	}
	// Host is kept decoded and with its port. String is the only way to its encoded form.
	hostAndPort := strings.TrimPrefix((&url.URL{Host: u.Host}).String(), "//")
	host, hasPort := strings.CutSuffix(hostAndPort, ":"+u.Port())
	return conformance.Fields{
		"scheme":   ifPresent(u.Scheme, u.Scheme != ""),
		"userinfo": ifPresent(u.User.String(), u.User != nil),
		"host":     host,
		"port":     ifPresent(u.Port(), hasPort),
		"path":     u.Opaque + u.EscapedPath(),
		"query":    ifPresent(u.RawQuery, u.RawQuery != "" || u.ForceQuery),
		"fragment": u.EscapedFragment(),
	}, nil
}

func ifPresent(component string, present bool) any {
	if !present {
		return nil
	}
	return component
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

func netURLDecode(input conformance.Fields) (conformance.Fields, error) {
	decoded, err := url.PathUnescape(input.String("text"))
	return conformance.Fields{"bytes": []byte(decoded)}, err
}
