package byteclass

import "math/bits"

// The marks of a byte that is in a class.
const (
	memberMark = 1 << iota
	dotMark    // "." or "%", with which a dot segment can start
	slashMark
)

const (
	// A word holds the marks of wordSize bytes, one octal digit each, the first byte's lowest.
	wordSize = 8
	markBits = 3
	eachByte = 0o11111111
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
func skipByWords(c *Class, s string, from int, dots uint32) int {
	m := &c.marks
	for previous := uint32(slashMark); ; from += wordSize {
		// Places after the end of s get no mark, which ends the run.
		var marks uint32
		if last := len(s) - wordSize; last >= 0 {
			start := min(from, last)
			b := s[start:][:wordSize]
			marks = ((uint32(m[b[7]])*8+uint32(m[b[6]]))*8+uint32(m[b[5]]))*8 + uint32(m[b[4]])
			marks = (((marks*8+uint32(m[b[3]]))*8+uint32(m[b[2]]))*8+uint32(m[b[1]]))*8 + uint32(m[b[0]])
			marks >>= markBits * uint(from-start) % 32
		} else {
			for i := len(s) - 1; i >= from; i-- {
				marks = marks*8 + uint32(m[s[i]])
			}
		}
		afterSlash := (marks*8 + previous) / (slashMark / dotMark)
		if stops := ^marks&(memberMark*eachByte) | marks&dots&afterSlash; stops != 0 {
			return from + bits.TrailingZeros32(stops)/markBits
		}
		previous = marks >> (markBits * (wordSize - 1))
	}
}

func countOutsidePortable(c *Class, s string) int {
	count := len(s)
	for i := range len(s) {
		count -= int(c.marks[s[i]] & memberMark)
	}
	return count
}
