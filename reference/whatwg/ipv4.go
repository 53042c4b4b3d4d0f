package whatwg

import (
	"math"
	"net/netip"
	"strings"

	"github.com/urlspec/urlspec/reference/internal/byteclass"
	"github.com/urlspec/urlspec/reference/internal/percent"
)

// numberBytes are those that a lowercase IPv4 number can have.
var numberBytes = byteclass.Of(digits + "abcdefx")

// ipv4Host writes the address that ascii spells for the host input[from:to].
func (p *parser) ipv4Host(from, to int, ascii string) bool {
	// Places in ascii are places in the input only if no more than letter case has changed.
	place := func(i int) int {
		if written := p.input[from:to]; len(written) == len(ascii) && isASCII(written) {
			return from + i
		}
		return from
	}
	address, ok := p.parseIPv4(ascii, place)
	if !ok {
		return false
	}
	var text [len("255.255.255.255")]byte
	bytes := [4]byte{byte(address >> 24), byte(address >> 16), byte(address >> 8), byte(address)}
	p.rewrite(p.url.hostStart, to, asString(netip.AddrFrom4(bytes).AppendTo(text[:0])))
	return true
}

// https://url.spec.whatwg.org/#concept-ipv4-parser
func (p *parser) parseIPv4(s string, place func(int) int) (address uint32, ok bool) {
	s, trailingDot := strings.CutSuffix(s, ".")
	if trailingDot {
		p.note(IPv4EmptyPart, place(len(s)))
	}
	count := strings.Count(s, ".") + 1
	if count > 4 {
		return 0, p.fail(IPv4TooManyParts, place(0))
	}
	if count < 4 {
		p.note(IPv4TooFewParts, place(0))
	}
	firstAbove255, firstTooLarge := -1, -1
	for part, start := 1, 0; part <= count; part++ {
		end := indexOrEnd(s, start, '.')
		number, nonDecimal, ok := parseIPv4Number(s[start:end])
		if !ok {
			return 0, p.fail(IPv4NonNumericPart, place(start))
		}
		if nonDecimal {
			p.note(IPv4NonDecimalPart, place(start))
		}
		// The last part fills all the bytes that are left.
		bits := 8
		if part == count {
			bits = 8 * (5 - count)
		}
		if number > 255 && firstAbove255 < 0 {
			firstAbove255 = start
		}
		if number>>bits > 0 {
			firstTooLarge = firstAbove255
		}
		address, start = address<<bits|uint32(number), end+1
	}
	if firstTooLarge >= 0 {
		return 0, p.fail(IPv4OutOfRangePart, place(firstTooLarge))
	}
	if firstAbove255 >= 0 {
		p.note(IPv4OutOfRangePart, place(firstAbove255))
	}
	return address, true
}

// parseIPv4Number parses lowercase s. Every number that is too large for an address comes out as 1<<32.
//
// https://url.spec.whatwg.org/#ipv4-number-parser
func parseIPv4Number(s string) (number uint64, nonDecimal, ok bool) {
	radix := uint64(10)
	switch {
	case s == "":
		return 0, false, false
	case strings.HasPrefix(s, "0x"):
		s, radix = s[2:], 16
	case len(s) > 1 && s[0] == '0':
		radix = 8
	}
	for i := range len(s) {
		digit := uint64(percent.HexValue(s[i]))
		if digit >= radix {
			return 0, false, false
		}
		number = min(number*radix+digit, math.MaxUint32+1)
	}
	return number, radix != 10, true
}
