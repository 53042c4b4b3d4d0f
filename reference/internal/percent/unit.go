package percent

import (
	"encoding/binary"

	"github.com/urlspec/urlspec/reference/internal/wtf8"
)

// UnitEscapeLen is the length of the escape that JavaScript's escape writes for a code unit.
const UnitEscapeLen = len("%uXXXX")

// PutUnitEscape writes a code unit as %uXXXX at the start of dst.
func PutUnitEscape(dst []byte, unit rune) {
	high, low := spellings[0][byte(unit>>8)], spellings[0][byte(unit)]
	binary.LittleEndian.PutUint32(dst[2:UnitEscapeLen], uint32(high>>8&0xFFFF|low>>8<<16))
	binary.LittleEndian.PutUint16(dst, '%'|'u'<<8)
}

// PutUnitEscapes writes %uXXXX for each three-byte code point at the start of
// s, and returns their count. dst must have room for them.
func PutUnitEscapes(dst []byte, s string) int { return putUnitEscapes(dst, s) }

func putUnitEscapesPortable(dst []byte, s string) (count int) {
	for {
		unit, ok := wtf8.ThreeByteRune(s[3*count:])
		if !ok {
			return count
		}
		PutUnitEscape(dst[UnitEscapeLen*count:], unit)
		count++
	}
}
