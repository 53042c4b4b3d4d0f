package explain

import (
	"slices"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/terminal"
)

// Beside sets the answers of another implementation, such as the visitor's browser, beside those of
// the reference. What differs is found as for any case, with the reference's answer as expected.
func (e *Explanation) Beside(other conformance.Implementation) Section {
	h := other.Handshake()
	c := comparison{other: other, handshake: &h, Table: Table{Head: []string{"", "standard", terminal.Escape(h.Name)}}}
	if e.URL != nil {
		c.addURL(e.URL)
	}
	if e.Text != nil {
		c.addText(e.Text.Input)
	}
	s := Section{Title: "In " + terminal.Escape(h.Name)}
	switch {
	case len(c.Rows) == 0:
		s.note(Note{Lead: "Cannot be compared", Tone: aside, Text: terminal.Escape(c.declined)})
	case slices.ContainsFunc(c.Rows, func(r Row) bool { return r.Differs }):
		s.note(Note{Lead: "Differs", Tone: bad, Text: "the marked rows are not the standard's answers"})
	default:
		s.note(Note{Lead: "Agrees", Tone: good, Text: "every answer is the standard's"})
	}
	s.table(c.Table)
	return s
}

type comparison struct {
	Table
	other     conformance.Implementation
	handshake *conformance.Handshake
	declined  string
}

func (c *comparison) addURL(u *URL) {
	input := conformance.Fields{"url": u.Input}
	if u.Base != nil {
		input["base"] = *u.Base
	}
	if u.Encoding != "" {
		input["encoding"] = u.Encoding
	}
	op, _ := conformance.Lookup("url.parse")
	var rows []measure
	for _, getter := range op.OutputNames() {
		if getter != "origin" || u.URLStandard.definesOrigin() {
			rows = append(rows, measure{getter, getter})
		}
	}
	c.compare(op.Name, input, rows...)
}

func (c *comparison) addText(text string) {
	input := conformance.Fields{"text": text}
	for _, name := range slices.Concat(encoders, decoders) {
		c.compare("js."+name, input, measure{"text", name})
	}
	c.compare("form.serialize", conformance.Fields{"pairs": []any{[]any{"q", text}}}, measure{"text", "URLSearchParams"})
	c.compare("js.length", input, measures...)
}

// compare adds a row for each output, or only for the first unless both have an output.
func (c *comparison) compare(op string, input conformance.Fields, rows ...measure) {
	want := ask(op, input)
	expect := conformance.Expect{Output: want.Output, Rejected: want.Outcome == conformance.Rejected}
	result := conformance.Run(&conformance.Case{Op: op, Input: input, Expect: expect}, c.other, c.handshake)
	if result.Status == conformance.Unsupported {
		c.declined = result.Answer.Reason
		return
	}
	if want.Output == nil || result.Answer.Output == nil {
		first := rows[0]
		c.add(first.label, shown(want, first.field), shown(result.Answer, first.field)).Differs = result.Status == conformance.Failed
		return
	}
	for _, row := range rows {
		if c.handshake.Shows(op, row.field) {
			differs := slices.ContainsFunc(result.Differences, func(d conformance.Difference) bool { return d.Field == row.field })
			c.add(row.label, want.Output[row.field], result.Answer.Output[row.field]).Differs = differs
		}
	}
}

func shown(answer conformance.Answer, field string) any {
	if answer.Output == nil {
		return remark("(" + answer.Outcome + ")")
	}
	return answer.Output[field]
}
