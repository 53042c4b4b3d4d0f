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
	// https://user:password@example.com:8080/path?query#fragment
	//      |      |         |          |    |    |     queryEnd
	//      |      |         |          |    |    pathEnd
	//      |      |         hostStart  |    pathStart
	//      |      usernameEnd          hostEnd
	//      schemeEnd
	//
	// Without a host, usernameEnd, hostStart and hostEnd all follow the scheme's colon.
	href        string
	schemeEnd   int
	usernameEnd int
	hostStart   int
	hostEnd     int
	pathStart   int
	pathEnd     int
	queryEnd    int
	scheme      schemeKind
	hostKind    HostKind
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
func (u URL) Scheme() string { return u.href[:u.schemeEnd] }

// Protocol returns the scheme and its colon, such as "https:".
func (u URL) Protocol() string { return u.href[:min(u.schemeEnd+1, len(u.href))] }

// Username returns the username, percent-encoded.
func (u URL) Username() string {
	if !u.HasCredentials() {
		return ""
	}
	return u.href[u.authorityStart():u.usernameEnd]
}

// Password returns the password, percent-encoded.
func (u URL) Password() string {
	if u.hostStart <= u.usernameEnd+len("@") {
		return ""
	}
	return u.href[u.usernameEnd+len(":") : u.hostStart-len("@")]
}

// Host returns the host and any port, such as "example.com:8080".
func (u URL) Host() string {
	if !u.HasHost() {
		return ""
	}
	return u.href[u.hostStart:u.pathStart]
}

// Hostname returns the host without the port. An IPv6 address keeps its brackets.
func (u URL) Hostname() string { return u.href[u.hostStart:u.hostEnd] }

// ParsedHost returns the host with its kind.
func (u URL) ParsedHost() Host { return Host{u.Hostname(), u.hostKind} }

// Port returns the port in decimal. It is "" if there is none or it is the scheme's default.
func (u URL) Port() string {
	if !u.HasPort() {
		return ""
	}
	return u.href[u.hostEnd+len(":") : u.pathStart]
}

// PortOrDefault returns the port in effect: that of u, or else the default of a special scheme.
func (u URL) PortOrDefault() (port uint16, ok bool) {
	if number, err := strconv.ParseUint(u.Port(), 10, 16); err == nil {
		return uint16(number), true
	}
	if number := u.scheme.defaultPort(); number != noPort {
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
func (u URL) IsSpecial() bool { return u.scheme.isSpecial() }

// HasCredentials reports whether the username or the password is not empty.
//
// https://url.spec.whatwg.org/#include-credentials
func (u URL) HasCredentials() bool { return u.hostStart > u.usernameEnd }

// HasHost reports whether there is a host, even the empty one of "file:///".
func (u URL) HasHost() bool { return u.hostKind != NoHost }

// HasPort reports whether there is a port other than the scheme's default.
func (u URL) HasPort() bool { return u.HasHost() && u.pathStart > u.hostEnd }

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

func (u *URL) authorityStart() int { return u.schemeEnd + len("://") }

// startHostAt records that the host starts at offset, with no credentials before it.
func (u *URL) startHostAt(offset int) { u.usernameEnd, u.hostStart = offset, offset }

// authorityEnd is pathStart, but before any "/." that guards a path with no host.
func (u *URL) authorityEnd() int {
	if u.hostKind == NoHost {
		return u.hostEnd
	}
	return u.pathStart
}
