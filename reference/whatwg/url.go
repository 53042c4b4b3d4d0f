package whatwg

import (
	"strconv"
	"strings"
)

// A URL is a parsed URL. It is a value: a copy is independent of the original, and two URLs can be
// compared with == or used as map keys.
//
// The zero value is no URL. Its getters return "", its origin is opaque, as a base it means that
// there is none, and of its setters only SetHref has an effect.
//
// https://url.spec.whatwg.org/#concept-url
type URL struct {
	// At four words a URL travels in registers. The rarer boundaries are found when asked for.
	href string
	offsets[uint32]
}

// offsets are places in a serialized URL. Without a host, hostStart follows the scheme's colon.
//
//	https://user:password@example.com:8080/path?query#fragment
//	                      |               |    |     queryEnd
//	                      hostStart       |    pathEnd
//	                                      pathStart
type offsets[T int | uint32] struct{ hostStart, pathStart, pathEnd, queryEnd T }

// newURL refuses an href whose offsets might not have fitted.
func newURL(href string, at offsets[uint32]) (URL, error) {
	if len(href) > MaxLength {
		return URL{}, errTooLong
	}
	return URL{href, at}, nil
}

// IsZero reports whether u is the zero value.
func (u URL) IsZero() bool { return u.href == "" }

// Href returns the serialization of u, which is ASCII.
//
// https://url.spec.whatwg.org/#concept-url-serializer
func (u URL) Href() string { return u.href }

// String returns the same as Href.
func (u URL) String() string { return u.href }

// HrefWithoutFragment returns the serialization of u up to its "#".
func (u URL) HrefWithoutFragment() string { return u.href[:u.queryEnd] }

// Scheme returns the scheme, such as "https".
func (u URL) Scheme() string { return u.href[:schemeBytes.SkipFew(u.href, 0)] }

// Protocol returns the scheme and its colon, such as "https:".
func (u URL) Protocol() string { return u.href[:min(len(u.Scheme())+len(":"), len(u.href))] }

// Username returns the username, percent-encoded.
func (u URL) Username() string {
	username, _ := u.credentials()
	return username
}

// Password returns the password, percent-encoded.
func (u URL) Password() string {
	_, password := u.credentials()
	return password
}

func (u URL) credentials() (username, password string) {
	if u.HasCredentials() {
		username, password, _ = strings.Cut(u.href[u.authorityStart():u.hostStart-1], ":")
	}
	return username, password
}

// Host returns the host and any port, such as "example.com:8080".
func (u URL) Host() string { return u.href[u.hostStart:u.authorityEnd()] }

// Hostname returns the host without the port. An IPv6 address keeps its brackets.
func (u URL) Hostname() string {
	hostname, _ := splitPort(u.Host())
	return hostname
}

// Port returns the port in decimal. It is "" if there is none or it is the scheme's default.
func (u URL) Port() string {
	_, port := splitPort(u.Host())
	return port
}

// splitPort splits at a colon that only digits follow.
func splitPort(host string) (hostname, port string) {
	start := len(host)
	for start > 0 && isDigit(host[start-1]) {
		start--
	}
	if start == 0 || host[start-1] != ':' {
		return host, ""
	}
	return host[:start-1], host[start:]
}

// ParsedHost returns the host with its kind.
func (u URL) ParsedHost() Host {
	if !u.HasHost() {
		return Host{}
	}
	return hostOf(u.Hostname(), u.scheme())
}

// PortOrDefault returns the port in effect: that of u, or else the default of a special scheme.
func (u URL) PortOrDefault() (port uint16, ok bool) {
	if number, err := strconv.ParseUint(u.Port(), 10, 16); err == nil {
		return uint16(number), true
	}
	if number := u.scheme().defaultPort(); number != noPort {
		return uint16(number), true
	}
	return 0, false
}

// Pathname returns the path, percent-encoded.
//
// https://url.spec.whatwg.org/#url-path-serializer
func (u URL) Pathname() string { return u.href[u.pathStart:u.pathEnd] }

// PathSegments returns the segments of the path, percent-encoded. An opaque path has none.
func (u URL) PathSegments() []string {
	segments, ok := strings.CutPrefix(u.Pathname(), "/")
	if !ok {
		return nil
	}
	return strings.Split(segments, "/")
}

// Search returns "?" and the query, or "" if the query is absent or empty.
func (u URL) Search() string { return unlessBare(u.href[u.pathEnd:u.queryEnd]) }

// Hash returns "#" and the fragment, or "" if the fragment is absent or empty.
func (u URL) Hash() string { return unlessBare(u.href[u.queryEnd:]) }

func unlessBare(delimited string) string {
	if len(delimited) == 1 {
		return ""
	}
	return delimited
}

// Query returns the query without its "?", and whether there is one.
func (u URL) Query() (query string, ok bool) {
	return strings.CutPrefix(u.href[u.pathEnd:u.queryEnd], "?")
}

// Fragment returns the fragment without its "#", and whether there is one.
func (u URL) Fragment() (fragment string, ok bool) {
	return strings.CutPrefix(u.href[u.queryEnd:], "#")
}

// IsSpecial reports whether the scheme is ftp, file, http, https, ws or wss.
//
// https://url.spec.whatwg.org/#is-special
func (u URL) IsSpecial() bool { return u.scheme().isSpecial() }

// HasCredentials reports whether the username or the password is not empty.
//
// https://url.spec.whatwg.org/#include-credentials
func (u URL) HasCredentials() bool { return u.beforeHost() == '@' }

// HasHost reports whether there is a host, even the empty one of "file:///".
func (u URL) HasHost() bool { return u.beforeHost() != ':' }

// HasPort reports whether there is a port other than the scheme's default.
func (u URL) HasPort() bool { return u.Port() != "" }

// HasOpaquePath reports whether the path is one string, as in "mailto:a@b", rather than segments.
//
// https://url.spec.whatwg.org/#url-opaque-path
func (u URL) HasOpaquePath() bool { return !u.HasHost() && !strings.HasPrefix(u.Pathname(), "/") }

// Equal reports whether u and other have the same serialization.
//
// https://url.spec.whatwg.org/#concept-url-equals
func (u URL) Equal(other URL) bool { return u.href == other.href }

// EqualExceptFragment is Equal with the fragments left out.
func (u URL) EqualExceptFragment(other URL) bool {
	return u.HrefWithoutFragment() == other.HrefWithoutFragment()
}

// AppendText implements [encoding.TextAppender].
func (u URL) AppendText(dst []byte) ([]byte, error) { return append(dst, u.href...), nil }

// MarshalText implements [encoding.TextMarshaler].
func (u URL) MarshalText() ([]byte, error) { return []byte(u.href), nil }

// UnmarshalText implements [encoding.TextUnmarshaler]. Empty text gives the zero value.
func (u *URL) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*u = URL{}
		return nil
	}
	return u.SetHref(string(text))
}

func (u URL) scheme() schemeKind {
	kind, _ := specialScheme(u.href)
	return kind
}

// beforeHost returns "@" after credentials, "/" before any other host, and ":" if there is no host.
func (u URL) beforeHost() byte {
	if u.hostStart == 0 {
		return ':'
	}
	return u.href[u.hostStart-1]
}

func (u URL) authorityStart() int { return len(u.Scheme()) + len("://") }

// authorityEnd is pathStart, but before any "/." that guards a path with no host.
func (u URL) authorityEnd() int {
	if u.HasHost() {
		return int(u.pathStart)
	}
	return int(u.hostStart)
}
