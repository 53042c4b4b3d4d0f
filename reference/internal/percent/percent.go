// Package percent writes and reads percent-encoded bytes.
package percent

import "github.com/urlspec/urlspec/reference/internal/byteclass"

const upperHex = "0123456789ABCDEF"

// AppendByte appends b as "%" and two upper-case hex digits.
func AppendByte(dst []byte, b byte) []byte {
	return append(dst, '%', upperHex[b>>4], upperHex[b&0xF])
}

// AppendEncoded appends s with every byte outside keep percent-encoded.
func AppendEncoded(dst []byte, s string, keep *byteclass.Class) []byte {
	for i := 0; i < len(s); i++ {
		end := keep.Skip(s, i)
		dst = append(dst, s[i:end]...)
		if i = end; i < len(s) {
			dst = AppendByte(dst, s[i])
		}
	}
	return dst
}

// HexValue returns the value of a hex digit, or a value above 15 for any other byte.
func HexValue(b byte) byte {
	switch {
	case '0' <= b && b <= '9':
		return b - '0'
	case 'a' <= b|0x20 && b|0x20 <= 'f':
		return (b | 0x20) - 'a' + 10
	}
	return 0xFF
}

// ByteAt decodes the percent-encoded byte that starts at s[i], if there is one.
func ByteAt(s string, i int) (b byte, ok bool) {
	if i+2 >= len(s) || s[i] != '%' {
		return 0, false
	}
	high, low := HexValue(s[i+1]), HexValue(s[i+2])
	return high<<4 | low, high|low <= 0xF
}

// AppendDecoded appends s with each percent-encoded byte decoded. Any other "%" stays.
func AppendDecoded(dst []byte, s string) []byte {
	for i := 0; i < len(s); i++ {
		b, ok := ByteAt(s, i)
		if ok {
			i += 2
		} else {
			b = s[i]
		}
		dst = append(dst, b)
	}
	return dst
}
