package cause

import (
	"iter"
	"net/url"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"
	"golang.org/x/text/unicode/norm"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/oracle"
)

// tokensOf yields each code point of a text, except that a percent-encoded byte is one token,
// and so are the encoded bytes of one code point.
func tokensOf(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for text != "" {
			size := tokenSize(text)
			if !yield(text[:size]) {
				return
			}
			text = text[size:]
		}
	}
}

func tokenSize(text string) int {
	if text[0] >= utf8.RuneSelf {
		if _, size := utf8.DecodeRuneInString(text); size > 1 {
			return size
		}
		return min(len(text), len("\xED\xA0\x80"))
	}
	var octets []byte
	for rest := text; len(rest) >= 3 && rest[0] == '%' && !utf8.FullRune(octets); rest = rest[3:] {
		octet := decoded(rest[:3])
		if len(octet) != 1 {
			break
		}
		octets = append(octets, octet[0])
	}
	_, size := utf8.DecodeRune(octets)
	return max(1, 3*size)
}

// decoded returns the bytes that a token stands for.
func decoded(token string) string {
	if octets, err := url.PathUnescape(token); err == nil {
		return octets
	}
	return token
}

func isEncoded(token string) bool { return len(token) > 1 && token[0] == '%' }

const filler = "a"

// typical has one member of each class of characters that parsers tend to treat alike.
var typical = []string{
	filler, "1", "0", "A", "/", "\t", "\x01", "é", "😀", "\u05D0", "\u0660", "\u0301", "\u200D", "\u00AD", "ａ", "É",
	"\uFFFD", "\u0378", "\xED\xA0\x80",
}

// weight is lowest for typical tokens, and higher for an encoded one than for what it encodes.
func weight(token string) int {
	const least, atypical, encoded, otherCase = 10, 20, 40, 1
	if isEncoded(token) {
		total := encoded + weight(decoded(token))
		if token != strings.ToUpper(token) {
			total += otherCase
		}
		return total
	}
	if rank := slices.Index(typical, token); rank >= 0 {
		return least + rank
	}
	switch {
	case token == "\xFF":
		return least + atypical
	case "A" < token && token <= "Z":
		return weight(strings.ToLower(token)) + otherCase
	}
	return least + atypical + len(token)
}

// classOf returns the name of a character's class and its typical member. Each ASCII mark is a
// class of its own, so that a fault with one is never taken for a fault with another.
func classOf(character string) (name, member string) {
	point := conformance.CodePoints(character)[0]
	properties, _ := bidi.LookupRune(point)
	switch {
	case len(character) == 1 && character[0] >= utf8.RuneSelf:
		return "byte", "\xFF"
	case point < utf8.RuneSelf:
		return asciiClassOf(character)
	case utf16.IsSurrogate(point):
		return "surrogate", "\xED\xA0\x80"
	case oracle.Unassigned(point):
		return "unassigned", "\u0378"
	case unicode.Is(unicode.Cn, point) && !unicode.Is(unicode.Noncharacter_Code_Point, point):
		return "recent", character
	case unicode.Is(unicode.Join_Control, point):
		return "joiner", "\u200D"
	case unicode.In(point, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
		return "invisible", "\u00AD"
	case unicode.IsMark(point):
		return "mark", "\u0301"
	case properties.Class() == bidi.R || properties.Class() == bidi.AL:
		return "right-to-left", "\u05D0"
	case properties.Class() == bidi.AN:
		return "Arabic digit", "\u0660"
	case !norm.NFKC.IsNormalString(character):
		return "compatibility", "ａ"
	case unicode.IsUpper(point):
		return "non-ASCII capital", "É"
	case !unicode.IsGraphic(point):
		return "not graphic", "\uFFFD"
	case point > 0xFFFF:
		return "supplementary", "😀"
	}
	return "non-ASCII", "é"
}

func asciiClassOf(character string) (name, member string) {
	switch c := rune(character[0]); {
	case unicode.IsLower(c):
		return "letter", filler
	case unicode.IsUpper(c):
		return "capital", "A"
	case unicode.IsDigit(c):
		return "digit", "0"
	case c == '\t' || c == '\n' || c == '\r':
		return "tab or newline", "\t"
	case 0 < c && c < ' ':
		return "control", "\x01"
	case c == '\\':
		return character, "/"
	}
	return character, character
}

// substitutes lists what may stand for a token if the fault does not need that very one.
func substitutes(token string) []string {
	character := decoded(token)
	_, member := classOf(character)
	choices := []string{filler, member, strings.ToLower(strings.ToValidUTF8(character, filler))}
	if member == "0" {
		choices = append(choices, "1")
	}
	if len(character) > 1 {
		choices = append(choices, "é", "😀", "\uFFFD", norm.NFKC.String(character))
	}
	if !isEncoded(token) {
		return choices
	}
	encoded := []string{strings.ToUpper(token)}
	for _, choice := range choices {
		encoded = append(encoded, percentEncoded(choice))
	}
	if utf8.ValidString(character) {
		return append([]string{filler, character}, encoded...)
	}
	return append([]string{filler}, encoded...)
}

func percentEncoded(text string) string {
	const hex = "0123456789ABCDEF"
	var encoded []byte
	for _, b := range []byte(text) {
		encoded = append(encoded, '%', hex[b>>4], hex[b&0xF])
	}
	return string(encoded)
}

// classesIn names the classes of a text's tokens, sorted. A class is marked with "*" if its
// typical member is not what stands there, since then the fault is with some members only.
func classesIn(text string) []string {
	const long = 12
	var names []string
	count := 0
	for token := range tokensOf(text) {
		if count++; token == filler {
			continue
		}
		character := decoded(token)
		name, member := classOf(character)
		if len(character) > 1 && character != member {
			name += "*"
		}
		if isEncoded(token) {
			name = "encoded " + name
		}
		names = append(names, name)
	}
	if count > long {
		names = append(names, "long")
	}
	slices.Sort(names)
	return slices.Compact(names)
}
