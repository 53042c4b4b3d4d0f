package rfc3986_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/urlspec/urlspec/reference/rfc3986"
)

// The features hold the answers of the operations. These tests hold what only the Go API shows.

func TestSyntaxErrors(t *testing.T) {
	const reference = rfc3986.RuleURIReference
	for _, c := range []struct {
		start        rfc3986.Rule
		before, rest string // the input, cut at the offset
		rule         string
	}{
		{reference, "1", ":a", "segment-nz-nc"},
		{reference, "", ":", "segment-nz-nc"},
		{reference, "s://a", " b@h/", "userinfo"},
		{reference, "s://a:b", " c@h/", "userinfo"},
		{reference, "s://", "[::1]@h", "userinfo"},
		{reference, "s://a", " b/@", "host"},
		{reference, "s://a", " b?@", "host"},
		{reference, "s://a", " b#@", "host"},
		{reference, "s://a@b", "@h", "host"},
		{reference, "s://[::1]", "x", "host"},
		{reference, "s://h:8", "a/", "port"},
		{reference, "s://h:", "%38", "port"},
		{reference, "s://h:1", ":2", "port"},
		{reference, "s://h", "%4", "pct-encoded"},
		{reference, "s://[", "]", "IPv6address"},
		{reference, "s://[::1", "", "IPv6address"},
		{reference, "s://[1:2", "]", "IPv6address"},
		{reference, "s://[1234", "5::]", "IPv6address"},
		{reference, "s://[1::2:", ":3]", "IPv6address"},
		{reference, "s://[1:2:3:4:5:6:7:8", ":9]", "IPv6address"},
		{reference, "s://[v", ".a]", "IPvFuture"},
		{reference, "s://[V1", "]", "IPvFuture"},
		{reference, "s://[v1.", "]", "IPvFuture"},
		{reference, "s:/a", "é", "path"},
		{reference, "s:/a", "%zz", "pct-encoded"},
		{reference, "s:?a", "[", "query"},
		{reference, "s:#a", "#", "fragment"},
		{rfc3986.RuleURI, "", "//h", "scheme"},
		{rfc3986.RuleURI, "ab", "_c:", "scheme"},
		{rfc3986.RuleIRI, "ab", "", "scheme"},
		{rfc3986.RuleIRI, "s:é", "\xC3", "path"},
		{rfc3986.RuleIRIReference, "?\uE000#", "\uE000", "fragment"},
		{rfc3986.RuleAbsoluteURI, "s:a?b", "#", "absolute-URI"},
		{rfc3986.RuleAbsoluteURI, "s:a", " #", "path"},
	} {
		input := c.before + c.rest
		u, err := rfc3986.ParseAs(c.start, input)
		want := rfc3986.SyntaxError{Input: input, Offset: len(c.before), Rule: c.rule}
		if got, ok := errors.AsType[*rfc3986.SyntaxError](err); !ok || *got != want || u != (rfc3986.URI{}) {
			t.Errorf("%s %q: got %q, %#v; want %#v", c.start, input, u, err, want)
		}
	}
}

func TestABadByteIsBlamedBeforeAColonInTheFirstSegment(t *testing.T) {
	for _, c := range "\x00\t\n\r\x1F \"%<>[\\]^`{|}\x7F" {
		_, err := rfc3986.Parse("-" + string(c) + ":")
		if got, ok := errors.AsType[*rfc3986.SyntaxError](err); !ok || got.Offset != 1 {
			t.Errorf("%q: got %v", c, err)
		}
	}
}

func TestANumberAboveUnicodeIsInNoClass(t *testing.T) {
	if got := rfc3986.ClassOf(0x110000); got != rfc3986.Other {
		t.Errorf("got %s", got)
	}
}

func TestErrorMessages(t *testing.T) {
	errorOf := func(_ any, err error) error { return err }
	for want, err := range map[string]error{
		`invalid IPv6address: end of input at byte 6`: errorOf(rfc3986.Parse("//[::1")),
		`invalid path: "\u202e" at byte 13`:           errorOf(rfc3986.Parse("//u:secret@h/\u202E")),
		`invalid path: "\xff" at byte 0`:              errorOf(rfc3986.ParseIRI("\xFFa")),
		`invalid pct-encoded: "%" at byte 4`:          errorOf(rfc3986.Decode("a%20%2")),
		`invalid path: "\u00e9" at byte 0`:            errorOf(rfc3986.Components{Path: "é"}.Compose()),
		`unknown rule "url"`:                          errorOf(rfc3986.ParseAs("url", "s:")),
		`the base has no scheme`:                      errorOf(rfc3986.URI{}.Resolve(rfc3986.URI{})),

		`the components would be read back with a different query`: errorOf(rfc3986.Components{Query: new("#")}.Compose()),
	} {
		if err == nil || err.Error() != "rfc3986: "+want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestSpans(t *testing.T) {
	full, empty := mustParse(t, "s://u@h:1/p?q#f"), rfc3986.URI{}
	for c, want := range map[rfc3986.Component][2]int{
		rfc3986.Scheme: {0, 1}, rfc3986.HierPart: {2, 11}, rfc3986.Authority: {4, 9},
		rfc3986.Userinfo: {4, 5}, rfc3986.Host: {6, 7}, rfc3986.Port: {8, 9},
		rfc3986.Path: {9, 11}, rfc3986.Query: {12, 13}, rfc3986.Fragment: {14, 15},
	} {
		if start, end, present := full.Span(c); [2]int{start, end} != want || !present {
			t.Errorf("%s: got %d, %d, %v; want %d", c, start, end, present, want)
		}
		always := c == rfc3986.Path || c == rfc3986.HierPart
		if start, end, present := empty.Span(c); start != 0 || end != 0 || present != always {
			t.Errorf("%s of the zero value: got %d, %d, %v", c, start, end, present)
		}
	}
}

func TestHostKindWithoutAnAuthority(t *testing.T) {
	if kind := mustParse(t, "s:1.2.3.4").HostKind(); kind != rfc3986.NoHost {
		t.Errorf("got %q", kind)
	}
}

func TestNormalizeKeepsTheDotSegmentsOfARelativeReference(t *testing.T) {
	if got := mustParse(t, "../a/./%7e").Normalize().String(); got != "../a/./~" {
		t.Errorf("got %q", got)
	}
}

func TestJSON(t *testing.T) {
	const text = `"s://h/é?#"`
	var u rfc3986.URI
	if err := json.Unmarshal([]byte(text), &u); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal([]byte(`"a b"`), &u); err == nil {
		t.Error("a space was accepted")
	}
	if got, err := json.Marshal(u); string(got) != text {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestAllocations(t *testing.T) {
	long := "s://u@[::1.2.3.4]:1/" + strings.Repeat("a%2F/", 100) + "?q#f"
	normal, messy, ref := mustParse(t, "s://h/a%2F?q#f"), mustParse(t, "S://H/./%61"), mustParse(t, "../x?y#z")
	for name, c := range map[string]struct {
		want float64
		run  func()
	}{
		"Parse":                  {0, func() { sink, _ = rfc3986.Parse(long) }},
		"ParseIRI":               {0, func() { sink, _ = rfc3986.ParseIRI("é") }},
		"Normalize, when normal": {0, func() { sink = normal.Normalize() }},
		"Normalize":              {1, func() { sink = messy.Normalize() }},
		"Resolve":                {1, func() { sink, _ = normal.Resolve(ref) }},
		"ToURI of a URI":         {0, func() { sink = normal.ToURI() }},
	} {
		if got := testing.AllocsPerRun(10, c.run); got != c.want {
			t.Errorf("%s allocates %v times, want %v", name, got, c.want)
		}
	}
}

var sink rfc3986.URI
