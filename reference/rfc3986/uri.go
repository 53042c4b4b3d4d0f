package rfc3986

import "strings"

// A URI is a URI reference or, if it came from [ParseIRI], an IRI reference. It is immutable, and
// two values are == when their text is the same, which is the simple string comparison of §6.2.1.
// The zero value is the empty reference.
type URI struct {
	text string
	// Each offset is where one piece of text ends and the next starts. A piece includes its
	// delimiter, so a component is absent exactly when its piece is empty.
	//
	//	scheme: | //userinfo@ | host | :port | path | ?query | #fragment
	afterScheme, hostStart, hostEnd, pathStart, pathEnd, queryEnd int
}

// A Component names a part of a URI by its rule in the grammar.
type Component string

// The components of §3, in the order in which they start.
const (
	Scheme    Component = "scheme"
	HierPart  Component = "hier-part"
	Authority Component = "authority"
	Userinfo  Component = "userinfo"
	Host      Component = "host"
	Port      Component = "port"
	Path      Component = "path"
	Query     Component = "query"
	Fragment  Component = "fragment"
)

// Span returns where c lies in [URI.String], in bytes and without its delimiter.
// If c is absent it returns 0, 0, false.
func (u URI) Span(c Component) (start, end int, present bool) {
	switch c {
	case Scheme:
		start, end, present = 0, u.afterScheme-len(":"), !u.IsRelative()
	case HierPart:
		start, end, present = u.afterScheme, u.pathEnd, true
	case Authority:
		start, end, present = u.afterScheme+len("//"), u.pathStart, u.hasAuthority()
	case Userinfo:
		start, end = u.afterScheme+len("//"), u.hostStart-len("@")
		present = start <= end
	case Host:
		start, end, present = u.hostStart, u.hostEnd, u.hasAuthority()
	case Port:
		start, end, present = u.hostEnd+len(":"), u.pathStart, u.hostEnd < u.pathStart
	case Path:
		start, end, present = u.pathStart, u.pathEnd, true
	case Query:
		start, end, present = u.pathEnd+len("?"), u.queryEnd, u.pathEnd < u.queryEnd
	case Fragment:
		start, end, present = u.queryEnd+len("#"), len(u.text), u.queryEnd < len(u.text)
	}
	if !present {
		return 0, 0, false
	}
	return start, end, true
}

// Get returns c as written, and whether it is present.
func (u URI) Get(c Component) (string, bool) {
	start, end, present := u.Span(c)
	return u.text[start:end], present
}

// Scheme returns the scheme in the case in which it was written (§3.1).
func (u URI) Scheme() (string, bool) { return u.Get(Scheme) }

// HierPart returns the authority, with its "//", and the path (§3).
// In a relative reference this is the relative-part (§4.2).
func (u URI) HierPart() string { return u.text[u.afterScheme:u.pathEnd] }

// Authority returns the user information, host and port together (§3.2).
func (u URI) Authority() (string, bool) { return u.Get(Authority) }

// Userinfo returns what precedes the "@" of the authority (§3.2.1).
func (u URI) Userinfo() (string, bool) { return u.Get(Userinfo) }

// Host returns the host, with the brackets of an IP literal (§3.2.2).
// It is present whenever the authority is.
func (u URI) Host() (string, bool) { return u.Get(Host) }

// Port returns the digits of the port, of which there may be any number (§3.2.3).
func (u URI) Port() (string, bool) { return u.Get(Port) }

// Path returns the path, which may be empty but is never absent (§3.3).
func (u URI) Path() string { return u.text[u.pathStart:u.pathEnd] }

// Query returns the query without its "?" (§3.4).
func (u URI) Query() (string, bool) { return u.Get(Query) }

// Fragment returns the fragment without its "#" (§3.5).
func (u URI) Fragment() (string, bool) { return u.Get(Fragment) }

// Segments returns the segments of the path, not decoded. A leading "/" opens the first segment,
// so "/" has one empty segment and the empty path has none.
func (u URI) Segments() []string { return segments(u.Path()) }

func segments(path string) []string {
	if path == "" {
		return []string{}
	}
	return strings.Split(strings.TrimPrefix(path, "/"), "/")
}

// IsRelative reports whether u is a relative reference: one without a scheme (§4.2).
func (u URI) IsRelative() bool { return u.afterScheme == 0 }

func (u URI) hasAuthority() bool { return u.afterScheme < u.pathStart }

// String returns the text of u, including any password.
func (u URI) String() string { return u.text }

// MarshalText implements [encoding.TextMarshaler].
func (u URI) MarshalText() ([]byte, error) { return []byte(u.text), nil }

// UnmarshalText implements [encoding.TextUnmarshaler] with [ParseIRI], so that it reads whatever
// [URI.MarshalText] wrote. On an error u is left as it was.
func (u *URI) UnmarshalText(text []byte) error {
	parsed, err := ParseIRI(string(text))
	if err == nil {
		*u = parsed
	}
	return err
}
