package percent

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/urlspec/urlspec/reference/internal/byteclass"
)

// HexValue returns the value of a hex digit, or a value above 15 for any other byte.
func HexValue(b byte) byte { return ^hexComplements[b] }

// Values are complemented so that the bytes left out read as 0xFF.
var hexComplements = [256]byte{
	'0': 255 - 0, '1': 255 - 1, '2': 255 - 2, '3': 255 - 3, '4': 255 - 4,
	'5': 255 - 5, '6': 255 - 6, '7': 255 - 7, '8': 255 - 8, '9': 255 - 9,
	'A': 255 - 10, 'B': 255 - 11, 'C': 255 - 12, 'D': 255 - 13, 'E': 255 - 14, 'F': 255 - 15,
	'a': 255 - 10, 'b': 255 - 11, 'c': 255 - 12, 'd': 255 - 13, 'e': 255 - 14, 'f': 255 - 15,
}

// HexByte returns the byte that two hex digits spell, if they are hex digits.
func HexByte(high, low byte) (b byte, ok bool) {
	high, low = HexValue(high), HexValue(low)
	return high<<4 | low, high|low <= 0xF
}

// ByteAt decodes the percent-encoded byte that starts at s[i], if there is one.
func ByteAt(s string, i int) (b byte, ok bool) {
	if i+2 < len(s) && s[i] == '%' {
		b, ok = HexByte(s[i+1], s[i+2])
	}
	return
}

// AppendDecoded appends s with each percent-encoded byte decoded. Any other
// "%" stays. It allocates at most once, and only if s does not fit in dst.
func AppendDecoded(dst []byte, s string) []byte {
	for {
		if dst, s = AppendDecodedPrefix(dst, s); s == "" {
			return dst
		}
		dst, s = append(dst, '%'), s[1:]
	}
}

// AppendDecodedPrefix decodes s up to the first "%" that starts no escape, and returns the rest.
func AppendDecodedPrefix(dst []byte, s string) (_ []byte, rest string) {
	return AppendDecodedUpTo(dst, s, 0xFF, &NoBytes)
}

// NoBytes is the empty class, for a decoder that preserves no escape.
var NoBytes byteclass.Class

// AppendDecodedUpTo is AppendDecodedPrefix that also stops at the escape of a
// byte above highest, and copies the escapes of preserved bytes as they are written.
func AppendDecodedUpTo(dst []byte, s string, highest byte, preserved *byteclass.Class) (_ []byte, rest string) {
	dst = slices.Grow(dst, len(s))
	written, read := decodeInto(dst[len(dst):cap(dst)], s, highest, preserved.Table())
	return dst[:len(dst)+written], s[read:]
}

// decodeIntoPortable needs room in dst for all of s. It returns the counts of bytes written and read.
func decodeIntoPortable(dst []byte, s string, highest byte, preserved *[256]bool) (n, i int) {
	for i < len(s) {
		switch {
		case s[i] == '%':
			b, ok := ByteAt(s, i)
			if !ok || b > highest {
				return n, i
			}
			if preserved[b] {
				dst[n] = '%'
				n, i = n+1, i+1
			} else {
				dst[n] = b
				n, i = n+1, i+3
			}
		case i+8 <= len(s):
			word := binary.LittleEndian.Uint64([]byte(s[i : i+8]))
			binary.LittleEndian.PutUint64(dst[n:n+8], word)
			run := bytesBeforePercent(word)
			n, i = n+run, i+run
		default:
			dst[n] = s[i]
			n, i = n+1, i+1
		}
	}
	return n, i
}

// bytesBeforePercent counts the low bytes of word that are not "%".
func bytesBeforePercent(word uint64) int {
	const ones = 0x0101010101010101
	word ^= '%' * ones
	return bits.TrailingZeros64((word-ones)&^word&(0x80*ones)) / 8
}
