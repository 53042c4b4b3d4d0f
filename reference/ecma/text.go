package ecma

import (
	"iter"
	"unicode/utf16"

	"github.com/clipperhouse/uax29/v2/graphemes"

	"github.com/urlspec/urlspec/reference/internal/percent"
	"github.com/urlspec/urlspec/reference/internal/wtf8"
)

// CodePoints yields the code points of s, lone surrogates included, as for...of does.
//
// https://tc39.es/ecma262/#sec-stringtocodepoints
func CodePoints(s string) iter.Seq[rune] {
	return func(yield func(rune) bool) {
		for rest := wtf8.Normalize(s); rest != ""; {
			r, size := wtf8.DecodeRune(rest)
			if !yield(r) {
				return
			}
			rest = rest[size:]
		}
	}
}

// ToUTF16 returns the code units of s.
func ToUTF16(s string) []uint16 {
	units := make([]uint16, 0, Length(s))
	for r := range CodePoints(s) {
		units = appendUnits(units, r)
	}
	return units
}

// https://tc39.es/ecma262/#sec-utf16encodecodepoint
func appendUnits(units []uint16, r rune) []uint16 {
	if r <= maxBasic {
		return append(units, uint16(r))
	}
	return utf16.AppendRune(units, r)
}

// FromUTF16 returns the string of the given code units. Unlike utf16.Decode it
// keeps lone surrogates, so [ToUTF16] undoes it.
func FromUTF16(units []uint16) string {
	out := make([]byte, 0, len(units))
	for _, unit := range units {
		out = wtf8.AppendRune(out, rune(unit))
	}
	return percent.AsString(out)
}

// Length is s.length: the number of UTF-16 code units.
//
// https://tc39.es/ecma262/#sec-ecmascript-language-types-string-type
func Length(s string) int {
	length := 0
	for r := range CodePoints(s) {
		length += unitCount(r)
	}
	return length
}

func unitCount(r rune) int {
	if r <= maxBasic {
		return 1
	}
	return 2
}

// CodePointCount is [...s].length. A lone surrogate counts as one.
func CodePointCount(s string) int {
	count := 0
	for range CodePoints(s) {
		count++
	}
	return count
}

// UTF8Length is the number of bytes that TextEncoder writes for s. A lone
// surrogate counts as three, the length of U+FFFD.
//
// https://encoding.spec.whatwg.org/#dom-textencoder-encode
func UTF8Length(s string) int { return len(ToWellFormed(s)) }

// GraphemeCount is the number of extended grapheme clusters in s, by Unicode
// 17: the segments that Intl.Segmenter finds. A lone surrogate breaks as
// U+FFFD does.
//
// https://www.unicode.org/reports/tr29/#Grapheme_Cluster_Boundary_Rules
func GraphemeCount(s string) int {
	count := 0
	for clusters := graphemes.FromString(ToWellFormed(s)); clusters.Next(); {
		count++
	}
	return count
}

// CharCodeAt is s.charCodeAt(index): the code unit at that index. Where
// JavaScript gives NaN, ok is false. It scans s, so use [ToUTF16] in a loop.
//
// https://tc39.es/ecma262/#sec-string.prototype.charcodeat
func CharCodeAt(s string, index int) (unit uint16, ok bool) {
	r, ok := CodePointAt(s, index)
	return appendUnits(make([]uint16, 0, 2), r)[0], ok
}

// CodePointAt is s.codePointAt(index): the code point that starts at that code
// unit, which in the middle of a pair is the low surrogate. Where JavaScript
// gives undefined, ok is false. It scans s, so use [CodePoints] in a loop.
//
// https://tc39.es/ecma262/#sec-string.prototype.codepointat
func CodePointAt(s string, index int) (codePoint rune, ok bool) {
	for r := range CodePoints(s) {
		if index == 0 {
			return r, true
		}
		if index == 1 && r > maxBasic {
			_, low := utf16.EncodeRune(r)
			return low, true
		}
		index -= unitCount(r)
	}
	return 0, false
}

// IsWellFormed is s.isWellFormed(): whether s has no lone surrogate.
//
// https://tc39.es/ecma262/#sec-string.prototype.iswellformed
func IsWellFormed(s string) bool {
	_, found := indexSurrogate(wtf8.Normalize(s))
	return !found
}

// ToWellFormed is s.toWellFormed(): s with U+FFFD for each lone surrogate. The
// result is always valid UTF-8.
//
// https://tc39.es/ecma262/#sec-string.prototype.towellformed
func ToWellFormed(s string) string { return wtf8.ToWellFormed(wtf8.Normalize(s)) }
