package rfc3986

import (
	"fmt"
	"strings"

	"github.com/urlspec/urlspec/reference/internal/byteclass"
	"github.com/urlspec/urlspec/reference/internal/percent"
)

// A Rule is a start rule of the grammar.
type Rule string

// The start rules of RFC 3986 §3, §4.1 and §4.3, and of RFC 3987 §2.2.
const (
	RuleURI          Rule = "URI"           // has a scheme
	RuleURIReference Rule = "URI-reference" // a URI or a relative reference
	RuleAbsoluteURI  Rule = "absolute-URI"  // has a scheme and no fragment
	RuleIRI          Rule = "IRI"
	RuleIRIReference Rule = "IRI-reference"
)

// Parse parses a URI reference, which may be relative. It allocates only for an error, which is
// a [*SyntaxError].
func Parse(text string) (u URI, err error) {
	u.text = text
	err = parser{URI: &u}.reference()
	return u, err
}

// ParseIRI is [Parse] for an IRI reference in UTF-8. It applies the grammar of RFC 3987 §2.2 and
// not the rules for bidirectional text in its §4.
func ParseIRI(text string) (u URI, err error) {
	u.text = text
	err = parser{URI: &u, iri: true}.reference()
	return u, err
}

// ParseAs parses text, which must match rule.
func ParseAs(rule Rule, text string) (URI, error) {
	switch rule {
	case RuleURIReference:
		return Parse(text)
	case RuleIRIReference:
		return ParseIRI(text)
	case RuleURI, RuleAbsoluteURI, RuleIRI:
	default:
		return URI{}, fmt.Errorf("rfc3986: unknown rule %q", rule)
	}
	p := parser{URI: &URI{text: text}, iri: rule == RuleIRI}
	if end, found := p.scheme(); !found {
		return URI{}, p.fail(end, "scheme")
	}
	if err := p.reference(); err != nil {
		return URI{}, err
	}
	if rule == RuleAbsoluteURI && p.queryEnd < len(text) {
		return URI{}, p.fail(p.queryEnd, string(rule))
	}
	return *p.URI, nil
}

// A parser fills in the offsets of a URI from left to right.
type parser struct {
	*URI
	iri bool
}

// https://www.rfc-editor.org/rfc/rfc3986#section-4.1
func (p parser) reference() error {
	if end, found := p.scheme(); found {
		p.afterScheme = end + len(":")
	}
	if err := p.beforePath(); err != nil {
		return err
	}
	end, rule := p.run(&pathBytes, p.pathStart, Path), Path
	p.pathEnd = end
	if p.has(end, '?') {
		end, rule = p.run(&queryBytes, end+1, Query), Query
	}
	p.queryEnd = end
	if p.has(end, '#') {
		end, rule = p.run(&queryBytes, end+1, Fragment), Fragment
	}
	if end < len(p.text) {
		return p.failInRun(end, rule)
	}
	return nil
}

// scheme returns the end of the longest prefix that could be a scheme, and whether it is one.
//
// https://www.rfc-editor.org/rfc/rfc3986#section-3.1
func (p parser) scheme() (end int, found bool) {
	if p.text == "" || !alphaBytes.Has(p.text[0]) {
		return 0, false
	}
	end = schemeBytes.SkipFew(p.text, 0)
	return end, p.has(end, ':')
}

// beforePath chooses among the forms of hier-part and relative-part.
//
// https://www.rfc-editor.org/rfc/rfc3986#section-3.3
func (p parser) beforePath() error {
	start := p.afterScheme
	if strings.HasPrefix(p.text[start:], "//") {
		return p.authority(start + len("//"))
	}
	p.hostStart, p.hostEnd, p.pathStart = start, start, start
	if p.afterScheme == 0 && !p.has(0, '/') {
		if end := p.run(&firstSegmentBytes, 0, Path); p.has(end, ':') {
			return p.fail(end, "segment-nz-nc")
		}
	}
	return nil
}

// https://www.rfc-editor.org/rfc/rfc3986#section-3.2
func (p parser) authority(start int) error {
	p.hostStart = start
	userinfoEnd := p.run(&userinfoBytes, start, Userinfo)
	if p.has(userinfoEnd, '@') {
		p.hostStart = userinfoEnd + len("@")
	}
	if err := p.host(); err != nil {
		return err
	}
	end, rule := p.hostEnd, Host
	if p.has(end, ':') {
		end, rule = digitBytes.SkipFew(p.text, end+1), Port
	}
	p.pathStart = end
	if end == len(p.text) || p.text[end] == '/' || p.text[end] == '?' || p.text[end] == '#' {
		return nil
	}
	if p.hostStart == start && p.atSignFollows(end) {
		end, rule = userinfoEnd, Userinfo
	}
	return p.failInRun(end, rule)
}

// atSignFollows reports whether the authority has an "@" at or after from.
func (p parser) atSignFollows(from int) bool {
	next := strings.IndexAny(p.text[from:], "@/?#")
	return next >= 0 && p.text[from+next] == '@'
}

// run returns the end of a run of the given bytes, percent-encoded octets and, in an IRI, the
// other characters that c admits.
func (p parser) run(bytes *byteclass.Class, i int, c Component) int {
	for {
		i = bytes.Skip(p.text, i)
		end := skipTriplets(p.text, i)
		if p.iri {
			end = skipNonASCII(p.text, end, c)
		}
		if end == i {
			return i
		}
		i = end
	}
}

func skipTriplets(s string, i int) int {
	for {
		if _, ok := percent.ByteAt(s, i); !ok {
			return i
		}
		i += len("%XX")
	}
}

func (p parser) has(i int, b byte) bool { return i < len(p.text) && p.text[i] == b }

// fail leaves the zero URI.
func (p parser) fail(offset int, rule string) error {
	err := &SyntaxError{Input: p.text, Offset: offset, Rule: rule}
	*p.URI = URI{}
	return err
}

// failInRun blames the byte that ended c too soon.
func (p parser) failInRun(offset int, c Component) error {
	if _, wellFormed := percent.ByteAt(p.text, offset); p.has(offset, '%') && !wellFormed {
		return p.fail(offset, "pct-encoded")
	}
	return p.fail(offset, string(c))
}
