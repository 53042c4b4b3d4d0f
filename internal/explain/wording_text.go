package explain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/terminal"
)

// mostCodePoints is how many code points get a row.
const mostCodePoints = 40

// A measure is an output field, with the label of its row.
type measure struct{ field, label string }

var measures = []measure{
	{"length", "code units (length)"}, {"codePoints", "code points"},
	{"utf8Bytes", "UTF-8 bytes"}, {"graphemes", "graphemes"},
}

func (t *Text) sections() []Section {
	lengths := Section{Title: "String"}
	var counts Table
	counts.add("text", t.Input)
	for _, m := range measures {
		counts.add(m.label, t.Lengths[m.field])
	}
	lengths.table(counts)
	if !t.WellFormed {
		lengths.note(Note{
			Lead: "Not well-formed", Tone: warning,
			Text: "it has a lone surrogate, which UTF-8 cannot express. TextEncoder, forms and URLs write U+FFFD for it",
		})
	}
	sections := []Section{lengths, conversions("Encoded", t.Encoders)}
	if slices.ContainsFunc(t.Decoders, func(c Conversion) bool { return c.Result == nil || *c.Result != t.Input }) {
		sections = append(sections, conversions("Decoded", t.Decoders))
	}
	return append(sections, t.codePoints())
}

func conversions(title string, all []Conversion) Section {
	s := Section{Title: title}
	var t Table
	for _, c := range all {
		if c.Result == nil {
			t.add(c.Name, remark(c.Error))
		} else {
			t.add(c.Name, *c.Result)
		}
	}
	s.table(t)
	return s
}

func (t *Text) codePoints() Section {
	s := Section{Title: "Code points, by grapheme"}
	table := Table{Head: []string{"", "text", "point", "UTF-16", "UTF-8"}}
	for i, point := range t.CodePoints[:min(len(t.CodePoints), mostCodePoints)] {
		number := ""
		if i == 0 || t.CodePoints[i-1].Grapheme != point.Grapheme {
			number = strconv.Itoa(point.Grapheme + 1)
		}
		var character any = conformance.FromCodePoints(point.CodePoint)
		if point.CodePoint == ' ' {
			character = remark("space")
		} else if cell(character)[0].standIn {
			character = remark("-") // Its escape would only repeat the next column.
		}
		table.add(number, character, fmt.Sprintf("%U", point.CodePoint), hex("%04X", point.UTF16), hex("%02X", point.UTF8))
	}
	s.table(table)
	if rest := len(t.CodePoints) - mostCodePoints; rest > 0 {
		s.note(Note{Tone: aside, Text: "… and " + terminal.Number(rest) + " more"})
	}
	return s
}

func hex[Unit any](format string, units []Unit) any {
	if len(units) == 0 {
		return nil
	}
	return strings.Trim(fmt.Sprintf(format, units), "[]")
}
