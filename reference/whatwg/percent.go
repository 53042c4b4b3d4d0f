package whatwg

import (
	"bytes"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/urlspec/urlspec/reference/internal/byteclass"
	"github.com/urlspec/urlspec/reference/internal/percent"
	"github.com/urlspec/urlspec/reference/internal/wtf8"
)

// An EncodeSet is a set of code points to percent-encode. Each has the C0 controls and everything
// above "~". Only ComponentSet and FormSet have "%", so only their output always decodes to the input.
//
// https://url.spec.whatwg.org/#percent-encode-set
type EncodeSet uint8

// The percent-encode sets.
const (
	C0ControlSet EncodeSet = iota
	FragmentSet
	QuerySet
	SpecialQuerySet
	PathSet
	UserinfoSet
	ComponentSet
	// FormSet is the application/x-www-form-urlencoded set. It encodes a space as "+".
	FormSet

	encodeSetCount = iota
)

// What each set has beyond the C0 control percent-encode set.
const (
	inFragmentSet     = " \"<>`"
	inQuerySet        = ` "#<>`
	inSpecialQuerySet = inQuerySet + "'"
	inPathSet         = inQuerySet + "?^`{}"
	inUserinfoSet     = inPathSet + `/:;=@[\]|`
	inComponentSet    = inUserinfoSet + "$%&+,"
	inFormSet         = inComponentSet + "!'()~"
)

var keptBytes = [encodeSetCount]byteclass.Class{
	C0ControlSet:    printableBytes,
	FragmentSet:     printableBytes.Without(inFragmentSet),
	QuerySet:        printableBytes.Without(inQuerySet),
	SpecialQuerySet: printableBytes.Without(inSpecialQuerySet),
	PathSet:         printableBytes.Without(inPathSet),
	UserinfoSet:     printableBytes.Without(inUserinfoSet),
	ComponentSet:    printableBytes.Without(inComponentSet),
	FormSet:         printableBytes.Without(inFormSet),
}

// kept returns the bytes that are not in s. A number that names no set counts as FormSet, the largest.
func (s EncodeSet) kept() *byteclass.Class { return &keptBytes[min(s, FormSet)] }

// Contains reports whether r is in s.
func (s EncodeSet) Contains(r rune) bool {
	return uint32(r) >= utf8.RuneSelf || !s.kept().Has(byte(r))
}

// Encode percent-encodes the UTF-8 of the code points of text that are in s.
//
// https://url.spec.whatwg.org/#string-utf-8-percent-encode
func (s EncodeSet) Encode(text string) string {
	if s.kept().Skip(text, 0) == len(text) {
		return text
	}
	return s.EncodeAfter(nil, text)
}

// EncodeAfter is Encode with text in the given encoding, where nil is UTF-8. A code point that the
// encoding lacks is written as a percent-encoded "&#NNN;". The standard uses other encodings only
// with SpecialQuerySet and FormSet.
//
// https://url.spec.whatwg.org/#string-percent-encode-after-encoding
func (s EncodeSet) EncodeAfter(encoding Encoding, text string) string {
	if s == FormSet {
		return replaceByte(appendAfterEncoding(nil, text, encoding, &formBytesAndSpace), ' ', '+')
	}
	return percent.AsString(appendAfterEncoding(nil, text, encoding, s.kept()))
}

// An Encoding is a legacy output encoding. Package charset has those of the Encoding Standard.
type Encoding interface {
	// NewEncoder returns an encoder in its initial state.
	//
	// https://encoding.spec.whatwg.org/#get-an-encoder
	NewEncoder() Encoder
}

// An Encoder encodes one text, and may keep state from one call to the next.
type Encoder interface {
	// EncodeOrFail appends the encoding of text, which is well-formed UTF-8, to dst. If it gets to
	// the end, it returns to its initial state and unmappable is negative. Otherwise it stops after
	// the first code point that it cannot encode: unmappable is the code point of the error, and the
	// next call is given rest, even if that is empty.
	//
	// https://encoding.spec.whatwg.org/#encode-or-fail
	EncodeOrFail(dst []byte, text string) (encoded []byte, rest string, unmappable rune)
}

// formBytesAndSpace lets spaces through, to be replaced with "+" afterwards.
var formBytesAndSpace = FormSet.kept().With(" ")

// replaceByte changes buffer in place, and gives it up as a string.
func replaceByte(buffer []byte, from, to byte) string {
	for rest := buffer; ; {
		i := bytes.IndexByte(rest, from)
		if i < 0 {
			return percent.AsString(buffer)
		}
		rest[i], rest = to, rest[i+1:]
	}
}

func appendAfterEncoding(dst []byte, text string, encoding Encoding, keep *byteclass.Class) []byte {
	text = wtf8.ToWellFormed(text)
	if encoding == nil {
		return percent.AppendEncoded(dst, text, keep)
	}
	encoder := encoding.NewEncoder()
	var encoded []byte
	for {
		var unmappable rune
		encoded, text, unmappable = encoder.EncodeOrFail(encoded[:0], text)
		dst = percent.AppendEncoded(dst, percent.AsString(encoded), keep)
		if unmappable < 0 {
			return dst
		}
		dst = append(strconv.AppendInt(append(dst, "%26%23"...), int64(unmappable), 10), "%3B"...)
	}
}

// PercentDecode returns the bytes that text stands for, which need not be UTF-8. A "%" that two hex
// digits do not follow stays.
//
// https://url.spec.whatwg.org/#string-percent-decode
func PercentDecode(text string) string { return percentDecode(wtf8.ToWellFormed(text)) }

func percentDecode(s string) string {
	if !strings.Contains(s, "%") {
		return s
	}
	return percent.AsString(percent.AppendDecoded(nil, s))
}
