// Package notation reads \u{...}, in which features and users write awkward characters.
package notation

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"unicode"

	"github.com/urlspec/urlspec/conformance"
)

// Escape matches one escape.
var Escape = regexp.MustCompile(`\\u\{[0-9A-Fa-f]{1,6}\}`)

// CodePoint returns the code point with the given hex digits. It may be a surrogate.
func CodePoint(hex string) (rune, error) {
	point, err := strconv.ParseInt(hex, 16, 32)
	if err != nil || point > unicode.MaxRune {
		return 0, fmt.Errorf("there is no code point U+%s", hex)
	}
	return rune(point), nil
}

// Decode replaces each escape with its code point, and leaves any other backslash as it is.
// Two surrogates that meet become one code point, as in JavaScript.
func Decode(text string) (decoded string, err error) {
	decoded = Escape.ReplaceAllStringFunc(text, func(escape string) string {
		point, pointErr := CodePoint(escape[len(`\u{`) : len(escape)-1])
		err = cmp.Or(err, pointErr)
		return conformance.FromCodePoints(point)
	})
	if conformance.HasLoneSurrogate(decoded) {
		decoded = conformance.FromCodePoints(conformance.CodePoints(decoded)...)
	}
	return decoded, err
}
