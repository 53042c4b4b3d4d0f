// Package ascii changes the case of ASCII letters, and of no other byte.
package ascii

import "encoding/binary"

const eachByte = 0x0101010101010101

// AppendLower appends s with "A" to "Z" in lowercase.
func AppendLower(dst []byte, s string) []byte {
	if len(s) < 8 {
		for i := range len(s) {
			dst = append(dst, byte(lower(uint64(s[i]))))
		}
		return dst
	}
	last := s[len(s)-8:]
	for ; len(s) > 8; s = s[8:] {
		dst = appendWord(dst, s)
	}
	// The last word overlaps the one before.
	return appendWord(dst[:len(dst)+len(s)-8], last)
}

func appendWord(dst []byte, s string) []byte {
	return binary.LittleEndian.AppendUint64(dst, lower(binary.LittleEndian.Uint64([]byte(s[:8]))))
}

// lower works on eight bytes at once. Each sum carries into a byte's top bit if the byte is past a bound.
func lower(word uint64) uint64 {
	low := word & (0x7F * eachByte)
	capitals := (low + (0x80-'A')*eachByte) &^ (low + (0x7F-'Z')*eachByte) &^ word & (0x80 * eachByte)
	return word | capitals>>2
}
