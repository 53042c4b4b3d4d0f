package whatwg

import (
	"unicode/utf8"

	"github.com/urlspec/urlspec/reference/internal/byteclass"
	"github.com/urlspec/urlspec/reference/internal/percent"
)

const (
	digits      = "0123456789"
	upperAlphas = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	lowerAlphas = "abcdefghijklmnopqrstuvwxyz"
	punctuation = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"
	c0Controls  = "\x00\x01\x02\x03\x04\x05\x06\x07\x08\t\n\x0B\x0C\r\x0E\x0F" +
		"\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19\x1A\x1B\x1C\x1D\x1E\x1F"
	tabOrNewline = "\t\n\r"

	// https://url.spec.whatwg.org/#forbidden-host-code-point
	forbiddenHostCodePoints = "\x00\t\n\r #/:<>?@[\\]^|"
)

var (
	digitBytes     = byteclass.Of(digits)
	hexDigitBytes  = digitBytes.With("abcdefABCDEF")
	numberEndBytes = hexDigitBytes.With("x.")
	alphanumerics  = byteclass.Of(digits + upperAlphas + lowerAlphas)
	printableBytes = alphanumerics.With(" " + punctuation)
	asciiBytes     = printableBytes.With(c0Controls + "\x7F")
	schemeBytes    = alphanumerics.With("+-.")

	// https://url.spec.whatwg.org/#url-code-points
	asciiURLCodePoints = alphanumerics.With("!$&'()*+,-./:;=?@_~")

	// Lowercase ASCII less https://url.spec.whatwg.org/#forbidden-domain-code-point
	domainBytes = printableBytes.Without(forbiddenHostCodePoints + "%" + upperAlphas)
)

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }

func isAlpha(c byte) bool { return isUpper(c &^ ('a' - 'A')) }

func isASCII(s string) bool { return asciiBytes.Skip(s, 0) == len(s) }

// https://infra.spec.whatwg.org/#noncharacter
func isNoncharacter(r rune) bool { return 0xFDD0 <= r && r <= 0xFDEF || r&0xFFFE == 0xFFFE }

func isPercentEncodedByte(s string, i int) bool {
	_, ok := percent.ByteAt(s, i)
	return ok
}

// nextNonURLUnit returns the index of the first code point of s, at or after i, that is not part of
// a URL unit, or len(s).
//
// https://url.spec.whatwg.org/#url-units
func nextNonURLUnit(s string, i int) int {
	for {
		i = asciiURLCodePoints.Skip(s, i)
		r, size := utf8.DecodeRuneInString(s[i:])
		if i == len(s) || (r < 0xA0 && !isPercentEncodedByte(s, i)) || isNoncharacter(r) {
			return i
		}
		i += size
	}
}

// nonURLUnits yields the index of each code point of s, from i on, that is not part of a URL unit.
func nonURLUnits(s string, i int) func(yield func(int) bool) {
	return func(yield func(int) bool) {
		for i = nextNonURLUnit(s, i); i < len(s) && yield(i); {
			_, size := utf8.DecodeRuneInString(s[i:])
			i = nextNonURLUnit(s, i+size)
		}
	}
}
