package rfc3986

import "strings"

// Legacy is a URL in the nine-part form that RFC 3986 replaced. Nil means absent.
//
//	<scheme>://<user>:<password>@<host>:<port>/<path>;<params>?<query>#<fragment>
type Legacy struct {
	Scheme, User, Password, Host, Port *string
	Path                               string // with its leading "/", if it has one
	Params, Query, Fragment            *string
}

// ParseLegacy splits text in the order of RFC 1808 §2.4, and its login by RFC 1738 §3.1. That
// method checks nothing, so it never fails; the parts are as written. Unlike in RFC 3986, only
// "/" and "#" end the login, and a scheme may start with any of its characters.
//
// https://www.rfc-editor.org/rfc/rfc1808#section-2.4
func ParseLegacy(text string) Legacy {
	var l Legacy
	text, l.Fragment = cut(text, "#")
	if end := schemeBytes.Skip(text, 0); end > 0 && strings.HasPrefix(text[end:], ":") {
		l.Scheme, text = new(text[:end]), text[end+len(":"):]
	}
	if rest, found := strings.CutPrefix(text, "//"); found {
		login, _, _ := strings.Cut(rest, "/")
		l.splitLogin(login)
		text = rest[len(login):]
	}
	text, l.Query = cut(text, "?")
	l.Path, l.Params = cut(text, ";")
	return l
}

// splitLogin also settles two things that RFC 1738 does not allow: of several "@" the last ends
// the password, and a colon in the brackets of an IPv6 address does not start the port.
//
// https://www.rfc-editor.org/rfc/rfc1738#section-3.1
func (l *Legacy) splitLogin(login string) {
	if at := strings.LastIndexByte(login, '@'); at >= 0 {
		user, password := cut(login[:at], ":")
		l.User, l.Password, login = &user, password, login[at+len("@"):]
	}
	literalEnd := strings.IndexByte(login, ']') + 1
	name, port := cut(login[literalEnd:], ":")
	l.Host, l.Port = new(login[:literalEnd]+name), port
}

func cut(s, separator string) (before string, after *string) {
	before, rest, found := strings.Cut(s, separator)
	return before, optional(rest, found)
}

// A Pair is one item of params or of a query, not decoded. Value is nil if the item has no "=".
type Pair struct {
	Name  string
	Value *string
}

// Segments returns the segments of the path, as [URI.Segments] does.
func (l Legacy) Segments() []string { return segments(l.Path) }

// ParamPairs splits the params at each ";" (RFC 1808 §2.2) and, by convention, each param at its
// first "=".
func (l Legacy) ParamPairs() []Pair { return pairs(l.Params, ";") }

// QueryPairs splits the query at each "&" and each item at its first "=". No RFC requires this.
func (l Legacy) QueryPairs() []Pair { return pairs(l.Query, "&") }

func pairs(list *string, separator string) []Pair {
	if list == nil || *list == "" {
		return nil
	}
	var result []Pair
	for item := range strings.SplitSeq(*list, separator) {
		name, value := cut(item, "=")
		result = append(result, Pair{name, value})
	}
	return result
}

// A LegacyClass is the part that a character played in URLs under RFC 1738.
type LegacyClass string

// The classes of RFC 1738 §2.2.
const (
	LegacyUnreserved LegacyClass = "unreserved"  // may always be written as it is
	LegacyReserved   LegacyClass = "reserved"    // a scheme may give it a meaning
	LegacyUnsafe     LegacyClass = "unsafe"      // printable, but must be encoded
	LegacyNonGraphic LegacyClass = "non-graphic" // a control or not ASCII; must be encoded
)

// LegacyClassOf returns the class of r under RFC 1738.
//
// https://www.rfc-editor.org/rfc/rfc1738#section-2.2
func LegacyClassOf(r rune) LegacyClass {
	switch {
	case among(alpha+digit+"$-_.+!*'(),", r):
		return LegacyUnreserved
	case among(";/?:@=&", r):
		return LegacyReserved
	case among(" <>\"#%{}|\\^~[]`", r):
		return LegacyUnsafe
	}
	return LegacyNonGraphic
}
