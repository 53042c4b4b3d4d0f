package idna

import (
	"cmp"
	"slices"
)

// Normalization Form C: https://www.unicode.org/reports/tr15/ and §3.11 of the Unicode Standard.

// A triple is three code points of 21 bits, the first of them highest. The sorted table
// decompositions holds (composite, first part, second part or 0), and compositions holds
// (first part, second part, composite).
type triple uint64

func tripleOf(a, b rune) triple { return triple(a)<<42 | triple(b)<<21 }
func (t triple) second() rune   { return rune(t >> 21 & (1<<21 - 1)) }
func (t triple) third() rune    { return rune(t & (1<<21 - 1)) }

// Hangul syllables are composed by arithmetic (§3.12 of the Unicode Standard), from a leading
// consonant, a vowel and an optional trailing consonant.
const (
	firstSyllable, lastSyllable = 0xAC00, 0xD7A3
	firstLeading, lastLeading   = 0x1100, 0x1112
	firstVowel, lastVowel       = 0x1161, 0x1175
	firstTrailing, lastTrailing = 0x11A8, 0x11C2

	vowels  = lastVowel - firstVowel + 1
	endings = lastTrailing - firstTrailing + 2 // one of them is to have none
)

// isSurelyNFC is the quick check: https://www.unicode.org/reports/tr15/#Detecting_Normalization_Forms
func (l label) isSurelyNFC() bool {
	return !l.union.has(neverNFC|combinesBackward) && (!l.union.has(combiningClass) || marksAreInOrder(l.chars))
}

func marksAreInOrder(chars []char) bool {
	var previous properties
	for _, c := range chars {
		class := c.combiningClass()
		if class != 0 && class < previous {
			return false
		}
		previous = class
	}
	return true
}

// normalize returns the NFC of chars, which it overwrites.
func normalize(chars []char) []char {
	var room [2 * len(labelRoom{})]char
	decomposed := room[:0]
	for _, c := range chars {
		decomposed = appendDecomposed(decomposed, c)
	}
	sortMarks(decomposed)
	return appendComposed(chars[:0], decomposed)
}

// appendDecomposed leaves Hangul syllables whole, since composing would only put them together again.
func appendDecomposed(dst []char, c char) []char {
	if !c.has(decomposes) {
		return append(dst, c)
	}
	i, _ := slices.BinarySearch(decompositions[:], tripleOf(c.rune(), 0))
	parts := decompositions[i]
	dst = appendDecomposed(dst, charOf(parts.second()))
	if parts.third() == 0 {
		return dst
	}
	return appendDecomposed(dst, charOf(parts.third()))
}

// sortMarks sorts each run of non-starters by combining class.
func sortMarks(chars []char) {
	for start := 0; start < len(chars); start++ {
		end := start
		for end < len(chars) && chars[end].has(combiningClass) {
			end++
		}
		if end-start > 1 {
			slices.SortStableFunc(chars[start:end], func(a, b char) int {
				return cmp.Compare(a.combiningClass(), b.combiningClass())
			})
		}
		start = end
	}
}

// appendComposed merges each char into the last starter, if the two have a composite and nothing
// between them blocks it. dst is empty.
func appendComposed(dst, decomposed []char) []char {
	starter := -1
	for _, c := range decomposed {
		last := len(dst) - 1
		if c.has(combinesBackward) && starter >= 0 && (last == starter || dst[last].combiningClass() < c.combiningClass()) {
			if composite, ok := compose(dst[starter].rune(), c.rune()); ok {
				dst[starter] = charOf(composite)
				continue
			}
		}
		if !c.has(combiningClass) {
			starter = len(dst)
		}
		dst = append(dst, c)
	}
	return dst
}

func compose(a, b rune) (composite rune, ok bool) {
	switch {
	case firstVowel <= b && b <= lastVowel:
		return firstSyllable + ((a-firstLeading)*vowels+b-firstVowel)*endings, firstLeading <= a && a <= lastLeading
	case firstTrailing <= b && b <= lastTrailing:
		return a + b - firstTrailing + 1, firstSyllable <= a && a <= lastSyllable && (a-firstSyllable)%endings == 0
	}
	pair := tripleOf(a, b)
	i, _ := slices.BinarySearch(compositions[:len(compositions)-1], pair)
	composite = compositions[i].third()
	return composite, compositions[i] == pair|triple(composite)
}
