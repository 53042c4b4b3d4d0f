package idna

import "unicode/utf8"

// acePrefix marks a label whose rest is Punycode.
const acePrefix = "xn--"

// A label is the text between two dots.
type label struct {
	chars []char
	union properties // of all chars
}

// labelRoom holds any label that fits the DNS, on the stack.
type labelRoom [maxDNSLabel + 1]char

func labelOf(chars []char) label {
	l := label{chars: chars}
	for _, c := range chars {
		l.union |= c.properties()
	}
	return l
}

// hasAt reports whether the label has the ASCII text at the given place.
func (l label) hasAt(place int, text string) bool {
	if len(l.chars) < place+len(text) {
		return false
	}
	for i := range len(text) {
		if l.chars[place+i].rune() != rune(text[i]) {
			return false
		}
	}
	return true
}

func (l label) appendUTF8(dst []byte) []byte {
	for _, c := range l.chars {
		dst = utf8.AppendRune(dst, c.rune())
	}
	return dst
}

func (l label) appendASCII(dst []byte) []byte {
	if l.union.has(nonASCII) {
		return appendPunycode(append(dst, acePrefix...), l.chars)
	}
	return l.appendUTF8(dst)
}
