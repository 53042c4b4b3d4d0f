package ecma

import (
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/urlspec/urlspec/reference/internal/byteclass"
	"github.com/urlspec/urlspec/reference/internal/percent"
	"github.com/urlspec/urlspec/reference/internal/wtf8"
)

const unitEscapeLen = len("%uXXXX")

var keptByEscape = byteclass.Of(wordCharacters + "@*+-./")

// Escape is the legacy escape function. It keeps letters, digits and @*_+-./,
// and writes each other code unit as %XX, or as %uXXXX above U+00FF. That is
// not UTF-8, and no URL parser reads it: prefer [EncodeURIComponent].
//
// https://tc39.es/ecma262/#sec-escape-string
func Escape(s string) string {
	if wtf8.IsASCII(s) {
		return percent.Encode(s, keptByEscape)
	}
	// No UTF-8 byte gives more than three bytes; the last store needs room to spill.
	out, n := make([]byte, percent.EncodedLen(s, keptByEscape)+8), 0
	for i := 0; i < len(s); {
		if b := s[i]; b < utf8.RuneSelf {
			n += percent.PutEncoded(out[n:n+4], b, keptByEscape.Has(b))
			i++
			continue
		}
		if r, ok := wtf8.ThreeByteRune(s[i:]); ok {
			n += putUnitEscape(out[n:n+8], r)
			i += 3
			continue
		}
		r, size := utf8.DecodeRuneInString(s[i:])
		switch i += size; {
		case r == utf8.RuneError:
			return Escape(wtf8.Normalize(s))
		case r <= 0xFF:
			n += percent.PutEncoded(out[n:n+4], byte(r), false)
		case r <= maxBasic:
			n += putUnitEscape(out[n:n+8], r)
		default:
			high, low := utf16.EncodeRune(r)
			n += putUnitEscape(out[n:n+8], high)
			n += putUnitEscape(out[n:n+8], low)
		}
	}
	return percent.AsString(out[:n])
}

// putUnitEscape overwrites eight bytes.
func putUnitEscape(dst []byte, unit rune) int {
	high, low := percent.HexPair(byte(unit>>8)), percent.HexPair(byte(unit))
	binary.LittleEndian.PutUint64(dst, '%'|'u'<<8|uint64(high)<<16|uint64(low)<<32)
	return unitEscapeLen
}

// Unescape is the legacy unescape function. It turns each %XX and %uXXXX into
// that code unit, and leaves any other "%" as it is, so it never fails.
//
// https://tc39.es/ecma262/#sec-unescape-string
func Unescape(s string) string {
	s = wtf8.Normalize(s)
	start := strings.IndexByte(s, '%')
	if start < 0 {
		return s
	}
	out := append(make([]byte, 0, len(s)), s[:start]...)
	for out, s = appendUnescapedUnits(out, s[start:]); s != ""; out, s = appendUnescapedUnits(out, s) {
		out, s = percent.AppendDecodedASCII(out, s, &percent.NoBytes)
	}
	return percent.AsString(out)
}

// appendUnescapedUnits decodes the escapes at the start of s.
func appendUnescapedUnits(dst []byte, s string) (_ []byte, rest string) {
	i := 0
	for i < len(s) && s[i] == '%' {
		unit, size := '%', 1
		if i+unitEscapeLen <= len(s) && s[i+1] == 'u' {
			high, highOK := percent.HexByte(s[i+2], s[i+3])
			low, lowOK := percent.HexByte(s[i+4], s[i+5])
			if highOK && lowOK {
				unit, size = rune(high)<<8|rune(low), unitEscapeLen
			}
		} else if b, ok := percent.ByteAt(s, i); ok {
			unit, size = rune(b), escapeLen
		}
		if i += size; unit >= 0x800 && !utf16.IsSurrogate(unit) {
			dst = wtf8.AppendThreeBytes(dst, unit)
		} else {
			dst = wtf8.AppendRune(dst, unit)
		}
	}
	// An escaped high surrogate pairs with a literal low one.
	if r, ok := wtf8.ThreeByteRune(s[i:]); ok {
		return wtf8.AppendRune(dst, r), s[i+3:]
	}
	return dst, s[i:]
}
