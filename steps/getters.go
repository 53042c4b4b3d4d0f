package steps

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/conformance"
)

var schemesWithTupleOrigin = []string{"http", "https", "ws", "wss", "ftp"}

// addImpliedGetters completes an output that states an href with the getters that follow from it.
func addImpliedGetters(op string, output conformance.Fields) error {
	href, stated := output["href"].(string)
	if !stated || op != "url.parse" && op != "url.set" {
		return nil
	}
	if !serializedURL.MatchString(href) {
		return fmt.Errorf("the href %s is not a serialized URL", Literal(href))
	}
	for name, implied := range cutHref(href) {
		if value, stated := output[name]; stated && value != implied {
			return fmt.Errorf("the %s is %s, but the href implies %s", name, Literal(value), Literal(implied))
		}
		output[name] = implied
	}
	return nil
}

var serializedURL = regexp.MustCompile(`^[a-z][a-z0-9+.-]*:[ -~]*$`)

// cutHref cuts a serialized URL at its delimiters, which serializing has made unambiguous.
func cutHref(href string) conformance.Fields {
	rest, fragment, _ := strings.Cut(href, "#")
	rest, query, _ := strings.Cut(rest, "?")
	scheme, path, _ := strings.Cut(rest, ":")
	authority := ""
	if rest, found := strings.CutPrefix(path, "//"); found {
		authority, _, _ = strings.Cut(rest, "/")
		path = rest[len(authority):]
	} else if strings.HasPrefix(path, "/.//") {
		path = path[len("/."):]
	}
	userinfo, host, found := strings.Cut(authority, "@")
	if !found {
		userinfo, host = "", authority
	}
	username, password, _ := strings.Cut(userinfo, ":")
	hostname, port := host, ""
	if colon := strings.LastIndex(host, ":"); colon > strings.LastIndex(host, "]") {
		hostname, port = host[:colon], host[colon+1:]
	}
	getters := conformance.Fields{
		"protocol": scheme + ":", "username": username, "password": password,
		"host": host, "hostname": hostname, "port": port,
		"pathname": path, "search": prefixUnlessEmpty("?", query), "hash": prefixUnlessEmpty("#", fragment),
	}
	if slices.Contains(schemesWithTupleOrigin, scheme) {
		getters["origin"] = scheme + "://" + host
	}
	return getters
}

func prefixUnlessEmpty(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}
