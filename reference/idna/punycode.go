package idna

import (
	"slices"
	"strings"
	"unicode"
)

// Punycode (RFC 3492) writes a label's ASCII first, and then how to insert the other code points,
// smallest first. Each insertion is one number, the delta: how many pairs of a code point and a
// place lie between it and the insertion before.

// https://www.rfc-editor.org/rfc/rfc3492#section-5
const (
	base        = 36
	tMin        = 1
	tMax        = 26
	skew        = 38
	damp        = 700
	initialBias = 72
	initialN    = 0x80
	delimiter   = '-'
	digits      = "abcdefghijklmnopqrstuvwxyz0123456789"
)

// maxDelta is where the decoder overflows. RFC 3492 leaves that to the implementation; in a label
// within MaxLabelLength, only a code point above every valid one needs as much.
const maxDelta = 1<<31 - 1

// threshold returns the value below which the digit at position k ends a number.
func threshold(k, bias int) uint32 { return uint32(min(max(k-bias, tMin), tMax)) }

// https://www.rfc-editor.org/rfc/rfc3492#section-6.1
func adapt(delta, length uint32, first bool) (bias int) {
	if first {
		delta /= damp
	} else {
		delta /= 2
	}
	delta += delta / length
	for delta > (base-tMin)*tMax/2 {
		delta /= base - tMin
		bias += base
	}
	return bias + int((base-tMin+1)*delta/(delta+skew))
}

// An insertion is a code point above the 32 bits of the place where the decoder is to put it.
type insertion uint64

// appendPunycode encodes a label. Where the RFC scans the label once for each distinct code point,
// it sorts the label once: a code point's place is the number of those before it that are not larger.
//
// https://www.rfc-editor.org/rfc/rfc3492#section-6.3
func appendPunycode(dst []byte, chars []char) []byte {
	var room [maxDNSLabel]insertion
	insertions := room[:0]
	var length uint32
	for _, c := range chars {
		if c.rune() < initialN {
			dst = append(dst, byte(c.rune()))
			length++
			continue
		}
		rank, _ := slices.BinarySearch(insertions, insertion(c.rune()+1)<<32)
		insertions = append(insertions, 0)
		copy(insertions[rank+1:], insertions[rank:])
		insertions[rank] = insertion(c.rune())<<32 | insertion(length+uint32(rank))
	}
	if length > 0 {
		dst = append(dst, delimiter)
	}
	n, i, bias := uint32(initialN), uint32(0), initialBias
	for done, next := range insertions {
		length++
		m, place := uint32(next>>32), uint32(next)
		delta := (m-n)*length + place - i
		dst = appendDelta(dst, delta, bias)
		n, i, bias = m, place+1, adapt(delta, length, done == 0)
	}
	return dst
}

func appendDelta(dst []byte, q uint32, bias int) []byte {
	for k := base; ; k += base {
		t := threshold(k, bias)
		if q < t {
			return append(dst, digits[q])
		}
		dst = append(dst, digits[t+(q-t)%(base-t)])
		q = (q - t) / (base - t)
	}
}

// decodePunycode decodes lower-case ASCII into the empty slice dst.
//
// https://www.rfc-editor.org/rfc/rfc3492#section-6.2
func decodePunycode(dst, input []char) (_ []char, ok bool) {
	for end := len(input) - 1; end > 0; end-- {
		if input[end].rune() == delimiter {
			dst, input = append(dst, input[:end]...), input[end+1:]
			break
		}
	}
	n, i, bias := uint32(initialN), uint32(0), initialBias
	for first := true; len(input) > 0; first = false {
		var delta uint32
		if delta, input, ok = cutDelta(input, bias); !ok {
			return nil, false
		}
		length := uint32(len(dst) + 1)
		n, i = n+(i+delta)/length, (i+delta)%length
		if n > unicode.MaxRune {
			return nil, false
		}
		dst = slices.Insert(dst, int(i), charOf(rune(n)))
		i, bias = i+1, adapt(delta, length, first)
	}
	return dst, true
}

// cutDelta reads the number at the start of input.
func cutDelta(input []char, bias int) (delta uint32, rest []char, ok bool) {
	sum, weight := int64(0), int64(1)
	for i, c := range input {
		digit := int64(strings.IndexByte(digits, byte(c.rune())))
		sum += digit * weight
		if digit < 0 || sum > maxDelta {
			break
		}
		t := int64(threshold((i+1)*base, bias))
		if digit < t {
			return uint32(sum), input[i+1:], true
		}
		weight *= base - t
	}
	return 0, nil, false
}
