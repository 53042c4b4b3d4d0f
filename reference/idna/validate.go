package idna

import "slices"

// The validity criteria: https://www.unicode.org/reports/tr46/#Validity_Criteria
//
// Only a decoded label can fail those on NFC and on "xn--", so decode checks them. None can hold
// a full stop, since Punycode encodes no ASCII; and none a deviation that transitional processing
// forbids, since mapping has replaced them and decoded labels are exempt.

func (p *processor) validateHyphens(l label) {
	if p.CheckHyphens && len(l.chars) > 0 {
		p.require(!l.hasAt(2, "--"), Hyphens34)
		p.require(!l.hasAt(0, "-") && !l.hasAt(len(l.chars)-1, "-"), HyphenAtEdge)
	}
}

func (p *processor) validateCodePoints(l label) {
	if len(l.chars) == 0 {
		return
	}
	p.require(!l.chars[0].has(mark), LeadingMark)
	p.require(!l.union.has(mapped|disallowed), Disallowed)
	p.require(!p.UseSTD3ASCIIRules || !l.union.has(nonLDH), STD3)
	p.require(!p.CheckJoiners || !l.union.has(joiner) || joinersAreInContext(l.chars), Joiners)
	p.union |= l.union
	if p.bidiFailure.rule == "" && !l.satisfiesBidiRule() {
		p.bidiFailure = failure{Bidi, p.start, p.end}
	}
}

// https://www.rfc-editor.org/rfc/rfc5893#section-2
func (l label) satisfiesBidiRule() bool {
	first, last := l.chars[0], lastWithout(l.chars, bidiNSM)
	if first.has(bidiR) {
		return !l.union.has(bidiL|bidiOther) && // condition 2
			last.has(bidiR|bidiEN|bidiAN) && // 3
			(!l.union.has(bidiEN) || !l.union.has(bidiAN)) // 4
	}
	return first.has(bidiL) && // 1
		!l.union.has(bidiR|bidiAN|bidiOther) && // 5
		last.has(bidiL|bidiEN) // 6
}

// https://www.rfc-editor.org/rfc/rfc5892#appendix-A.1 and A.2
func joinersAreInContext(chars []char) bool {
	const (
		virama    = 9
		nonJoiner = '\u200C'
	)
	for i, c := range chars {
		if !c.has(joiner) || i > 0 && chars[i-1].combiningClass() == virama {
			continue
		}
		breaksJoin := c.rune() == nonJoiner &&
			lastWithout(chars[:i], transparent).has(joinsNext) &&
			firstWithout(chars[i+1:], transparent).has(joinsPrevious)
		if !breaksJoin {
			return false
		}
	}
	return true
}

// firstWithout returns the properties of the first char that lacks the flag, or none.
func firstWithout(chars []char, flag properties) properties {
	for _, c := range chars {
		if !c.has(flag) {
			return c.properties()
		}
	}
	return 0
}

// lastWithout returns the properties of the last char that lacks the flag, or none.
func lastWithout(chars []char, flag properties) properties {
	for _, c := range slices.Backward(chars) {
		if !c.has(flag) {
			return c.properties()
		}
	}
	return 0
}
