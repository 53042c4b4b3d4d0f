package check

import (
	"regexp"
	"strings"

	"github.com/urlspec/urlspec/conformance"
)

// ComponentNames are those of RFC 3986, in the order of a URI.
var ComponentNames = []string{"scheme", "userinfo", "host", "port", "path", "query", "fragment"}

var componentPattern = regexp.MustCompile(`(?s)^(?:([^:/?#]+):)?(?://(?:([^/?#]*)@)?(\[[^/?#]*\]|[^:/?#]*)(?::([^/?#]*))?)?([^?#]*)(?:\?([^#]*))?(?:#(.*))?`)

// Cut splits any text, however malformed, as Appendix B of RFC 3986 does, and its authority too.
// An absent component is empty.
func Cut(url string) conformance.Fields {
	components := make(conformance.Fields, len(ComponentNames))
	for i, text := range componentPattern.FindStringSubmatch(url)[1:] {
		components[ComponentNames[i]] = text
	}
	return components
}

// Components names the getters of a URL as RFC 3986 does, without their delimiters. It leaves
// out those that are not shown.
func Components(getters conformance.Fields) conformance.Fields {
	components := make(conformance.Fields, len(getters))
	add := func(name, getter, text string) {
		if getters.Has(getter) {
			components[name] = text
		}
	}
	add("scheme", "protocol", strings.TrimSuffix(getters.String("protocol"), ":"))
	add("userinfo", "password", strings.TrimSuffix(getters.String("username")+":"+getters.String("password"), ":"))
	add("host", "hostname", getters.String("hostname"))
	add("port", "port", getters.String("port"))
	add("path", "pathname", getters.String("pathname"))
	add("query", "search", strings.TrimPrefix(getters.String("search"), "?"))
	add("fragment", "hash", strings.TrimPrefix(getters.String("hash"), "#"))
	return components
}
