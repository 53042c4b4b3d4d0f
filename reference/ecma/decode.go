package ecma

import (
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
func DecodeURI(s string) (string, error) { return decode(s, &preservedInURI) }

// DecodeURIComponent decodes all the escapes in s as UTF-8; "+" stays. A
// malformed escape is a [*URIError].
//
// https://tc39.es/ecma262/#sec-decodeuricomponent-encodeduricomponent
func DecodeURIComponent(s string) (string, error) { return decode(s, &percent.NoBytes) }

// https://tc39.es/ecma262/#sec-decode
func decode(s string, preserved *byteclass.Class) (string, error) {
	s = wtf8.Normalize(s)
	if everyPercent(s, func(at string) bool {
		b, ok := percent.ByteAt(at, 0)
		return ok && preserved.Has(b)
	}) {
		return s, nil
	}
	octets, rest := percent.AppendDecodedUpTo(make([]byte, 0, len(s)), s, 0xFF, preserved)
	decoded := percent.AsString(octets)
	if rest != "" || !wtf8.IsUTF8(decoded) {
		// There may be no fault after all: a lone surrogate that is not escaped passes through.
		if offset, cause := firstFault(s); cause != "" {
			return "", newURIError(cause, s[:offset])
		}
	}
	return decoded, nil
}

// everyPercent reports whether the text at each "%" of s stays as it is.
func everyPercent(s string, stays func(at string) bool) bool {
	for {
		i := strings.IndexByte(s, '%')
		if i < 0 || !stays(s[i:]) {
			return i < 0
		}
		s = s[i+1:]
	}
}

// firstFault finds the first "%" of s that does not start the escaped UTF-8 of a code point.
func firstFault(s string) (offset int, _ Cause) {
	for offset < len(s) {
		if s[offset] != '%' {
			offset++
			continue
		}
		octets := make([]byte, 0, utf8.UTFMax)
		for !utf8.FullRune(octets) {
			b, ok := percent.ByteAt(s, offset+escapeLen*len(octets))
			if !ok {
				break
			}
			octets = append(octets, b)
		}
		if len(octets) == 0 {
			return offset, ErrMalformedEscape
		}
		if !utf8.Valid(octets) {
			return offset, ErrInvalidUTF8
		}
		offset += escapeLen * len(octets)
	}
	return offset, ""
}
