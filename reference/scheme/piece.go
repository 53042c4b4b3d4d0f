package scheme

import (
	"strings"
	"unicode/utf8"

	"github.com/urlspec/urlspec/reference/internal/byteclass"
	"github.com/urlspec/urlspec/reference/internal/percent"
)

const alphanumeric = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

// A piece is a stretch of a URI that knows its place, so that an error can point at it.
type piece struct {
	text    string
	offset  int
	present bool
}

// from returns p without its first n bytes.
func (p piece) from(n int) piece { return piece{p.text[n:], p.offset + n, true} }

// end returns the absent piece that follows p.
func (p piece) end() piece { return piece{offset: p.offset + len(p.text)} }

// cut splits p around the first separator. Without one, after is absent.
func (p piece) cut(separator string) (before, after piece) {
	head, _, found := strings.Cut(p.text, separator)
	if !found {
		return p, p.end()
	}
	return piece{head, p.offset, true}, p.from(len(head) + len(separator))
}

// orNil returns the text, or nil if p is absent.
func (p piece) orNil() *string {
	if !p.present {
		return nil
	}
	text := p.text
	return &text
}

func (p piece) fault(part string, cause Cause, want string) error {
	return &Error{Part: part, Offset: p.offset, Cause: cause, Want: want}
}

// only fails at the first byte that is not in allowed.
func (p piece) only(allowed *byteclass.Class, part, want string) error {
	if i := allowed.Skip(p.text, 0); i < len(p.text) {
		return p.from(i).fault(part, ErrCharacter, want)
	}
	return nil
}

// decoded returns the octets that p stands for.
func (p piece) decoded() string {
	if !strings.Contains(p.text, "%") {
		return p.text
	}
	return string(percent.AppendDecoded(make([]byte, 0, len(p.text)), p.text))
}

// decodedText is decoded for a part whose octets must be UTF-8.
func (p piece) decodedText(part string) (string, error) {
	text := p.decoded()
	if !utf8.ValidString(text) {
		return "", p.fault(part, ErrEncoding, "")
	}
	return text, nil
}

// decodedOrNil returns the octets that p stands for, or nil if p is absent.
func (p piece) decodedOrNil() *string {
	p.text = p.decoded()
	return p.orNil()
}
