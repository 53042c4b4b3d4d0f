package ecma

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/urlspec/urlspec/reference/internal/byteclass"
	"github.com/urlspec/urlspec/reference/internal/percent"
	"github.com/urlspec/urlspec/reference/internal/wtf8"
)

var keptByEscape = byteclass.Of(wordCharacters + "@*+-./")

// Escape is the legacy escape function. It keeps letters, digits and @*_+-./,
// and writes each other code unit as %XX, or as %uXXXX above U+00FF. That is
// not UTF-8, and no URL parser reads it: prefer [EncodeURIComponent].
//
// https://tc39.es/ecma262/#sec-escape-string
func Escape(s string) string {
	if wtf8.IsASCII(s) {
		return percent.Encode(s, &keptByEscape)
	}
	// No byte of UTF-8 gives more than three, three together give six, and PutEncoded needs three to spare.
	out, n := make([]byte, percent.EncodedLen(s, &keptByEscape)-3*wtf8.CountThreeByteLeads(s)+3), 0
	for i := 0; i < len(s); {
		if b := s[i]; b < utf8.RuneSelf {
			n += percent.PutEncoded(out[n:n+4], b, keptByEscape.Has(b))
			i++
			continue
		}
		if s[i]&0xF0 == 0xE0 {
			if count := percent.PutUnitEscapes(out[n:], s[i:]); count > 0 {
				n, i = n+count*percent.UnitEscapeLen, i+count*3
				continue
			}
		}
		r, size := utf8.DecodeRuneInString(s[i:])
		switch i += size; {
		case r == utf8.RuneError:
			return Escape(wtf8.Normalize(s))
		case r <= 0xFF:
			n += percent.PutEncoded(out[n:], byte(r), false)
		default:
			for _, unit := range utf16.AppendRune(make([]uint16, 0, 2), r) {
				percent.PutUnitEscape(out[n:], rune(unit))
				n += percent.UnitEscapeLen
			}
		}
	}
	return percent.AsString(out[:n])
}

// Unescape is the legacy unescape function. It turns each %XX and %uXXXX into
// that code unit, and leaves any other "%" as it is, so it never fails.
//
// https://tc39.es/ecma262/#sec-unescape-string
func Unescape(s string) string {
	s = wtf8.Normalize(s)
	if everyPercent(s, func(at string) bool {
		_, isEscape := percent.ByteAt(at, 0)
		return !isEscape && !strings.HasPrefix(at, "%u")
	}) {
		return s
	}
	out := make([]byte, 0, len(s))
	for s != "" {
		if !strings.HasPrefix(s, "%u") {
			out, s = percent.AppendDecodedUpTo(out, s, 0x7F, &percent.NoBytes)
		}
		out, s = appendUnescaped(out, s)
	}
	return percent.AsString(out)
}

// appendUnescaped decodes the escapes at the start of s.
func appendUnescaped(dst []byte, s string) (_ []byte, rest string) {
	for s != "" && s[0] == '%' {
		unit, size := '%', 1
		if len(s) >= percent.UnitEscapeLen && s[1] == 'u' {
			a, b := percent.HexValue(s[2]), percent.HexValue(s[3])
			c, d := percent.HexValue(s[4]), percent.HexValue(s[5])
			if a|b|c|d <= 0xF {
				unit, size = rune(a)<<12|rune(b)<<8|rune(c)<<4|rune(d), percent.UnitEscapeLen
			}
		} else if b, ok := percent.ByteAt(s, 0); ok {
			unit, size = rune(b), escapeLen
		}
		if s = s[size:]; unit >= 0x800 && !utf16.IsSurrogate(unit) {
			dst = wtf8.AppendThreeBytes(dst, unit)
		} else {
			dst = wtf8.AppendRune(dst, unit)
		}
	}
	// An escaped high surrogate pairs with a literal low one.
	if r, ok := wtf8.ThreeByteRune(s); ok {
		return wtf8.AppendRune(dst, r), s[3:]
	}
	return dst, s
}
