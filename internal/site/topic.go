package site

import (
	"cmp"
	"slices"
	"strings"

	messages "github.com/cucumber/messages/go/v34"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/terminal"
	"github.com/urlspec/urlspec/steps"
)

// A heading starts a feature, a rule, a scenario or a table of examples.
type heading struct {
	Title                   string
	Tags, Paragraphs, Cites []string
}

// A topic is one feature file.
type topic struct {
	heading
	Path, Link string
	Background []scenario
	Rules      []rule
	Cases      int
	anchors    namer
	// tries holds, by line, the playground's link for the first case there.
	tries map[int]string
}

// A rule is a Rule of Gherkin, or a scenario that is in none.
type rule struct {
	heading
	Anchor    string
	Scenarios []scenario
}

type scenario struct {
	heading
	Steps    []step
	Examples []table
	Try      string
}

type step struct {
	Keyword, Text string
	Table         *table
}

type table struct {
	heading
	Columns []string
	Rows    []tableRow
}

type tableRow struct {
	Cells []string
	Try   string
}

func newHeading(title string, tags []*messages.Tag, description string) heading {
	h := heading{Title: terminal.Escape(title)}
	for _, tag := range tags {
		h.Tags = append(h.Tags, strings.TrimPrefix(tag.Name, "@"))
	}
	h.Paragraphs, h.Cites = steps.Prose(description)
	return h
}

func newTopic(d steps.Document, cases []*conformance.Case, playground bool) *topic {
	t := &topic{
		heading: newHeading(cmp.Or(d.Name, d.Path), d.Tags, d.Description),
		Path:    d.Path, Link: conformance.RulePage(d.Path, ""), anchors: namer{}, tries: map[int]string{},
	}
	ids := map[string]bool{}
	for _, c := range cases {
		if ids[c.ID] = true; playground && t.tries[c.Line] == "" {
			t.tries[c.Line] = tryLink(c.Op, c.Input)
		}
	}
	t.Cases = len(ids)
	for _, child := range d.Children {
		switch {
		case child.Background != nil:
			t.Background = append(t.Background, t.background(child.Background))
		case child.Scenario != nil:
			s := t.scenario(child.Scenario)
			r := rule{heading: s.heading, Anchor: t.anchor(child.Scenario.Name)}
			s.heading = heading{}
			r.Scenarios = []scenario{s}
			t.Rules = append(t.Rules, r)
		default:
			t.Rules = append(t.Rules, t.rule(child.Rule))
		}
	}
	return t
}

func (t *topic) anchor(title string) string {
	return t.anchors.unique(cmp.Or(conformance.Anchor(title), "rule"))
}

// byTitle orders titles without the article that many start with.
func byTitle(a, b string) int {
	key := func(title string) string { return strings.TrimPrefix(strings.ToLower(title), "the ") }
	return cmp.Compare(key(a), key(b))
}

func (t *topic) rule(source *messages.Rule) rule {
	r := rule{heading: newHeading(source.Name, source.Tags, source.Description), Anchor: t.anchor(source.Name)}
	for _, child := range source.Children {
		if child.Background != nil {
			r.Scenarios = append(r.Scenarios, t.background(child.Background))
		} else {
			r.Scenarios = append(r.Scenarios, t.scenario(child.Scenario))
		}
	}
	return r
}

func (t *topic) background(source *messages.Background) scenario {
	return scenario{heading: newHeading(cmp.Or(source.Name, "Before each scenario"), nil, source.Description), Steps: t.steps(source.Steps)}
}

func (t *topic) scenario(source *messages.Scenario) scenario {
	s := scenario{heading: newHeading(source.Name, source.Tags, source.Description), Steps: t.steps(source.Steps)}
	for _, examples := range source.Examples {
		h := newHeading(examples.Name, examples.Tags, examples.Description)
		s.Examples = append(s.Examples, t.table(h, examples.TableHeader, examples.TableBody))
	}
	s.Try = t.tries[int(source.Location.Line)]
	return s
}

func (t *topic) steps(sources []*messages.Step) []step {
	all := make([]step, len(sources))
	for i, source := range sources {
		all[i] = step{Keyword: strings.TrimSpace(source.Keyword), Text: source.Text}
		if data := source.DataTable; data != nil {
			all[i].Table = new(t.table(heading{}, data.Rows[0], data.Rows[1:]))
		}
	}
	return all
}

func (t *topic) table(h heading, header *messages.TableRow, body []*messages.TableRow) table {
	made := table{heading: h, Columns: steps.Cells(header)}
	for _, row := range body {
		made.Rows = append(made.Rows, tableRow{steps.Cells(row), t.tries[int(row.Location.Line)]})
	}
	return made
}

// HasTries reports whether any row leads to the playground.
func (t table) HasTries() bool {
	return slices.ContainsFunc(t.Rows, func(r tableRow) bool { return r.Try != "" })
}

// lines returns what a search looks through: the rule's prose, tags, citations, steps and rows.
func (r rule) lines() []string {
	lines := slices.Concat(r.Paragraphs, r.Tags)
	addRows := func(t table) {
		for _, row := range t.Rows {
			lines = append(lines, strings.Join(row.Cells, "  "))
		}
	}
	for _, s := range r.Scenarios {
		lines = slices.Concat(lines, []string{s.Title}, s.Paragraphs, s.Tags)
		for _, st := range s.Steps {
			if lines = append(lines, st.Text); st.Table != nil {
				addRows(*st.Table)
			}
		}
		for _, examples := range s.Examples {
			addRows(examples)
		}
	}
	for _, cite := range r.Cites {
		lines = append(lines, sourceName(cite))
	}
	for i, line := range lines {
		lines[i] = terminal.Escape(line)
	}
	return lines
}
