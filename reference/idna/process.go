package idna

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A processor runs the main steps of UTS #46 on one label after another. The standard maps and
// normalizes the whole domain first, which gives the same labels: a dot combines with nothing.
//
// It holds places in the domain and no pointer to it, so that callers can keep theirs on the stack.
//
// https://www.unicode.org/reports/tr46/#Processing
type processor struct {
	Options
	start, end int // of the current label
	following  int // where the next label starts; past the end of the domain if there is none

	failure     failure    // the first one
	bidiFailure failure    // the first one; it counts only if the domain has right-to-left text
	union       properties // of all labels so far
}

// A failure is a broken rule and the place of the label. The zero value means none.
type failure struct {
	rule       Rule
	start, end int
}

func (p *processor) more(domain string) bool { return p.following <= len(domain) }

func (p *processor) appendSeparator(dst []byte, domain string) []byte {
	if p.more(domain) {
		return append(dst, '.')
	}
	return dst
}

// require records that the current label breaks rule, unless ok.
func (p *processor) require(ok bool, rule Rule) {
	if !ok && p.failure.rule == "" {
		p.failure = failure{rule, p.start, p.end}
	}
}

func (p *processor) err(domain string) error {
	f := p.failure
	if f.rule == "" && p.CheckBidi && p.union.has(bidiR|bidiAN) {
		f = p.bidiFailure
	}
	switch {
	case f.rule == "":
		return nil
	case f.rule != overLimit:
	case p.VerifyDNSLength:
		f.rule = LabelLength
	default:
		return ErrLimit
	}
	return &Error{f.rule, strings.Clone(domain[f.start:f.end])}
}

// next maps, normalizes, decodes and validates the next label, in room if it fits.
func (p *processor) next(room []char, domain string) label {
	l := p.mapLabel(room, domain)
	if len(l.chars) > MaxLabelLength {
		p.require(false, overLimit)
		p.following = len(domain) + 1
		return label{}
	}
	if !l.isSurelyNFC() {
		l = labelOf(normalize(l.chars))
	}
	if l.hasAt(0, acePrefix) {
		return p.decode(l)
	}
	p.validateHyphens(l)
	p.validateCodePoints(l)
	return l
}

// mapLabel applies the IDNA Mapping Table up to the next dot, or until the label is over the limit.
//
// https://www.unicode.org/reports/tr46/#ProcessingStepMap
func (p *processor) mapLabel(chars []char, domain string) label {
	p.start, p.end, p.following = p.following, len(domain), len(domain)+1
	replaced := mapped
	if p.TransitionalProcessing {
		replaced |= deviation
	}
	var union properties
	for i, r := range domain[p.start:] {
		c := charOf(r)
		switch {
		case c.has(separator) || len(chars) > MaxLabelLength:
			p.end = p.start + i
			p.following = p.end + utf8.RuneLen(r)
			return label{chars, union}
		case c.has(replaced):
			before := len(chars)
			chars = appendMapping(chars, r, replaced)
			union |= labelOf(chars[before:]).union
		default:
			chars = append(chars, c)
			union |= c.properties()
		}
	}
	return label{chars, union}
}

// appendMapping appends the replacement of r. One replacement is itself replaced: transitional
// processing takes U+1E9E through ß to "ss".
func appendMapping(chars []char, r rune, replaced properties) []char {
	for _, r := range mapping(r) {
		if c := charOf(r); c.has(replaced) {
			chars = appendMapping(chars, r, replaced)
		} else {
			chars = append(chars, c)
		}
	}
	return chars
}

// decode converts and validates a label that starts with "xn--". It overwrites l.
//
// https://www.unicode.org/reports/tr46/#ProcessingStepPunycode
func (p *processor) decode(l label) label {
	if l.union.has(nonASCII) {
		p.require(false, Punycode)
		return l
	}
	var room labelRoom
	chars, ok := decodePunycode(room[:0], l.chars[len(acePrefix):])
	if !ok {
		p.require(p.IgnoreInvalidPunycode, Punycode)
		p.validateCodePoints(l)
		return l
	}
	l = labelOf(append(l.chars[:0], chars...))
	p.require(l.union.has(nonASCII), Punycode)
	p.require(l.isSurelyNFC() || slices.Equal(l.chars, normalize(chars)), Normalized)
	p.validateHyphens(l)
	p.require(!l.hasAt(0, acePrefix), DoubleEncoded)
	p.validateCodePoints(l)
	return l
}
