package generate

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode/utf16"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/reference/idna"
)

// A symbol is literal text, or the name of a rule and how often it is expanded.
type symbol struct {
	text, rule  string
	least, most int
}

var (
	ruleReference = regexp.MustCompile(`\{(\w+)([?*+]?)\}`)
	repetitions   = map[string][2]int{"": {1, 1}, "?": {0, 1}, "*": {0, 3}, "+": {1, 4}}
	notation      = strings.NewReplacer("∅", "", "␣", " ")
)

var compiled = sync.OnceValue(func() map[string][][]symbol {
	rules := map[string][][]symbol{}
	for name, alternatives := range grammar {
		for alternative := range strings.SplitSeq(alternatives, " ") {
			rules[name] = append(rules[name], compile(notation.Replace(alternative)))
		}
	}
	return rules
})

func compile(alternative string) []symbol {
	var symbols []symbol
	references := ruleReference.FindAllStringSubmatch(alternative, -1)
	for i, text := range ruleReference.Split(alternative, -1) {
		if text != "" {
			symbols = append(symbols, symbol{text: text})
		}
		if i < len(references) {
			times := repetitions[references[i][2]]
			symbols = append(symbols, symbol{rule: references[i][1], least: times[0], most: times[1]})
		}
	}
	return symbols
}

// text expands a rule of the grammar.
func (s *source) text(rule string) string { return joined(string(s.expand(nil, rule))) }

// joined makes one code point of two surrogates that have come to stand side by side.
func joined(text string) string {
	if conformance.HasLoneSurrogate(text) {
		return conformance.FromCodePoints(conformance.CodePoints(text)...)
	}
	return text
}

func (s *source) expand(text []byte, rule string) []byte {
	alternatives, written := compiled()[rule]
	if !written {
		return append(text, s.computed(rule)...)
	}
	for _, next := range pick(s.Rand, alternatives) {
		text = append(text, next.text...)
		for range next.least + s.IntN(next.most-next.least+1) {
			text = s.expand(text, next.rule)
		}
	}
	return text
}

// computed expands the rules that a list of alternatives cannot express.
func (s *source) computed(rule string) string {
	switch rule {
	case "ascii":
		return string(rune(s.IntN(0x80)))
	case "triplet":
		return fmt.Sprintf(pick(s.Rand, []string{"%%%02X", "%%%02X", "%%%02x"}), s.IntN(0x80<<s.IntN(2)))
	case "codePoint":
		return s.codePoint()
	case "surrogate":
		if !s.utf16 {
			return "\uFFFD"
		}
		return conformance.FromCodePoints(pick(s.Rand, []rune{0xD800, 0xD83D, 0xDBFF, 0xDC00, 0xDE00, 0xDFFF}))
	case "encoded":
		return percentEncoded(s.text("unicode"))
	case "punycode":
		// With no optional check, labels that a host may not have are encoded too.
		label, _ := idna.ToASCII(s.text("idnLabel"), idna.Options{})
		return label
	case "number":
		return s.number()
	case "block":
		// Ends just before, at or after the edge of a block, a DNS label or a DNS name.
		return strings.Repeat("a", pick(s.Rand, []int{8, 16, 16, 32, 32, 64, 64, 128, 254})-3+s.IntN(6))
	}
	panic("generate: the grammar has no rule " + rule)
}

// codePoint favours the low ranges, where scripts and their special cases are dense.
func (s *source) codePoint() string {
	point := 0x80 + s.Int32N(pick(s.Rand, []rune{0x180, 0x800, 0x3400, 0x10000, 0x20000, 0x110000})-0x80)
	if utf16.IsSurrogate(point) {
		return s.computed("surrogate")
	}
	return string(point)
}

// number is next to a limit of an address or port, in any radix that IPv4 hosts may have.
func (s *source) number() string {
	limit := pick(s.Rand, []uint64{1, 1, 8, 10, 100, 1 << 7, 1 << 8, 1 << 8, 1 << 16, 1 << 24, 1 << 31, 1 << 32, 1 << 63})
	format := pick(s.Rand, []string{"%d", "%d", "%d", "%d", "0%o", "0x%x", "0X%X", "0%d", "0x000000000%x", "000000000000%o"})
	return fmt.Sprintf(format, limit-1+s.Uint64N(3))
}

func percentEncoded(text string) string {
	var encoded []byte
	for _, b := range []byte(text) {
		encoded = fmt.Appendf(encoded, "%%%02X", b)
	}
	return string(encoded)
}
