package whatwg

import (
	"math"
	"net/netip"
	"strings"

	"github.com/urlspec/urlspec/reference/internal/percent"
)

// ipv4Host writes the address that the host input[from:to] spells, given its ASCII form.
func (p *parser) ipv4Host(from, to int, ascii string) bool {
	if p.report != nil && !isASCII(percentDecode(p.input[from:to])) {
		p.note(IPv4NonASCIIInput, from)
	}
	v := ipv4Parser{written: p.input[from:to], ascii: ascii, from: from}
	if !v.parse(p) {
		return false
	}
	if v.irregular {
		var text [len("255.255.255.255")]byte
		bytes := [4]byte{byte(v.address >> 24), byte(v.address >> 16), byte(v.address >> 8), byte(v.address)}
		p.rewrite(p.hostStart, to, percent.AsString(netip.AddrFrom4(bytes).AppendTo(text[:0])))
	}
	return true
}

// An ipv4Parser parses ascii, which was written at input[from] in what may be another form.
type ipv4Parser struct {
	written, ascii string
	from           int

	address uint32
	// irregular is set by a validation error. Without one, ascii is the serialization of address.
	irregular bool
}

// place returns where ascii[i] is in the input, which is known if only letter case has changed.
func (v *ipv4Parser) place(i int) int {
	if len(v.written) == len(v.ascii) && isASCII(v.written) {
		return v.from + i
	}
	return v.from
}

func (v *ipv4Parser) note(p *parser, t ErrorType, i int) {
	v.irregular = true
	p.note(t, v.place(i))
}

// https://url.spec.whatwg.org/#concept-ipv4-parser
func (v *ipv4Parser) parse(p *parser) bool {
	s, trailingDot := strings.CutSuffix(v.ascii, ".")
	if trailingDot {
		v.note(p, IPv4EmptyPart, len(s))
	}
	count := strings.Count(s, ".") + 1
	if count > 4 {
		return p.fail(IPv4TooManyParts, v.from)
	}
	if count < 4 {
		v.note(p, IPv4TooFewParts, 0)
	}
	firstAbove255, fits := -1, true
	for part, start := 1, 0; part <= count; part++ {
		number, end, radix := parseIPv4Number(s, start)
		if end == start || end < len(s) && s[end] != '.' {
			return p.fail(IPv4NonNumericPart, v.place(start))
		}
		if radix != 10 {
			v.note(p, IPv4NonDecimalPart, start)
		}
		if number > 255 && firstAbove255 < 0 {
			firstAbove255 = start
		}
		bits := 8
		if part == count {
			// The last part fills all the bytes that are left.
			bits = 8 * (5 - count)
		}
		fits = fits && number>>bits == 0
		v.address, start = v.address<<bits|uint32(number), end+1
	}
	if firstAbove255 >= 0 {
		v.note(p, IPv4OutOfRangePart, firstAbove255)
	}
	return fits || p.stop(IPv4OutOfRangePart, v.place(firstAbove255))
}

// parseIPv4Number reads the lowercase number at s[i] as far as its digits go. Every number that is
// too large for an address comes out as 1<<32.
//
// https://url.spec.whatwg.org/#ipv4-number-parser
func parseIPv4Number(s string, i int) (number uint64, end int, radix byte) {
	switch {
	case i+1 >= len(s) || s[i] != '0' || s[i+1] == '.':
		radix = 10
	case s[i+1] == 'x':
		i, radix = i+len("0x"), 16
	default:
		radix = 8
	}
	for ; i < len(s) && percent.HexValue(s[i]) < radix; i++ {
		number = min(number*uint64(radix)+uint64(percent.HexValue(s[i])), math.MaxUint32+1)
	}
	return number, i, radix
}
