package scheme

import (
	"unicode/utf8"

	"github.com/urlspec/urlspec/reference/internal/byteclass"
	"github.com/urlspec/urlspec/reference/internal/percent"
	"github.com/urlspec/urlspec/reference/rfc3986"
)

// An address is one addr-spec of a mailto URI.
type address struct {
	decoded    string
	domainName piece // empty for a domain literal
}

// addressBytes may be written as they are: those of a path, less "/". That includes "&", ";" and
// "=", by https://www.rfc-editor.org/errata/eid7919.
var addressBytes = byteclass.Of(alphanumeric + "-._~%!$&'()*+,;=:@")

// eachAddress parses the list of addresses before the "?".
func eachAddress(u uri, visit func(address)) error {
	if err := u.forbid(rfc3986.Authority); err != nil {
		return err
	}
	s := addressScanner{u.get(rfc3986.Path)}
	if err := s.rest.only(&addressBytes, "address", "it percent-encoded"); err != nil || s.rest.text == "" {
		return err
	}
	for {
		a, err := s.address()
		if err != nil {
			return err
		}
		visit(a)
		if s.rest.text == "" {
			return nil
		}
		// Unlike the delimiters inside an address, this one belongs to the URI: "%2C" is data.
		if s.rest.text[0] != ',' {
			return s.unexpected("domain", `"," or the end of the addresses`)
		}
		s.rest = s.rest.from(len(","))
	}
}

// An addressScanner reads the grammar of RFC 5322 §3.4.1, less whitespace, comments and obsolete
// forms, from percent-encoded text.
type addressScanner struct{ rest piece }

func (s *addressScanner) address() (a address, err error) {
	start := s.rest
	if err := s.localPart(); err != nil {
		return a, err
	}
	if !s.skipByte('@') {
		return a, s.unexpected("address", `"@" and a domain`)
	}
	if a.domainName, err = s.domain(); err != nil {
		return a, err
	}
	a.decoded, err = s.since(start).decodedText("address")
	return a, err
}

func (s *addressScanner) localPart() error {
	if !s.skipByte('"') {
		return s.dotAtom("local part")
	}
	for !s.skipByte('"') {
		allowed := isVisible
		if s.skipByte('\\') {
			allowed = isQuotable
		}
		if !s.skip(allowed) {
			return s.unexpected("local part", "a visible character or the closing quote")
		}
	}
	return nil
}

func (s *addressScanner) domain() (name piece, err error) {
	if start := s.rest; !s.skipByte('[') {
		err := s.dotAtom("domain")
		return s.since(start), err
	}
	for !s.skipByte(']') {
		if !s.skip(isDtext) {
			return piece{}, s.unexpected("domain", "a visible ASCII character or the closing bracket")
		}
	}
	return piece{}, nil
}

func (s *addressScanner) dotAtom(part string) error {
	for atomIsEmpty := true; ; {
		switch {
		case s.skip(isAtext):
			atomIsEmpty = false
		case atomIsEmpty:
			return s.unexpected(part, "a letter, digit or symbol")
		case s.skipByte('.'):
			atomIsEmpty = true
		default:
			return nil
		}
	}
}

// skip moves past the next octet, encoded or not, if there is one and it is allowed.
func (s *addressScanner) skip(allowed func(byte) bool) bool {
	if s.rest.text == "" {
		return false
	}
	b, width := s.rest.text[0], 1
	if decoded, encoded := percent.ByteAt(s.rest.text, 0); encoded {
		b, width = decoded, len("%XX")
	}
	if !allowed(b) {
		return false
	}
	s.rest = s.rest.from(width)
	return true
}

func (s *addressScanner) skipByte(want byte) bool {
	return s.skip(func(b byte) bool { return b == want })
}

// since returns what has been read since the scanner stood at start.
func (s *addressScanner) since(start piece) piece {
	start.text = start.text[:s.rest.offset-start.offset]
	return start
}

func (s *addressScanner) unexpected(part, want string) error {
	if s.rest.text == "" {
		return s.rest.fault("rest of the "+part, ErrMissing, want)
	}
	return s.rest.fault(part, ErrCharacter, want)
}

var atext = byteclass.Of(alphanumeric + "!#$%&'*+-/=?^_`{|}~")

// RFC 6068 §2 adds non-ASCII characters to local parts and domain names, but not to domain literals.
func isAtext(b byte) bool    { return atext.Has(b) || b >= utf8.RuneSelf }
func isVisible(b byte) bool  { return b > ' ' && b != 0x7F }
func isQuotable(b byte) bool { return isVisible(b) || b == ' ' || b == '\t' }
func isDtext(b byte) bool    { return '!' <= b && b <= '~' && b != '[' && b != '\\' }
