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
		value, end := parseIPv6Piece(s, i)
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

// parseIPv6Piece reads up to four hex digits at s[i].
func parseIPv6Piece(s string, i int) (value uint16, end int) {
	for end = i; end < min(i+4, len(s)); end++ {
		digit := percent.HexValue(s[end])
		if digit > 0xF {
			break
		}
		value = value<<4 | uint16(digit)
	}
	return value, end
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
		for shift := (bits.Len16(piece|1) - 1) &^ 3; shift >= 0; shift -= 4 {
			dst = append(dst, "0123456789abcdef"[piece>>shift&0xF])
		}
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
		} else if zeros > max(end-start, 1) {
			start, end = i+1-zeros, i+1
		}
	}
	return start, end
}
