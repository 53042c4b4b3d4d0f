package oracle

import (
	"net/netip"
	"regexp"
	"strconv"
	"strings"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/reference/scheme"
)

var (
	ipLiteral   = regexp.MustCompile(`\[[^\]]*\]`)
	paddedPiece = regexp.MustCompile(`\[(?:[^\]]*:)?0[[:xdigit:]]`)
	// localFile finds the two other ways in which RFC 8089 §2 writes an empty authority.
	localFile = regexp.MustCompile(`^file:(?://localhost([/?#]|$)|(/[^/]|/$))`)
)

// normalTriplets decodes unreserved characters, as may be done at any time (RFC 3986 §2.4), and
// puts the other triplets in upper case.
func normalTriplets(text string) string {
	return triplet.ReplaceAllStringFunc(text, func(one string) string { return strings.TrimPrefix(normal("x:?"+one), "x:?") })
}

// alsoAdvised is alsoSpelt for a field with a host.
func (l *latitude) alsoAdvised(field string, canonical func(string) string) {
	got, _ := l.got[field].(string)
	l.alsoSpelt(field, func(text string) string { return canonical(advised(text, got)) })
}

// advised normalizes the triplets of a text, and its IPv6 address unless the answer has one that
// is padded, against RFC 5952 §4.1.
func advised(text, answer string) string {
	if !paddedPiece.MatchString(answer) {
		text = ipLiteral.ReplaceAllStringFunc(text, advisedAddress)
	}
	return normalTriplets(text)
}

func advisedAddress(literal string) string {
	if address, err := netip.ParseAddr(literal[1 : len(literal)-1]); err == nil {
		return "[" + address.String() + "]"
	}
	return literal
}

// plainURI undoes the choices of a URI's producer: letter case, a port that is empty or the
// default (RFC 3986 §3.2.3), and the authority of a local file.
func plainURI(uri string) string {
	uri = withoutEmptyPort(foldedURI(uri))
	if known, _ := scheme.Lookup(schemeOf(uri)); known.DefaultPort != 0 {
		start := caseless.FindString(uri)
		uri = strings.TrimSuffix(start, ":"+strconv.Itoa(known.DefaultPort)) + uri[len(start):]
	}
	return localFile.ReplaceAllString(uri, "file://$1$2")
}

// targetDifference compares a wrong target with the nearest that is accepted, both plainly spelt,
// so that a fault is not charged to a component that differs as it may.
func targetDifference(c *conformance.Case, answer string) conformance.Difference {
	expected := c.Expect.Output.String("uri")
	plain := func(uri string) string { return plainURI(advised(uri, answer)) }
	if caseless.FindString(expected) == caseless.FindString(answer) {
		// The fault lies after the authority, which has to stay as it is in both.
		plain = normalTriplets
	}
	nearest, got := plain(expected), plain(answer)
	for _, other := range c.AlsoAccept {
		want := plain(other.Output.String("uri"))
		if caseless.FindString(want) == caseless.FindString(got) && sharedStart(want, got) > sharedStart(nearest, got) {
			nearest = want
		}
	}
	return conformance.Difference{Field: "uri", Want: nearest, Got: got}
}

func sharedStart(a, b string) (length int) {
	for length < min(len(a), len(b)) && a[length] == b[length] {
		length++
	}
	return length
}
