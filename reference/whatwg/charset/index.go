package charset

import (
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding"

	"github.com/urlspec/urlspec/reference/whatwg"
)

// finished is the code point of the error when there is none.
const finished = -1

// A stateless encoding leaves ASCII as it is, and appends the bytes of any other code point that it has.
type stateless func(dst []byte, r rune) (_ []byte, ok bool)

func (s stateless) NewEncoder() whatwg.Encoder { return s }

func (s stateless) EncodeOrFail(dst []byte, text string) (_ []byte, rest string, unmappable rune) {
	for i, r := range text {
		var ok bool
		if r < utf8.RuneSelf {
			dst = append(dst, byte(r))
		} else if dst, ok = s(dst, r); !ok {
			return dst, text[i+utf8.RuneLen(r):], r
		}
	}
	return dst, "", finished
}

// A code is one byte, or a leading byte above a trailing one. Codes sort as the standard's pointers do.
type code uint16

func (c code) lead() byte { return byte(c >> 8) }

func (c code) append(dst []byte) []byte {
	if c.lead() != 0 {
		dst = append(dst, c.lead())
	}
	return append(dst, byte(c))
}

// An index gives the code of each non-ASCII code point that an encoding has.
type index map[rune]code

// indexed returns the encoding of an index, which is built when it is first needed.
func indexed(build func() index) stateless {
	load := sync.OnceValue(build)
	return func(dst []byte, r rune) ([]byte, bool) {
		c, ok := load()[r]
		if ok {
			dst = c.append(dst)
		}
		return dst, ok
	}
}

// add enters what the codes from first to last decode to. A code point keeps its first code.
//
// https://encoding.spec.whatwg.org/#index-pointer
func (x index) add(e encoding.Encoding, first, last code) index {
	decoder := e.NewDecoder()
	var source, decoded [2 * utf8.UTFMax]byte
	for c := first; c <= last; c++ {
		// These decoders report a bad code as U+FFFD, never as an error.
		n, _, _ := decoder.Transform(decoded[:], c.append(source[:0]), true)
		r, size := utf8.DecodeRune(decoded[:n])
		if _, known := x[r]; !known && size == n && r != utf8.RuneError {
			x[r] = c
		}
	}
	return x
}
