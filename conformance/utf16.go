package conformance

import (
	"slices"
	"unicode/utf16"
	"unicode/utf8"
)

// CodePoints returns the code points of a field's string, lone surrogates included.
func CodePoints(s string) []rune {
	points := make([]rune, 0, len(s))
	for len(s) > 0 {
		point, size := utf8.DecodeRuneInString(s)
		if startsWithSurrogate(s) {
			point, size = 0xD000|rune(s[1]&0x3F)<<6|rune(s[2]&0x3F), 3
		}
		points, s = append(points, point), s[size:]
	}
	return points
}

// FromCodePoints returns the field string of the given code points or UTF-16 code units.
// A high surrogate followed by a low one becomes one code point, as in JavaScript.
func FromCodePoints(points ...rune) string {
	text := make([]byte, 0, len(points))
	for i := 0; i < len(points); i++ {
		point := points[i]
		if i+1 < len(points) {
			if joined := utf16.DecodeRune(point, points[i+1]); joined != utf8.RuneError {
				point = joined
				i++
			}
		}
		if utf16.IsSurrogate(point) {
			text = append(text, 0xED, 0x80|byte(point>>6)&0x3F, 0x80|byte(point)&0x3F)
		} else {
			text = utf8.AppendRune(text, point)
		}
	}
	return string(text)
}

func codeUnits(s string) []uint16 {
	var units []uint16
	for _, point := range CodePoints(s) {
		if utf16.IsSurrogate(point) {
			units = append(units, uint16(point))
		} else {
			units = utf16.AppendRune(units, point)
		}
	}
	return units
}

func startsWithSurrogate(s string) bool {
	return len(s) >= 3 && s[0] == 0xED && s[1]&0xE0 == 0xA0 && s[2]&0xC0 == 0x80
}

// HasLoneSurrogate reports whether a value, or any value in a list or in Fields, holds one.
func HasLoneSurrogate(value any) bool {
	switch v := value.(type) {
	case string:
		return !utf8.ValidString(v) && slices.ContainsFunc(CodePoints(v), utf16.IsSurrogate)
	case []any:
		return slices.ContainsFunc(v, HasLoneSurrogate)
	case Fields:
		for _, field := range v {
			if HasLoneSurrogate(field) {
				return true
			}
		}
	}
	return false
}
