package charset

import (
	"maps"
	"sync"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/traditionalchinese"
)

// singleBytes holds the single-byte encodings that have been asked for, by their x/text encoding.
var singleBytes sync.Map

// https://encoding.spec.whatwg.org/#single-byte-encoder
// https://encoding.spec.whatwg.org/#x-user-defined-encoder
func singleByte(e encoding.Encoding) stateless {
	shared, _ := singleBytes.LoadOrStore(e, indexed(func() index {
		x := index{}.add(e, 0x80, 0xFF)
		// Where x/text leaves a byte below 0xA0 unassigned, the standard has the C1 control.
		for c := code(0x80); c < 0xA0; c++ {
			if len(index{}.add(e, c, c)) == 0 {
				x[rune(c)] = c
			}
		}
		return x
	}))
	return shared.(stateless)
}

// https://encoding.spec.whatwg.org/#euc-kr-encoder
var eucKR = indexed(func() index { return index{}.add(korean.EUCKR, 0x8141, 0xFDFE) })

// Codes below 0xA140 are Hong Kong extensions, which are decoded but never written. Six code
// points that Big5 has twice get their last code.
//
// https://encoding.spec.whatwg.org/#index-big5-pointer
var big5 = indexed(func() index {
	x := index{'═': 0xF9F9, '╞': 0xF9E9, '╡': 0xF9EB, '╪': 0xF9EA, '十': 0xA451, '卅': 0xA4CA}
	return x.add(traditionalchinese.Big5, 0xA140, 0xFEFE)
})

// japaneseIndex adds the yen sign, overline and minus sign, which Japanese encoders write as
// their look-alikes.
func japaneseIndex(x index) index {
	maps.Copy(x, index{'¥': '\\', '‾': '~', '−': x['－']})
	return x
}

// https://encoding.spec.whatwg.org/#euc-jp-encoder
var eucJP = indexed(func() index { return japaneseIndex(index{}.add(japanese.EUCJP, 0x8EA1, 0xFCFE)) })

// The leading bytes 0xED to 0xEF repeat characters that have later codes, and 0xF0 to 0xF9 are
// for private use. Neither are written.
//
// https://encoding.spec.whatwg.org/#shift_jis-encoder
var shiftJIS = indexed(func() index {
	e := japanese.ShiftJIS
	return japaneseIndex(index{}.add(e, 0x80, 0xDF).add(e, 0x8140, 0xEAA4).add(e, 0xFA40, 0xFC4B))
})
