package oracle

import (
	"regexp"
	"slices"
	"unicode"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/reference/idna"
	"github.com/urlspec/urlspec/reference/whatwg"
)

// changedLater lists the assigned code points whose properties in IDNA differ in Unicode 18.0.
var changedLater = []rune{0x1B3A, 0x1B3C, 0x1B42}

var punycode = regexp.MustCompile(`(?i)xn--[\w-]+`)

// DependsOnLaterUnicode reports whether a text has a code point that a Unicode version after the
// pinned one has changed or may assign. It also looks behind percent-encoding and Punycode.
func DependsOnLaterUnicode(text string) bool {
	text = punycode.ReplaceAllStringFunc(whatwg.PercentDecode(text), func(label string) string {
		decoded, _ := idna.ToUnicode(label, idna.Options{}) // With an error comes what could be decoded.
		return decoded
	})
	return slices.ContainsFunc(conformance.CodePoints(text), func(point rune) bool {
		return slices.Contains(changedLater, point) || Unassigned(point)
	})
}

// Unassigned reports whether the pinned Unicode version leaves the code point for later ones.
// Go's tables may be older, so those that they lack count as assigned if IDNA admits them.
func Unassigned(point rune) bool {
	if !unicode.Is(unicode.Cn, point) || unicode.Is(unicode.Noncharacter_Code_Point, point) {
		return false
	}
	_, err := idna.ToASCII("a"+string(point), idna.Options{})
	return err != nil
}
