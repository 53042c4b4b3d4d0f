package whatwg

import (
	"math"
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
	// formSyntaxBytes have a meaning in a form, so their escapes are decoded last.
	formSyntaxBytes = byteclass.Of("&=+%")
	plainFormBytes  = asciiBytes.Without("+%")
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
	text := decodeAllButSyntax(bytes)
	// Each pair takes a byte that is no separator, which bounds the room that a run of "&" can claim.
	separators := formValueBytes.CountOutside(text)
	pairs := make([]Pair, 0, min(separators+1, len(text)-separators))
	for start := 0; start < len(text); {
		end := formValueBytes.Skip(text, start)
		if end > start {
			nameEnd := formNameBytes.Skip(text, start)
			pairs = append(pairs, Pair{text[start:nameEnd], text[min(nameEnd+1, end):end]})
		}
		start = end + 1
	}
	if strings.Contains(text, "%") {
		decodeSyntax(pairs)
	}
	return pairs
}

// decodeAllButSyntax decodes a whole form at once, which is far faster than a field at a time. Every
// "%" in the result starts the escape of one of formSyntaxBytes.
func decodeAllButSyntax(bytes string) string {
	if plainFormBytes.Skip(bytes, 0) == len(bytes) {
		return bytes
	}
	decoded := make([]byte, 0, len(bytes))
	for {
		if decoded, bytes = percent.AppendDecodedUpTo(decoded, bytes, math.MaxUint8, &formSyntaxBytes); bytes == "" {
			return wtf8.DecodeUTF8(replaceByte(decoded, '+', ' '))
		}
		decoded, bytes = append(decoded, "%25"...), bytes[len("%"):]
	}
}

// decodeSyntax decodes the escapes that decodeAllButSyntax left, into a buffer that the fields share.
func decodeSyntax(pairs []Pair) {
	var decoded []byte
	for i := range pairs {
		for _, field := range [...]*string{&pairs[i].Name, &pairs[i].Value} {
			if strings.Contains(*field, "%") {
				start := len(decoded)
				decoded = percent.AppendDecoded(decoded, *field)
				*field = percent.AsString(decoded[start:])
			}
		}
	}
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
		text = append(appendAfterEncoding(text, pair.Name, encoding, &formBytesAndSpace), '=')
		text = appendAfterEncoding(text, pair.Value, encoding, &formBytesAndSpace)
	}
	return replaceByte(text, ' ', '+')
}
