// Package byteclass finds the end of a run of bytes that belong to one class.
//
// On amd64 with AVX2 or AVX-512 it tests 64 bytes at a time. The build tag purego selects the
// portable code, which tests eight.
package byteclass

import (
	"math"
	"unicode/utf8"
)

// A Class is a set of bytes, which has either all that are not ASCII or none. The zero value is empty.
// Classes are built as values, so that a package's variables need no allocation.
type Class struct {
	// columns has, for each value of a byte's low four bits, one bit for each value of its high four.
	// The vector code looks bytes up in it, and XORs the answers with flip.
	columns [16]byte
	flip    uint64
	member  [256]bool
	// marks is what the portable code looks bytes up in. It is zero for those outside the class.
	marks [256]uint8
}

// Of returns the class of the given ASCII bytes.
func Of(bytes string) Class { return Class{}.With(bytes) }

// AllBut returns the class of every byte, ASCII or not, except the given ASCII bytes.
func AllBut(bytes string) Class {
	all := Class{flip: math.MaxUint64}
	for b := range all.member {
		all.member[b], all.marks[b] = true, marksOf(byte(b))
	}
	return all.Without(bytes)
}

// With returns c plus the given ASCII bytes.
func (c Class) With(bytes string) Class { return c.set(bytes, true) }

// Without returns c less the given ASCII bytes.
func (c Class) Without(bytes string) Class { return c.set(bytes, false) }

func (c *Class) set(bytes string, member bool) Class {
	changed := *c
	for i := range len(bytes) {
		if b := bytes[i]; b < utf8.RuneSelf && changed.member[b] != member {
			changed.member[b] = member
			changed.marks[b] ^= marksOf(b)
			changed.columns[b&0xF] ^= 1 << (b >> 4)
		}
	}
	return changed
}

// Has reports whether b is in c.
func (c *Class) Has(b byte) bool { return c.member[b] }

// Skip returns the index of the first byte of s, at or after from, that is not in c, or len(s).
// From must be between 0 and len(s).
func (c *Class) Skip(s string, from int) int { return skip(c, s, from) }

// SkipFew is Skip for a run that is likely to be only a few bytes long, where a loop is faster.
func (c *Class) SkipFew(s string, from int) int {
	for from < len(s) && c.member[s[from]] {
		from++
	}
	return from
}

// SkipSegments is Skip for a path. It also stops where a dot segment could start: at a "." or "%"
// that is at from or follows a "/".
func (c *Class) SkipSegments(s string, from int) int { return skipSegments(c, s, from) }

// CountOutside returns how many bytes of s are not in c.
func (c *Class) CountOutside(s string) int { return countOutside(c, s) }
