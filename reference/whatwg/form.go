package whatwg

import (
	"strings"
	"unicode/utf8"

	"github.com/urlspec/urlspec/reference/internal/percent"
	"github.com/urlspec/urlspec/reference/internal/wtf8"
)

// A Pair is one name and value of a form.
type Pair struct{ Name, Value string }

// plainFormBytes stand for themselves in a name or value.
var plainFormBytes = asciiBytes.Without("&=+%")

// ParseForm parses application/x-www-form-urlencoded text. It cannot fail.
//
// https://url.spec.whatwg.org/#concept-urlencoded-string-parser
func ParseForm(text string) []Pair { return parseForm(wtf8.ToWellFormed(text)) }

// ParseFormBytes is ParseForm for bytes, such as a request body, which are decoded as UTF-8 only
// after they have been percent-decoded.
//
// https://url.spec.whatwg.org/#concept-urlencoded-parser
func ParseFormBytes(body []byte) []Pair { return parseForm(string(body)) }

func parseForm(bytes string) []Pair {
	if bytes == "" {
		return nil
	}
	// Each pair takes a byte and a separator, which bounds the room that a run of "&" can claim.
	separators := strings.Count(bytes, "&")
	pairs := make([]Pair, 0, min(separators+1, len(bytes)-separators))
	d := formDecoder{bytes: bytes}
	for i := 0; i < len(bytes); i++ {
		if bytes[i] == '&' {
			continue
		}
		var pair Pair
		if pair.Name, i = d.field(i, '='); i < len(bytes) && bytes[i] == '=' {
			pair.Value, i = d.field(i+1, '&')
		}
		pairs = append(pairs, pair)
	}
	return pairs
}

// A formDecoder keeps all the names and values that need decoding in one buffer.
type formDecoder struct {
	bytes string
	free  []byte
}

// field decodes the name or value at bytes[start], which ends at "&" or at stop.
func (d *formDecoder) field(start int, stop byte) (text string, end int) {
	s := d.bytes
	end = plainFormBytes.Skip(s, start)
	if end == len(s) || s[end] == '&' || s[end] == stop {
		return s[start:end], end
	}
	if d.free == nil {
		d.free = make([]byte, len(s)-start)
	}
	decoded := d.free
	n, all := copy(decoded, s[start:end]), byte(0)
	for ; end < len(s); end, n = end+1, n+1 {
		c := s[end]
		if !plainFormBytes.Has(c) {
			if b, ok := percent.ByteAt(s, end); ok {
				c, end = b, end+2
			} else if c == '+' {
				c = ' '
			} else if c == '&' || c == stop {
				break
			}
			all |= c
		}
		decoded[n] = c
	}
	text, d.free = percent.AsString(decoded[:n]), decoded[n:]
	if all >= utf8.RuneSelf {
		text = wtf8.DecodeUTF8(text)
	}
	return text, end
}

// SerializeForm returns pairs as application/x-www-form-urlencoded text.
//
// https://url.spec.whatwg.org/#concept-urlencoded-serializer
func SerializeForm(pairs []Pair) string { return SerializeFormIn(nil, pairs) }

// SerializeFormIn is SerializeForm in a legacy encoding. Nil is UTF-8.
func SerializeFormIn(encoding Encoding, pairs []Pair) string {
	size := 0
	for _, pair := range pairs {
		size += len(pair.Name) + len(pair.Value) + len("=&")
	}
	text := make([]byte, 0, size+size/2)
	for i, pair := range pairs {
		if i > 0 {
			text = append(text, '&')
		}
		text = append(appendFormField(text, pair.Name, encoding), '=')
		text = appendFormField(text, pair.Value, encoding)
	}
	return percent.AsString(text)
}

func appendFormField(dst []byte, field string, encoding Encoding) []byte {
	if encoding == nil && FormSet.kept().Skip(field, 0) == len(field) {
		return append(dst, field...)
	}
	return FormSet.appendAfterEncoding(dst, wtf8.ToWellFormed(field), encoding)
}
