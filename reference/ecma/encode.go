package ecma

import (
	"unicode/utf16"

	"github.com/urlspec/urlspec/reference/internal/byteclass"
	"github.com/urlspec/urlspec/reference/internal/percent"
	"github.com/urlspec/urlspec/reference/internal/wtf8"
)

const (
	wordCharacters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"
	reserved       = ";/?:@&=+$,#"
)

var (
	keptInComponent = byteclass.Of(wordCharacters + "-.!~*'()")
	keptInURI       = keptInComponent.With(reserved)
)

// EncodeURI percent-encodes the UTF-8 of everything in s but letters, digits,
// _-.!~*'() and ;/?:@&=+$,#. A lone surrogate is a [*URIError].
//
// https://tc39.es/ecma262/#sec-encodeuri-uri
func EncodeURI(s string) (string, error) { return encode(s, &keptInURI) }

// EncodeURIComponent percent-encodes the UTF-8 of everything in s but letters,
// digits and _-.!~*'(). A lone surrogate is a [*URIError].
//
// https://tc39.es/ecma262/#sec-encodeuricomponent-uricomponent
func EncodeURIComponent(s string) (string, error) { return encode(s, &keptInComponent) }

// https://tc39.es/ecma262/#sec-encode
func encode(s string, unescaped *byteclass.Class) (string, error) {
	if !wtf8.IsUTF8(s) {
		s = wtf8.Normalize(s)
		if at, found := indexSurrogate(s); found {
			return "", newURIError(ErrLoneSurrogate, s[:at])
		}
	}
	return percent.Encode(s, unescaped), nil
}

// indexSurrogate returns the offset in bytes of the first surrogate in s.
func indexSurrogate(s string) (offset int, found bool) {
	for offset < len(s) {
		r, size := wtf8.DecodeRune(s[offset:])
		if utf16.IsSurrogate(r) {
			return offset, true
		}
		offset += size
	}
	return offset, false
}
