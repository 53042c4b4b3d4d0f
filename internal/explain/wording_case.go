package explain

import (
	"cmp"
	"strings"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/terminal"
)

func (c *Case) sections() []Section {
	rule := Section{Title: "Rule: " + terminal.Escape(cmp.Or(c.Rule, c.Scenario))}
	for _, paragraph := range c.RuleText {
		rule.note(Note{Text: terminal.Escape(paragraph)})
	}
	rule.note(Note{Lead: "Scenario", Text: terminal.Escape(c.Scenario)})
	if c.Why != "" {
		rule.note(Note{Lead: "This case", Text: terminal.Escape(c.Why)})
	}
	if len(c.Tags) > 0 {
		rule.note(Note{Lead: "Tags", Text: terminal.Escape(strings.Join(c.Tags, ", "))})
	}
	rule.note(Note{Lead: "Feature", Text: terminal.Escape(c.Place())})
	for _, cite := range c.Cites {
		rule.note(Note{Link: terminal.Escape(cite)})
	}
	op, err := conformance.Lookup(c.Op)
	if err != nil {
		return []Section{rule}
	}
	input := Section{Title: "Input of " + c.ID}
	var given Table
	given.addFields(op.Input, c.Input)
	input.table(given)
	sections := []Section{rule, input, expectation("Expected", op, c.Expect)}
	for _, other := range c.AlsoAccept {
		sections = append(sections, expectation("Also accepted", op, other))
	}
	for _, old := range c.Outdated {
		sections = append(sections, expectation("Right only before "+terminal.Escape(old.Before), op, old.Expect))
	}
	return sections
}

func expectation(title string, op *conformance.Operation, expect conformance.Expect) Section {
	s := Section{Title: title}
	if expect.Rejected {
		s.note(Note{Lead: "Rejected", Tone: bad, Text: op.Name + " rejects its input if " + op.Rejects})
	}
	var t Table
	t.addFields(op.Output, expect.Output)
	s.table(t)
	return s
}
