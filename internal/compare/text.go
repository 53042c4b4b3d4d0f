package compare

import (
	"fmt"
	"strings"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/cause"
	"github.com/urlspec/urlspec/internal/report"
	"github.com/urlspec/urlspec/internal/terminal"
)

// detailed is how many causes of one relation are shown in full, unless all are asked for.
const detailed = 8

// Text writes the report for a person.
func (r *Report) Text(style terminal.Style, all bool) []byte {
	page := &cause.Page{Style: style}
	shown := 0
	for i, c := range r.Causes {
		if shown++; i == 0 || c.Relation != r.Causes[i-1].Relation {
			page.Section(strings.ToUpper(string(c.Relation[:1])) + string(c.Relation[1:]))
			shown = 1
		}
		page.Heading(c.Count, c.Subject+": "+c.Title)
		if shown > detailed && !all {
			page.Line("input", c.Forms[0].Minimal.input())
		} else {
			r.writeForms(page, c.Forms, all)
		}
		page.Blank()
	}
	page.Prose(r.Notes...)
	page.Verdict(r.headline(), r.Summary.Disagreed == 0 && r.Stopped == "")
	return page.Bytes()
}

func (r *Report) writeForms(page *cause.Page, forms []Form, all bool) {
	page.Forms(len(forms), all, func(i int) string { return forms[i].Minimal.input() }, func(i int) {
		minimal, first := forms[i].Minimal, forms[i].First
		page.Line("input", minimal.input())
		for n, answer := range minimal.Answers {
			judgement := "; " + answer.judgement()
			room := max(page.Room()/3, page.Room()-terminal.Width(judgement))
			page.Line(r.Names[n], terminal.Clip(terminal.Escape(answer.describe(minimal.Field)), room)+judgement)
		}
		if strings.HasPrefix(first.From, "line ") {
			page.Line("as in", first.From+": "+first.input())
		}
	})
}

func (e Example) input() string { return (&report.Failure{Op: e.Op, Input: e.Input}).InputText() }

func (a Answer) describe(field string) string {
	switch {
	case field != "":
		return field + " " + terminal.Quote(a.Value)
	case a.Outcome == conformance.Answered:
		return "accepts"
	case a.Outcome == conformance.Rejected:
		return "rejects"
	}
	return string(a.Outcome) + ": " + a.Reason
}

func (a Answer) judgement() string {
	switch {
	case a.Verdict == verdicts[conformance.Unsupported]:
		return "left open by " + a.Standard
	case a.Expected == nil:
		return "right under " + a.Standard
	case a.Expected.Rejected:
		return "wrong under " + a.Standard + ", which rejects it"
	case len(a.differences) == 0:
		return "wrong under " + a.Standard + ", which accepts it"
	}
	d := cause.Foremost(a.differences)
	return fmt.Sprintf("wrong under %s, which gives %s %s", a.Standard, d.Field, terminal.Quote(d.Want))
}

func (r *Report) headline() string {
	s := r.Summary
	text := fmt.Sprintf("%s and %s disagree on %s of %s", cause.Name(&r.Implementations[0]), cause.Name(&r.Implementations[1]),
		terminal.Number(s.Disagreed), terminal.Count(s.Inputs, "input"))
	if s.Disagreed > 0 {
		text += fmt.Sprintf(", for %s; on %s about the host", terminal.Count(len(r.Causes), "cause"), terminal.Number(s.DifferentHosts))
	}
	if s.Spelling > 0 {
		text += ". Only spelt differently: " + terminal.Number(s.Spelling)
	}
	if s.Unsupported > 0 {
		text += ". Not compared: " + terminal.Number(s.Unsupported)
	}
	return text + "."
}
