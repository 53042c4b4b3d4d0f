package whatwg

import (
	"math/bits"

	"github.com/urlspec/urlspec/reference/internal/percent"
)

type ipv6Address [8]uint16

// ipv6Host reads the host input[from:to], which starts with "[".
func (p *parser) ipv6Host(from, to int) bool {
	if p.input[to-1] != ']' {
		return p.fail(IPv6Unclosed, to)
	}
	var address ipv6Address
	if !p.parseIPv6(&address, p.input[:to-1], from+1) {
		return false
	}
	var text [len("[ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff]")]byte
	p.replace(from, to, percent.AsString(append(address.appendTo(append(text[:0], '[')), ']')))
	return true
}

// parseIPv6 parses s[i:] into address.
//
// https://url.spec.whatwg.org/#concept-ipv6-parser
func (p *parser) parseIPv6(address *ipv6Address, s string, i int) bool {
	// compress is the number of pieces up to and including the one zero that "::" stands for at least.
	pieces, compress := 0, 0
	if p.is(i, ':') {
		if !p.is(i+1, ':') {
			return p.fail(IPv6InvalidCompression, i)
		}
		i++
	}
	for i < len(s) {
		if pieces == len(address) {
			return p.fail(IPv6TooManyPieces, i)
		}
		if s[i] == ':' {
			if compress > 0 {
				return p.fail(IPv6MultipleCompression, i)
			}
			i, pieces, compress = i+1, pieces+1, pieces+1
			continue
		}
		value, end := parseIPv6Piece(p.input[:len(s)+len("]")], i)
		if p.is(end, '.') {
			if !p.parseIPv4InIPv6(address[pieces:], s, i) {
				return false
			}
			pieces += 2
			break
		}
		next, ok := p.endIPv6Piece(s, i, end)
		if !ok {
			return false
		}
		address[pieces], pieces, i = value, pieces+1, next
	}
	if compress == 0 {
		return pieces == len(address) || p.fail(IPv6TooFewPieces, len(s))
	}
	moved := compress + len(address) - pieces
	copy(address[moved:], address[compress:pieces])
	clear(address[compress:moved])
	return true
}

// parseIPv6Piece reads up to four hex digits at s[i]. The last byte of s is no digit. How many there
// are is unpredictable, so it reads four places and drops the excess without a branch.
func parseIPv6Piece(s string, i int) (value uint16, end int) {
	at := func(offset int) uint16 { return uint16(percent.HexValue(s[min(i+offset, len(s)-1)])) }
	a, b, c, d := at(0), at(1), at(2), at(3)
	const digit = 0xF
	notDigits := a>>4<<12 | b>>4<<8 | c>>4<<4 | d>>4
	count := bits.LeadingZeros16(notDigits) / 4
	return (a<<12 | b&digit<<8 | c&digit<<4 | d&digit) >> (16 - 4*count), i + count
}

// endIPv6Piece checks the piece s[start:end] and what follows it, and returns where the next starts.
func (p *parser) endIPv6Piece(s string, start, end int) (next int, ok bool) {
	next = end
	if end < len(s) {
		if s[end] != ':' {
			return 0, p.fail(IPv6InvalidCodePoint, end)
		}
		if next++; next == len(s) {
			return 0, p.fail(IPv6InvalidCodePoint, next)
		}
	}
	if p.report != nil && end-start > 1 && s[start] == '0' {
		p.note(IPv6PieceLeadingZero, start)
	}
	return next, true
}

// parseIPv4InIPv6 parses the dotted decimal s[i:] into the first two of the free pieces.
func (p *parser) parseIPv4InIPv6(free []uint16, s string, i int) bool {
	if s[i] != '.' && len(free) < 2 {
		return p.fail(IPv4InIPv6TooManyPieces, i)
	}
	for seen := range 4 {
		if seen > 0 {
			if i == len(s) {
				return p.fail(IPv4InIPv6TooFewParts, i)
			}
			if s[i] != '.' {
				return p.fail(IPv4InIPv6InvalidCodePoint, i)
			}
			i++
		}
		number, end, ok := p.parseIPv4InIPv6Part(s, i)
		if !ok {
			return false
		}
		free[seen/2], i = free[seen/2]<<8|number, end
	}
	return i == len(s) || p.fail(IPv4InIPv6InvalidCodePoint, i)
}

func (p *parser) parseIPv4InIPv6Part(s string, start int) (number uint16, end int, ok bool) {
	for end = start; end < len(s) && isDigit(s[end]); end++ {
		if end > start && number == 0 {
			return 0, 0, p.fail(IPv4InIPv6InvalidCodePoint, start)
		}
		if number = number*10 + uint16(s[end]-'0'); number > 255 {
			return 0, 0, p.fail(IPv4InIPv6OutOfRangePart, start)
		}
	}
	return number, end, end > start || p.fail(IPv4InIPv6InvalidCodePoint, start)
}

// appendTo differs from package netip in writing no address in dotted decimal.
//
// https://url.spec.whatwg.org/#concept-ipv6-serializer
func (a *ipv6Address) appendTo(dst []byte) []byte {
	start, end := a.compressedPieces()
	if start == end {
		return appendIPv6Pieces(dst, a[:])
	}
	return appendIPv6Pieces(append(appendIPv6Pieces(dst, a[:start]), "::"...), a[end:])
}

func appendIPv6Pieces(dst []byte, pieces []uint16) []byte {
	for i, piece := range pieces {
		if i > 0 {
			dst = append(dst, ':')
		}
		// Writing four digits and keeping some needs no branch.
		const hex = "0123456789abcdef"
		zeros := bits.LeadingZeros16(piece|1) / 4
		piece <<= 4 * zeros
		dst = append(dst, hex[piece>>12], hex[piece>>8&0xF], hex[piece>>4&0xF], hex[piece&0xF])
		dst = dst[:len(dst)-zeros]
	}
	return dst
}

// compressedPieces returns the bounds of the first longest run of two or more zeros, if there is one.
//
// https://url.spec.whatwg.org/#find-the-ipv6-address-compressed-piece-index
func (a *ipv6Address) compressedPieces() (start, end int) {
	zeros := 0
	for i, piece := range a {
		if zeros++; piece != 0 {
			zeros = 0
		}
		if zeros > max(end-start, 1) {
			start, end = i+1-zeros, i+1
		}
	}
	return start, end
}
