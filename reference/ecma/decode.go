package ecma

import (
	"math/bits"
	"strings"
	"unicode/utf8"

	"github.com/urlspec/urlspec/reference/internal/byteclass"
	"github.com/urlspec/urlspec/reference/internal/percent"
	"github.com/urlspec/urlspec/reference/internal/wtf8"
)

const escapeLen = len("%XX")

var preservedInURI = byteclass.Of(reserved)

// DecodeURI decodes the escapes in s as UTF-8, but leaves those of
// ;/?:@&=+$,# as they are written. A malformed escape is a [*URIError].
//
// https://tc39.es/ecma262/#sec-decodeuri-encodeduri
func DecodeURI(s string) (string, error) { return decode(s, preservedInURI) }

// DecodeURIComponent decodes all the escapes in s as UTF-8; "+" stays. A
// malformed escape is a [*URIError].
//
// https://tc39.es/ecma262/#sec-decodeuricomponent-encodeduricomponent
func DecodeURIComponent(s string) (string, error) { return decode(s, &percent.NoBytes) }

// https://tc39.es/ecma262/#sec-decode
func decode(s string, preserved *byteclass.Class) (string, error) {
	s = wtf8.Normalize(s)
	start := strings.IndexByte(s, '%')
	if start < 0 {
		return s, nil
	}
	out := append(make([]byte, 0, len(s)), s[:start]...)
	for rest := s[start:]; rest != ""; {
		var cause Cause
		out, rest = percent.AppendDecodedASCII(out, rest, preserved)
		if out, rest, cause = appendDecodedUTF8(out, rest); cause != "" {
			return "", newURIError(cause, s[:len(s)-len(rest)])
		}
	}
	return percent.AsString(out), nil
}

// appendDecodedUTF8 decodes the escaped code points at the start of s, up to
// the first ASCII one. If one is faulty, the rest starts with it.
func appendDecodedUTF8(dst []byte, s string) (_ []byte, rest string, _ Cause) {
	i := 0
	for i < len(s) && s[i] == '%' {
		lead, ok := percent.ByteAt(s, i)
		if !ok {
			return nil, s[i:], ErrMalformedEscape
		}
		if lead < utf8.RuneSelf {
			break
		}
		size := bits.LeadingZeros8(^lead)
		r, end := rune(lead&(0x7F>>size)), i+size*escapeLen
		dst = append(dst, lead)
		for j := i + escapeLen; j < end; j += escapeLen {
			b, ok := percent.ByteAt(s, j)
			if !ok || utf8.RuneStart(b) {
				return nil, s[i:], ErrInvalidUTF8
			}
			dst, r = append(dst, b), r<<6|rune(b&0x3F)
		}
		// RuneLen is less for an overlong form, and -1 for a surrogate or above U+10FFFF.
		if size == 1 || utf8.RuneLen(r) != size {
			return nil, s[i:], ErrInvalidUTF8
		}
		i = end
	}
	return dst, s[i:], ""
}
