package byteclass

import "math/bits"

// The marks of a byte that is in a class.
const (
	memberMark = 1 << iota
	dotMark    // "." or "%", with which a dot segment can start
	slashMark
)

const (
	wordSize = 8
	// eachByte repeats a mark in every byte of a word.
	eachByte = 0x0101010101010101
)

func marksOf(b byte) uint8 {
	switch b {
	case '.', '%':
		return memberMark | dotMark
	case '/':
		return memberMark | slashMark
	}
	return memberMark
}

func skipPortable(c *Class, s string, from int) int { return skipByWords(c, s, from, 0) }

func skipSegmentsPortable(c *Class, s string, from int) int {
	return skipByWords(c, s, from, dotMark*eachByte)
}

// skipByWords gathers the marks of eight bytes in a word, and so branches once for all of them. It
// stops at a byte that is no member, or that starts a segment and has one of the marks in dots.
func skipByWords(c *Class, s string, from int, dots uint64) int {
	m := &c.marks
	for previous := uint64(slashMark); ; from += wordSize {
		// Places after the end of s get no mark, which ends the run.
		var marks uint64
		if len(s) >= wordSize {
			start := min(from, len(s)-wordSize)
			b := s[start : start+wordSize]
			marks = uint64(m[b[0]]) | uint64(m[b[1]])<<8 | uint64(m[b[2]])<<16 | uint64(m[b[3]])<<24 |
				(uint64(m[b[4]])<<32 | uint64(m[b[5]])<<40 | uint64(m[b[6]])<<48 | uint64(m[b[7]])<<56)
			marks >>= 8 * uint(from-start)
		} else {
			for i := len(s) - 1; i >= from; i-- {
				marks = marks<<8 | uint64(m[s[i]])
			}
		}
		afterSlash := (marks<<8 | previous) / (slashMark / dotMark)
		if stops := ^marks&(memberMark*eachByte) | marks&dots&afterSlash; stops != 0 {
			return from + bits.TrailingZeros64(stops)/8
		}
		previous = marks >> 56
	}
}

func countOutsidePortable(c *Class, s string) int {
	count := len(s)
	for i := range len(s) {
		count -= int(c.marks[s[i]] & memberMark)
	}
	return count
}
