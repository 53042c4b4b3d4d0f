// Package wtf8 reads Go strings as JavaScript strings. A surrogate is held in
// the three bytes that UTF-8 would give it (https://wtf-8.codeberg.page/), and
// any other ill-formed UTF-8 reads as one U+FFFD per maximal subpart.
package wtf8

import (
	"encoding/binary"
	"math/bits"
	"unicode/utf16"
	"unicode/utf8"
)

// DecodeRune returns the first code point of s, which may be a surrogate, and
// its length in bytes. s must not be empty.
func DecodeRune(s string) (r rune, size int) {
	if r, ok := ThreeByteRune(s); ok {
		return r, 3
	}
	return decodeScalar(s)
}

// ThreeByteRune returns the code point that starts s if it is one of U+0800 to
// U+FFFF, surrogates included. It is small enough to be inlined.
func ThreeByteRune(s string) (r rune, ok bool) {
	if len(s) < 3 {
		return 0, false
	}
	lead, second, third := s[0]^0xE0, s[1]^0x80, s[2]^0x80
	r = rune(lead)<<12 | rune(second)<<6 | rune(third)
	return r, lead < 0x10 && second|third < 0x40 && r >= 0x800
}

const highBits = 0x8080808080808080

// IsASCII reports whether s has only ASCII bytes.
func IsASCII(s string) bool {
	var all uint64
	if len(s) < 8 {
		for i := range len(s) {
			all |= uint64(s[i])
		}
		return all&highBits == 0
	}
	last := word(s[len(s)-8:])
	for ; len(s) > 32; s = s[32:] {
		if ((word(s)|word(s[8:]))|(word(s[16:])|word(s[24:])))&highBits != 0 {
			return false
		}
	}
	for ; len(s) > 8; s = s[8:] {
		all |= word(s)
	}
	return (all|last)&highBits == 0
}

func word(s string) uint64 { return binary.LittleEndian.Uint64([]byte(s[:8])) }

// IsUTF8 is utf8.ValidString, made quicker.
func IsUTF8(s string) bool { return isUTF8(s) }

func isUTF8Portable(s string) bool { return IsASCII(s) || utf8.ValidString(s) }

// CountThreeByteLeads returns how many bytes of s are 0xE0 to 0xEF.
func CountThreeByteLeads(s string) (count int) {
	for ; len(s) >= 8; s = s[8:] {
		w := word(s)
		count += bits.OnesCount64(w & (w << 1) & (w << 2) &^ (w << 3) & highBits)
	}
	for i := range len(s) {
		if s[i]&0xF0 == 0xE0 {
			count++
		}
	}
	return count
}

// decodeScalar is utf8.DecodeRuneInString, except that an error consumes the
// whole maximal subpart: the longest prefix that could still become valid.
func decodeScalar(s string) (r rune, size int) {
	r, size = utf8.DecodeRuneInString(s)
	for r == utf8.RuneError && size < len(s) && !utf8.FullRuneInString(s[:size+1]) {
		size++
	}
	return r, size
}

// AppendRune appends the code point r, which may be a surrogate. A low
// surrogate joins a high surrogate at the end of dst into one code point.
func AppendRune(dst []byte, r rune) []byte {
	if !utf16.IsSurrogate(r) {
		return utf8.AppendRune(dst, r)
	}
	if last := len(dst) - 3; last >= 0 {
		previous, _ := DecodeRune(string(dst[last:]))
		if pair := utf16.DecodeRune(previous, r); pair != utf8.RuneError {
			return utf8.AppendRune(dst[:last], pair)
		}
	}
	return AppendThreeBytes(dst, r)
}

// AppendThreeBytes appends one of U+0800 to U+FFFF. It is small enough to be inlined.
func AppendThreeBytes(dst []byte, r rune) []byte {
	return append(dst, 0xE0|byte(r>>12), 0x80|byte(r>>6)&0x3F, 0x80|byte(r)&0x3F)
}

// Normalize returns s as well-formed WTF-8: lone surrogates stay, a high and a
// low surrogate side by side are joined, and other faults become U+FFFD.
func Normalize(s string) string { return recode(s, DecodeRune, AppendRune) }

// ToWellFormed returns s as a scalar value string: each three-byte surrogate,
// and each maximal subpart of any other ill-formed sequence, is one U+FFFD.
//
// https://infra.spec.whatwg.org/#javascript-string-convert
func ToWellFormed(s string) string { return recode(s, DecodeRune, utf8.AppendRune) }

// DecodeUTF8 reads bytes as plain UTF-8, which has no surrogates: ED A0 80 is
// three errors, and so three U+FFFD. A byte order mark stays.
//
// https://encoding.spec.whatwg.org/#utf-8-decode-without-bom
func DecodeUTF8(bytes string) string { return recode(bytes, decodeScalar, utf8.AppendRune) }

// recode returns valid UTF-8 as it is, without allocating.
func recode(s string, read func(string) (rune, int), write func([]byte, rune) []byte) string {
	if IsUTF8(s) {
		return s
	}
	out := make([]byte, 0, len(s))
	for s != "" {
		r, size := read(s)
		out, s = write(out, r), s[size:]
	}
	return string(out)
}
