// Package percent writes and reads percent-encoded bytes.
//
// The Append functions store whole words, so they may write to the spare
// capacity of dst beyond the length that they return.
package percent

import (
	"encoding/binary"
	"slices"
	"unsafe"

	"github.com/urlspec/urlspec/reference/internal/byteclass"
)

const upperHex = "0123456789ABCDEF"

// A spelling holds up to three bytes of output, the first in the low byte, and
// their count in the top byte.
type spelling uint32

// spellings has each byte encoded, then each byte kept. Which of the two a text
// needs is unpredictable, so a look-up is several times faster than a branch.
var spellings = func() (table [2][256]spelling) {
	for b := range spelling(256) {
		table[0][b] = 3<<24 | spelling(upperHex[b&0xF])<<16 | spelling(upperHex[b>>4])<<8 | '%'
		table[1][b] = 1<<24 | b
	}
	return table
}()

// bit compiles to no branch.
func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

// AppendByte appends b as "%" and two upper-case hex digits.
func AppendByte(dst []byte, b byte) []byte {
	return append(dst, '%', upperHex[b>>4], upperHex[b&0xF])
}

// EncodedLen returns the length of s with every byte outside keep percent-encoded.
func EncodedLen(s string, keep *byteclass.Class) int {
	return 3*len(s) - 2*countKept(s, keep.Table())
}

// Encode returns s with every byte outside keep percent-encoded. It allocates
// once, or not at all if nothing changes.
func Encode(s string, keep *byteclass.Class) string {
	size := EncodedLen(s, keep)
	if size == len(s) {
		return s
	}
	out := make([]byte, size)
	encodeInto(out, s, keep.Table())
	return AsString(out)
}

// AsString returns a buffer that is never written again as a string, without copying it.
func AsString(buffer []byte) string { return unsafe.String(unsafe.SliceData(buffer), len(buffer)) }

// AppendEncoded appends s with every byte outside keep percent-encoded. It
// allocates at most once, and only if the result does not fit in dst.
func AppendEncoded(dst []byte, s string, keep *byteclass.Class) []byte {
	if cap(dst)-len(dst) < 3*len(s) {
		dst = slices.Grow(dst, EncodedLen(s, keep))
	}
	return dst[:len(dst)+encodeInto(dst[len(dst):cap(dst)], s, keep.Table())]
}

// PutEncoded writes b, percent-encoded unless it is kept, at the start of dst,
// and returns the length of that. It overwrites four bytes.
func PutEncoded(dst []byte, b byte, kept bool) int {
	word := spellings[bit(kept)][b]
	binary.LittleEndian.PutUint32(dst, uint32(word))
	return int(word >> 24)
}

func countKeptPortable(s string, keep *[256]bool) (kept int) {
	for i := range len(s) {
		kept += bit(keep[s[i]])
	}
	return kept
}

// encodeIntoPortable needs room in dst for the result, and returns its length.
func encodeIntoPortable(dst []byte, s string, keep *[256]bool) (n int) {
	i := 0
	for ; i < len(s) && n+4 <= len(dst); i++ {
		n += PutEncoded(dst[n:n+4], s[i], keep[s[i]])
	}
	for ; i < len(s); i++ {
		var last [4]byte
		for _, b := range last[:PutEncoded(last[:], s[i], keep[s[i]])] {
			dst[n] = b
			n++
		}
	}
	return n
}
