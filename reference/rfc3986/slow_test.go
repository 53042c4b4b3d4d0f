package rfc3986_test

import (
	"regexp"
	"strings"

	"github.com/urlspec/urlspec/reference/rfc3986"
)

// This file transcribes the RFC with no thought for speed, as an oracle for the other tests.

// slowGrammar returns Appendix A's URI-reference, with extra characters as in RFC 3987.
func slowGrammar(ucschar, iprivate string) *regexp.Regexp {
	const (
		plain = `A-Za-z0-9\-._~!$&'()*+,;=`
		h16   = `[0-9A-Fa-f]{1,4}`
		h16c  = `(` + h16 + `:)`
		octet = `([0-9]|[1-9][0-9]|1[0-9]{2}|2[0-4][0-9]|25[0-5])`
		ls32  = `(` + h16c + h16 + `|` + octet + `(\.` + octet + `){3})`
		ipv6  = h16c + `{6}` + ls32 +
			`|::` + h16c + `{5}` + ls32 +
			`|(` + h16 + `)?::` + h16c + `{4}` + ls32 +
			`|(` + h16c + `{0,1}` + h16 + `)?::` + h16c + `{3}` + ls32 +
			`|(` + h16c + `{0,2}` + h16 + `)?::` + h16c + `{2}` + ls32 +
			`|(` + h16c + `{0,3}` + h16 + `)?::` + h16c + ls32 +
			`|(` + h16c + `{0,4}` + h16 + `)?::` + ls32 +
			`|(` + h16c + `{0,5}` + h16 + `)?::` + h16 +
			`|(` + h16c + `{0,6}` + h16 + `)?::`
		literal = `\[(` + ipv6 + `|[vV][0-9A-Fa-f]+\.[` + plain + `:]+)\]`
	)
	char := func(extra string) string { return `([` + plain + ucschar + extra + `]|%[0-9A-Fa-f]{2})` }
	authority := `(` + char(":") + `*@)?(` + literal + `|` + char("") + `*)(:[0-9]*)?`
	abempty := `(/` + char(":@") + `*)*`
	rootless := char(":@") + `+` + abempty
	shared := `//` + authority + abempty + `|/(` + rootless + `)?||`
	return regexp.MustCompile(`^([A-Za-z][A-Za-z0-9+\-.]*:(` + shared + rootless + `)|` +
		shared + char("@") + `+` + abempty + `)(\?` + char(":@/?"+iprivate) + `*)?(#` + char(":@/?") + `*)?$`)
}

const (
	slowUCSChar = `\x{A0}-\x{D7FF}\x{F900}-\x{FDCF}\x{FDF0}-\x{FFEF}` +
		`\x{10000}-\x{1FFFD}\x{20000}-\x{2FFFD}\x{30000}-\x{3FFFD}\x{40000}-\x{4FFFD}\x{50000}-\x{5FFFD}` +
		`\x{60000}-\x{6FFFD}\x{70000}-\x{7FFFD}\x{80000}-\x{8FFFD}\x{90000}-\x{9FFFD}\x{A0000}-\x{AFFFD}` +
		`\x{B0000}-\x{BFFFD}\x{C0000}-\x{CFFFD}\x{D0000}-\x{DFFFD}\x{E1000}-\x{EFFFD}`
	slowIPrivate = `\x{E000}-\x{F8FF}\x{F0000}-\x{FFFFD}\x{100000}-\x{10FFFD}`
)

var (
	slowURIReference = slowGrammar("", "")
	slowIRIReference = slowGrammar(slowUCSChar, slowIPrivate)

	// Appendix B, with the authority split as well.
	slowSplitter = regexp.MustCompile(`^(?:([^:/?#]+):)?` +
		`(?://(?:([^/?#@]*)@)?(\[[^\]]*\]|[^:/?#]*)(?::([0-9]*))?)?([^?#]*)(?:\?([^#]*))?(?:#(.*))?$`)
)

func slowSplit(text string) rfc3986.Components {
	spans := slowSplitter.FindStringSubmatchIndex(text)
	group := func(n int) *string {
		if spans[2*n] < 0 {
			return nil
		}
		return new(text[spans[2*n]:spans[2*n+1]])
	}
	return rfc3986.Components{
		Scheme: group(1), Userinfo: group(2), Host: group(3), Port: group(4),
		Path: *group(5), Query: group(6), Fragment: group(7),
	}
}

func slowResolve(base, r rfc3986.Components) rfc3986.Components {
	t := r
	if r.Scheme == nil {
		t.Scheme = base.Scheme
	}
	if r.Scheme == nil && r.Host == nil {
		t.Userinfo, t.Host, t.Port = base.Userinfo, base.Host, base.Port
		switch {
		case r.Path == "":
			t.Path = base.Path
			if r.Query == nil {
				t.Query = base.Query
			}
			return t
		case r.Path[0] == '/':
		case base.Host != nil && base.Path == "":
			t.Path = "/" + r.Path
		default:
			t.Path = base.Path[:strings.LastIndex(base.Path, "/")+1] + r.Path
		}
	}
	t.Path = slowRemoveDotSegments(t.Path)
	if t.Host == nil && strings.HasPrefix(t.Path, "//") {
		t.Path = "/." + t.Path
	}
	return t
}

func slowRemoveDotSegments(in string) (out string) {
	for in != "" {
		switch {
		case strings.HasPrefix(in, "../"), strings.HasPrefix(in, "./"):
			_, in, _ = strings.Cut(in, "/")
		case strings.HasPrefix(in, "/./"), in == "/.":
			in = "/" + strings.TrimPrefix(in[len("/."):], "/")
		case strings.HasPrefix(in, "/../"), in == "/..":
			in = "/" + strings.TrimPrefix(in[len("/.."):], "/")
			out = out[:max(strings.LastIndex(out, "/"), 0)]
		case in == ".", in == "..":
			in = ""
		default:
			segment, _, _ := strings.Cut(in[1:], "/")
			out, in = out+in[:1]+segment, in[1+len(segment):]
		}
	}
	return out
}
