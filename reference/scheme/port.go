package scheme

import (
	"strconv"
	"strings"

	"github.com/urlspec/urlspec/reference/rfc3986"
)

// An Endpoint is the server that a URI names.
type Endpoint struct {
	Host string // as written, with the brackets of an IP literal; never empty
	Port int    // the port in effect
}

// Port returns the port in effect: the one that the URI gives, or else the default of its scheme.
// If there is neither, ok is false. A port above 65535, which RFC 3986 admits but no transport
// has, is an error.
//
// https://www.rfc-editor.org/rfc/rfc3986#section-3.2.3
func Port(text string) (port int, ok bool, err error) {
	u, err := parse(text)
	if err != nil {
		return 0, false, err
	}
	digits, fallback := u.get(rfc3986.Port), u.scheme.DefaultPort
	if u.scheme.host == inPath {
		if digits, fallback, err = u.portInPath(); err != nil {
			return 0, false, err
		}
	}
	if digits.text == "" && fallback == 0 {
		return 0, false, nil
	}
	port, err = portNumber(digits, fallback)
	return port, err == nil, err
}

func portNumber(digits piece, fallback int) (int, error) {
	if digits.text == "" {
		return fallback, nil
	}
	port, err := strconv.ParseUint(digits.text, 10, 16)
	if err != nil {
		return 0, digits.fault("port", ErrValue, "0 to 65535")
	}
	return int(port), nil
}

// portInPath finds the port, and its default, in [user@]host[:port][;parameters][?headers].
// The user of a SIP URI may hold ";" and "?", but no part holds a second "@".
//
// https://www.rfc-editor.org/rfc/rfc3261#section-19.1.1
func (u uri) portInPath() (digits piece, fallback int, err error) {
	if err := u.forbid(rfc3986.Authority); err != nil {
		return piece{}, 0, err
	}
	rest := u.pathAndQuery()
	rest, _ = rest.from(strings.Index(rest.text, "@") + 1).cut("?")
	hostPort, parameters := rest.cut(";")
	host, digits := hostPort.cut(":")
	if host.text == "" {
		return piece{}, 0, host.fault("host", ErrMissing, u.scheme.Name+":host")
	}
	scheme := u.scheme
	if scheme.Name == "sip" && strings.Contains(";"+strings.ToLower(parameters.text)+";", ";transport=tls;") {
		scheme, _ = Lookup("sips")
	}
	return digits, scheme.DefaultPort, nil
}

// parseServer is parse for schemes that name a server in their authority.
func parseServer(text string, names ...string) (uri, Endpoint, error) {
	u, err := parse(text, names...)
	if err != nil {
		return uri{}, Endpoint{}, err
	}
	port, err := portNumber(u.get(rfc3986.Port), u.scheme.DefaultPort)
	return u, Endpoint{u.get(rfc3986.Host).text, port}, err
}
