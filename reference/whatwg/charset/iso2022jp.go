package charset

import (
	"unicode/utf8"

	"github.com/urlspec/urlspec/reference/whatwg"
)

// https://encoding.spec.whatwg.org/#iso-2022-jp-encoder
type iso2022JP struct{}

func (iso2022JP) NewEncoder() whatwg.Encoder { return &iso2022JPEncoder{ascii} }

// A state is the character set in use. Its value is the escape sequence that selects it.
type state string

const (
	ascii   state = "\x1B(B"
	roman   state = "\x1B(J" // ASCII, with ¥ for \ and ‾ for ~
	jis0208 state = "\x1B$B"
)

// fullWidthKatakana stands in for U+FF61 to U+FF9F, which the encoding lacks.
//
// https://encoding.spec.whatwg.org/#index-iso-2022-jp-katakana
var fullWidthKatakana = []rune("。「」、・ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン゛゜")

type iso2022JPEncoder struct{ state state }

func (e *iso2022JPEncoder) EncodeOrFail(dst []byte, text string) (_ []byte, rest string, unmappable rune) {
	for i, r := range text {
		if dst, unmappable = e.appendRune(dst, r); unmappable != finished {
			return dst, text[i+utf8.RuneLen(r):], unmappable
		}
	}
	return e.shift(dst, ascii), "", finished
}

func (e *iso2022JPEncoder) appendRune(dst []byte, r rune) (_ []byte, unmappable rune) {
	switch {
	case r == 0x0E || r == 0x0F || r == 0x1B: // could forge a change of state
		return e.leaveJIS0208(dst), utf8.RuneError
	case r == '\\' || r == '~':
		return append(e.shift(dst, ascii), byte(r)), finished
	case r < utf8.RuneSelf:
		return append(e.leaveJIS0208(dst), byte(r)), finished
	case '｡' <= r && r <= 'ﾟ':
		r = fullWidthKatakana[r-'｡']
	}
	// EUC-JP has the same codes: one byte for ¥ and ‾, and those of JIS X 0208 with the high bits set.
	switch euc, _ := eucJP(nil, r); len(euc) {
	case 1:
		return append(e.shift(dst, roman), euc[0]), finished
	case 2:
		return append(e.shift(dst, jis0208), euc[0]&0x7F, euc[1]&0x7F), finished
	}
	return e.leaveJIS0208(dst), r
}

func (e *iso2022JPEncoder) shift(dst []byte, next state) []byte {
	if e.state == next {
		return dst
	}
	e.state = next
	return append(dst, next...)
}

// leaveJIS0208 prepares for a character that ASCII and Roman share.
func (e *iso2022JPEncoder) leaveJIS0208(dst []byte) []byte {
	if e.state == jis0208 {
		return e.shift(dst, ascii)
	}
	return dst
}
