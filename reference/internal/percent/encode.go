// Package percent writes and reads percent-encoded bytes.
//
// The Append functions store whole words, so they may write to the spare
// capacity of dst beyond the length that they return.
package percent

import (
	"encoding/binary"
	"slices"

	"github.com/urlspec/urlspec/reference/internal/byteclass"
)

// HexPair returns the two upper-case hex digits of b, the first in the low byte.
func HexPair(b byte) uint16 {
	return uint16(hexPairs[2*int(b)]) | uint16(hexPairs[2*int(b)+1])<<8
}

const hexPairs = "" +
	"000102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F" +
	"202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F" +
	"404142434445464748494A4B4C4D4E4F505152535455565758595A5B5C5D5E5F" +
	"606162636465666768696A6B6C6D6E6F707172737475767778797A7B7C7D7E7F" +
	"808182838485868788898A8B8C8D8E8F909192939495969798999A9B9C9D9E9F" +
	"A0A1A2A3A4A5A6A7A8A9AAABACADAEAFB0B1B2B3B4B5B6B7B8B9BABBBCBDBEBF" +
	"C0C1C2C3C4C5C6C7C8C9CACBCCCDCECFD0D1D2D3D4D5D6D7D8D9DADBDCDDDEDF" +
	"E0E1E2E3E4E5E6E7E8E9EAEBECEDEEEFF0F1F2F3F4F5F6F7F8F9FAFBFCFDFEFF"

// AppendByte appends b as "%" and two upper-case hex digits.
func AppendByte(dst []byte, b byte) []byte {
	pair := HexPair(b)
	return append(dst, '%', byte(pair), byte(pair>>8))
}

// EncodedLen returns the length of s with every byte outside keep percent-encoded.
func EncodedLen(s string, keep *byteclass.Class) int {
	kept := 0
	for i := range len(s) {
		kept += bit(keep.Has(s[i]))
	}
	return 3*len(s) - 2*kept
}

// bit compiles to no branch.
func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

// AppendEncoded appends s with every byte outside keep percent-encoded. It
// allocates at most once, and only if the result does not fit in dst.
func AppendEncoded(dst []byte, s string, keep *byteclass.Class) []byte {
	run := keep.Skip(s, 0)
	if cap(dst)-len(dst) < 3*len(s)-2*run {
		dst = slices.Grow(dst, run+EncodedLen(s[run:], keep))
	}
	dst, s = append(dst, s[:run]...), s[run:]

	// Kept and encoded bytes alternate unpredictably, so each is one store of
	// four bytes, of which the next store overwrites the excess.
	out, n, i := dst[:cap(dst)], len(dst), 0
	for ; i < len(s) && n+4 <= len(out); i++ {
		word, kept := '%'|uint32(HexPair(s[i]))<<8, keep.Has(s[i])
		if kept {
			word = uint32(s[i])
		}
		binary.LittleEndian.PutUint32(out[n:n+4], word)
		n += 3 - 2*bit(kept)
	}
	for dst = out[:n]; i < len(s); i++ {
		if keep.Has(s[i]) {
			dst = append(dst, s[i])
		} else {
			dst = AppendByte(dst, s[i])
		}
	}
	return dst
}
