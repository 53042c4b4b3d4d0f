package ecma

import (
	"unicode/utf16"
	"unicode/utf8"
)

// maxBasic is the last code point of the Basic Multilingual Plane.
const maxBasic = 0xFFFF

// Plane returns the plane of r, from 0 (the basic plane) to 16. ok is false if
// r is not a code point. Surrogates are code points of plane 0.
//
// https://www.unicode.org/glossary/#plane
func Plane(r rune) (plane int, ok bool) {
	if r < 0 || r > utf8.MaxRune {
		return 0, false
	}
	return int(r >> 16), true
}

// Forms holds the code units of one code point in each encoding form. A form
// that cannot express the code point is nil.
type Forms struct {
	UCS2  []uint16 // one unit, for the basic plane only
	UTF8  []byte   // one to four
	UTF16 []uint16 // one, or a surrogate pair
	UTF32 []uint32 // one; UCS-4 is the same
}

// FormsOf returns the encoding forms of r. Only scalar values have any: not
// surrogates, nor numbers outside U+0000 to U+10FFFF.
//
// https://www.unicode.org/versions/Unicode17.0.0/core-spec/chapter-3/#G7404
func FormsOf(r rune) Forms {
	if !utf8.ValidRune(r) {
		return Forms{}
	}
	forms := Forms{UTF8: utf8.AppendRune(nil, r), UTF16: utf16.AppendRune(nil, r), UTF32: []uint32{uint32(r)}}
	if r <= maxBasic {
		forms.UCS2 = []uint16{uint16(r)}
	}
	return forms
}
