package rfc3986

import (
	"strings"
	"unicode/utf8"

	"github.com/urlspec/urlspec/reference/internal/percent"
)

// admitsInIRI reports whether r is among the characters that RFC 3987 adds to c.
//
// https://www.rfc-editor.org/rfc/rfc3987#section-2.2
func (c Component) admitsInIRI(r rune) bool { return isUCSChar(r) || c == Query && isIPrivate(r) }

// skipNonASCII stops at ill-formed UTF-8 too: it decodes as U+FFFD, which no component admits.
func skipNonASCII(s string, i int, c Component) int {
	for length, r := range s[i:] {
		if !c.admitsInIRI(r) {
			return i + length
		}
	}
	return len(s)
}

// ToURI maps an IRI to a URI by percent-encoding the UTF-8 of each non-ASCII character, in the
// host too. It does not apply Unicode normalization. A URI maps to itself.
//
// https://www.rfc-editor.org/rfc/rfc3987#section-3.1
func (u URI) ToURI() URI {
	u.rewrite(toURI)
	return u
}

// ToIRI decodes each percent-encoded character that an IRI can show without changing its meaning:
// unreserved ones, and well-formed UTF-8 that the grammar admits in that place, except for the
// bidirectional formatting characters. Other triplets stay as written, and so does Punycode.
// The result may hold invisible or look-alike characters (RFC 3987 §6.1).
//
// https://www.rfc-editor.org/rfc/rfc3987#section-3.2
func (u URI) ToIRI() URI {
	u.rewrite(toIRI)
	return u
}

func appendDecodedForIRI(dst []byte, piece string, c Component) []byte {
	for {
		next := strings.IndexByte(piece, '%')
		if next < 0 {
			return append(dst, piece...)
		}
		dst, piece = append(dst, piece[:next]...), piece[next:]
		if r := encodedRune(piece); c.admitsInIRI(r) && !isBidiFormatting(r) || among(unreserved, r) {
			dst, piece = utf8.AppendRune(dst, r), piece[len("%XX")*utf8.RuneLen(r):]
		} else {
			dst, piece = append(dst, '%'), piece[1:]
		}
	}
}

// encodedRune returns the character whose percent-encoded UTF-8 starts s, or U+FFFD.
func encodedRune(s string) rune {
	octets := make([]byte, 0, utf8.UTFMax)
	for !utf8.FullRune(octets) {
		b, ok := percent.ByteAt(s, len("%XX")*len(octets))
		if !ok {
			break
		}
		octets = append(octets, b)
	}
	r, _ := utf8.DecodeRune(octets)
	return r
}

// isBidiFormatting reports whether r is LRM, RLM, LRE, RLE, PDF, LRO or RLO.
//
// https://www.rfc-editor.org/rfc/rfc3987#section-4.1
func isBidiFormatting(r rune) bool { return r == 0x200E || r == 0x200F || 0x202A <= r && r <= 0x202E }
