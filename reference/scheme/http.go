package scheme

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/urlspec/urlspec/reference/rfc3986"
)

// HTTP is what a client takes from an http or https URI.
type HTTP struct {
	Endpoint
	Secure bool
	// Target is the request target in origin-form (RFC 9112 §3.2.1): the path, or "/" if that is
	// empty, and the query, as written. It never has the fragment.
	Target string
	// HasUserinfo marks a URI that a recipient should refuse if it comes from an untrusted source,
	// and that a sender must not put in a message (RFC 9110 §4.2.4).
	HasUserinfo bool
}

// ParseHTTP parses an http or https URI.
//
// https://www.rfc-editor.org/rfc/rfc9110#section-4.2
func ParseHTTP(text string) (HTTP, error) {
	u, server, err := parseServer(text, "http", "https")
	if err != nil {
		return HTTP{}, err
	}
	target := u.pathAndQuery().text
	if u.Path() == "" {
		target = "/" + target
	}
	return HTTP{server, u.scheme.Transport == TLS, target, u.get(rfc3986.Userinfo).present}, nil
}

// Origin returns the scheme and host in lower case and the port, which is always present.
//
// https://www.rfc-editor.org/rfc/rfc9110#section-4.3.1
func (h HTTP) Origin() string {
	prefix := "http://"
	if h.Secure {
		prefix = "https://"
	}
	return prefix + strings.ToLower(h.Host) + ":" + strconv.Itoa(h.Port)
}

// WebSocket is what a client takes from a ws or wss URI.
type WebSocket struct {
	Endpoint
	Secure bool
	// Resource is the resource name: the path, or "/" if that is empty, and the query unless it is empty.
	Resource string
}

// ParseWebSocket parses a ws or wss URI, which has neither userinfo nor a fragment.
//
// https://www.rfc-editor.org/rfc/rfc6455#section-3
func ParseWebSocket(text string) (WebSocket, error) {
	u, server, err := parseServer(text, "ws", "wss")
	if err := cmp.Or(err, u.forbid(rfc3986.Userinfo, rfc3986.Fragment)); err != nil {
		return WebSocket{}, err
	}
	resource := cmp.Or(u.Path(), "/")
	if query, _ := u.Query(); query != "" {
		resource += "?" + query
	}
	return WebSocket{server, u.scheme.Transport == TLS, resource}, nil
}
