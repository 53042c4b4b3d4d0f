package conformance

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
)

// AppendJSON appends a value, or Fields, as canonical JSON: no spaces, sorted keys, printable
// ASCII only, and {"utf16":[...]} for a string with a lone surrogate. Case ids are hashes of
// these bytes, so they are spelled out here and not left to a library's choices.
func AppendJSON(dst []byte, value any) []byte {
	switch v := value.(type) {
	case nil:
		return append(dst, "null"...)
	case bool:
		return strconv.AppendBool(dst, v)
	case int:
		return strconv.AppendInt(dst, int64(v), 10)
	case string:
		return appendString(dst, v)
	case []any:
		dst = append(dst, '[')
		for _, item := range v {
			dst = append(AppendJSON(dst, item), ',')
		}
		return closeWith(dst, ']')
	case Fields:
		dst = append(dst, '{')
		names := slices.AppendSeq(make([]string, 0, 16), maps.Keys(v))
		slices.Sort(names)
		for _, name := range names {
			dst = append(appendString(dst, name), ':')
			dst = append(AppendJSON(dst, v[name]), ',')
		}
		return closeWith(dst, '}')
	}
	return AppendJSON(dst, valueOf(value))
}

// MarshalJSON writes f as [AppendJSON] does.
func (f Fields) MarshalJSON() ([]byte, error) { return AppendJSON(nil, f), nil }

func closeWith(dst []byte, bracket byte) []byte {
	if dst[len(dst)-1] == ',' {
		dst = dst[:len(dst)-1]
	}
	return append(dst, bracket)
}

func appendString(dst []byte, s string) []byte {
	if HasLoneSurrogate(s) {
		return AppendJSON(dst, Fields{"utf16": codeUnits(s)})
	}
	dst = append(dst, '"')
	for _, point := range s {
		if ' ' <= point && point <= '~' && point != '"' && point != '\\' {
			dst = append(dst, byte(point))
		} else {
			dst = appendEscape(dst, point)
		}
	}
	return append(dst, '"')
}

func appendEscape(dst []byte, point rune) []byte {
	if i := strings.IndexRune("\"\\\b\f\n\r\t", point); i >= 0 {
		return append(dst, '\\', `"\bfnrt`[i])
	}
	const hex = "0123456789abcdef"
	for _, unit := range utf16.AppendRune(make([]uint16, 0, 2), point) {
		dst = append(dst, '\\', 'u', hex[unit>>12], hex[unit>>8&0xF], hex[unit>>4&0xF], hex[unit&0xF])
	}
	return dst
}
