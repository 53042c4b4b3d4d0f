package scheme

import (
	"cmp"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/reference/internal/byteclass"
	"github.com/urlspec/urlspec/reference/rfc3986"
)

// Mailto holds the parts of a mailto URI, decoded to UTF-8.
type Mailto struct {
	// To holds the addresses before the "?". A quoted local part keeps its quotes and backslashes.
	To []string
	// Headers holds every header field in order, "to" and "body" among them. They are untrusted:
	// any may hold a line break, and a mail client must ignore some (RFC 6068 §3 and §4).
	Headers []Header
}

// A Header is one header field of a mailto URI. Its name ignores case.
type Header struct{ Name, Value string }

var qchar = byteclass.Of(alphanumeric + "-._~%!$'()*+,;:@")

// ParseMailto parses a mailto URI. A "+" is not a space, and a fragment is ignored.
//
// https://www.rfc-editor.org/rfc/rfc6068#section-2
func ParseMailto(text string) (Mailto, error) {
	u, err := parse(text, "mailto")
	if err != nil {
		return Mailto{}, err
	}
	var m Mailto
	if err := eachAddress(u, func(a address) { m.To = append(m.To, a.decoded) }); err != nil {
		return Mailto{}, err
	}
	rest := u.get(rfc3986.Query)
	m.Headers = slices.Grow(m.Headers, strings.Count(rest.text, "="))
	for rest.present {
		var field piece
		field, rest = rest.cut("&")
		header, err := parseHeader(field)
		if err != nil {
			return Mailto{}, err
		}
		m.Headers = append(m.Headers, header)
	}
	return m, nil
}

func parseHeader(field piece) (Header, error) {
	name, value := field.cut("=")
	if !value.present {
		return Header{}, value.fault("header value", ErrMissing, `"="`)
	}
	decodedName, nameErr := decodeQchars(name, "header name")
	decodedValue, valueErr := decodeQchars(value, "header value")
	return Header{decodedName, decodedValue}, cmp.Or(nameErr, valueErr)
}

func decodeQchars(p piece, part string) (string, error) {
	if err := p.only(&qchar, part, "it percent-encoded"); err != nil {
		return "", err
	}
	return p.decodedText(part)
}

// normalizeMailto lower-cases domain names, which ignore case as local parts do not.
func normalizeMailto(u uri) (string, error) {
	// Checked first as written, so that an error points into the caller's text.
	if err := eachAddress(u, func(address) {}); err != nil {
		return "", err
	}
	u = u.normalized()
	normal := []byte(u.String())
	err := eachAddress(u, func(a address) {
		copy(normal[a.domainName.offset:], upperTriplets(strings.ToLower(a.domainName.text)))
	})
	return string(normal), err
}
