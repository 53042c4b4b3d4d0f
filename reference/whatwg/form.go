package whatwg

import (
	"strings"

	"github.com/urlspec/urlspec/reference/internal/byteclass"
	"github.com/urlspec/urlspec/reference/internal/percent"
	"github.com/urlspec/urlspec/reference/internal/wtf8"
)

// A Pair is one name and value of a form.
type Pair struct{ Name, Value string }

var (
	formNameBytes  = byteclass.AllBut("&=")
	formValueBytes = byteclass.AllBut("&")
	// plainFormBytes stand for themselves in a name or value.
	plainFormBytes = asciiBytes.Without("&=+%")
)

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
		if pair.Name, i = d.field(i, formNameBytes); i < len(bytes) && bytes[i] == '=' {
			pair.Value, i = d.field(i+1, formValueBytes)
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

// field decodes the name or value at bytes[start], which is a run of within.
func (d *formDecoder) field(start int, within *byteclass.Class) (text string, end int) {
	end = plainFormBytes.Skip(d.bytes, start)
	if end == len(d.bytes) || !within.Has(d.bytes[end]) {
		return d.bytes[start:end], end
	}
	if d.free == nil {
		d.free = make([]byte, 0, len(d.bytes)-start)
	}
	end = within.Skip(d.bytes, end)
	decoded := d.free
	for rest, more := d.bytes[start:end], true; more; {
		var word string
		word, rest, more = strings.Cut(rest, "+")
		if decoded = percent.AppendDecoded(decoded, word); more {
			decoded = append(decoded, ' ')
		}
	}
	d.free = decoded[len(decoded):]
	return wtf8.DecodeUTF8(percent.AsString(decoded)), end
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
		text = append(appendAfterEncoding(text, pair.Name, encoding, formBytesAndSpace), '=')
		text = appendAfterEncoding(text, pair.Value, encoding, formBytesAndSpace)
	}
	return spacesToPluses(text)
}
