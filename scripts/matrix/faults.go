package main

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/report"
	"github.com/urlspec/urlspec/internal/terminal"
)

// A class is a part of the page, which has a count of its own.
type class int

const (
	missed class = iota
	withoutData
	otherStandard
	oldVersion
)

var classes = [...]struct{ title, meaning string }{
	missed: {"Missed by WPT's data", "Parsing, setters and forms in current parsers. WPT has data for these operations, " +
		"and none of the parser's failures there has this cause."},
	withoutData: {"In other parts of the URL Standard", "Validation, `searchParams`, legacy encodings, equivalence and " +
		"domain to Unicode. WPT's URL data has little or nothing on these. It tests some with scripts, which were not run."},
	otherStandard: {"In standards that WPT does not cover", "The RFCs and ECMAScript."},
	oldVersion:    {"Only in an old version", "Seen in a release that is not current."},
}

// A sighting is a fault with the runs that show it, and the failure of the first.
type sighting struct {
	fault
	runs    runs
	failure report.Failure
}

func (all runs) sight(f fault) sighting {
	s := sighting{fault: f}
	for _, name := range f.Parsers {
		s.runs = append(s.runs, all.named(name))
	}
	s.failure = s.runs[0].failures[f.Vector]
	return s
}

func classOf(failure report.Failure, seenIn runs) class {
	switch op := failure.Op; {
	case !slices.ContainsFunc(seenIn, func(r run) bool { return !r.Old }):
		return oldVersion
	case (&conformance.Case{Op: op}).Standard() != "url":
		return otherStandard
	case op == "url.parse" && !failure.Input.Has("encoding"), op == "url.set", op == "form.parse":
		return missed
	}
	return withoutData
}

func faultsPage(faults []fault, all runs) []byte {
	var byClass [len(classes)][]sighting
	for _, f := range faults {
		s := all.sight(f)
		c := classOf(s.failure, s.runs)
		if f.FixedBy != "" {
			c, s.Cause = oldVersion, f.Cause+". Fixed by "+f.FixedBy
		}
		byClass[c] = append(byClass[c], s)
	}
	p := newPage("Faults that WPT misses")
	p.block(`Each row is one cause in one code base, with a vector that catches it; ´urlspec check --id VECTOR PARSER´ shows it.
Lag behind the standard is left out, and so is every cause of a parser's
[failures on WPT's data](matrix.md#why-parsers-fail-wpts-data). The causes are model-written, from each parser's answers
and the standard's text. Versions, inputs and answers come from [a run](matrix.md#refreshing-this-page). Values are JavaScript literals.`)
	var summary [][]string
	for i, c := range classes {
		anchor := conformance.Anchor(strings.ReplaceAll(c.title, "'", ""))
		summary = append(summary, []string{fmt.Sprintf("[%s](#%s)", c.title, anchor), terminal.Number(len(byClass[i])), c.meaning})
	}
	p.table([]string{"Faults", "Count:", "Which"}, summary)
	for i, c := range classes {
		p.block("## %s", c.title)
		p.byCodeBase(byClass[i])
	}
	return p.Bytes()
}

func (p *page) byCodeBase(sightings []sighting) {
	var order []string
	rows := map[string][][]string{}
	for _, s := range sightings {
		codeBase := s.runs[0].CodeBase
		if rows[codeBase] == nil {
			order = append(order, codeBase)
		}
		rows[codeBase] = append(rows[codeBase], s.row())
	}
	for _, codeBase := range order {
		p.block("### %s: %s", codeBase, terminal.Count(len(rows[codeBase]), "fault"))
		p.table([]string{"Parser", "Cause", "Input", "It gives", "Right answer", "Section and vector"}, rows[codeBase])
	}
}

func (s sighting) row() []string {
	const columns = 100
	var titles []string
	for _, r := range s.runs {
		titles = append(titles, r.title())
	}
	s.failure.Actual.Reason = ""
	texts := map[string]string{}
	for _, line := range s.failure.Describe(columns, false) {
		texts[line.Label] = code(strings.TrimPrefix(line.Text, s.failure.Op+" "))
	}
	return []string{
		strings.Join(titles, "<br>"), s.Cause, texts["input"], texts["actual"], texts["expected"],
		section(s.failure.Cites[0]) + "<br>" + code(s.Vector),
	}
}

// section links to a citation, by its fragment and, for an RFC, its number.
func section(citation string) string {
	document, name, _ := strings.Cut(citation, "#")
	if number, isRFC := strings.CutPrefix(path.Base(document), "rfc"); isRFC {
		name = strings.TrimSpace("RFC " + strings.TrimSuffix(number, ".html") + " " + strings.Replace(name, "section-", "§", 1))
	}
	return fmt.Sprintf("[%s](%s)", cmp.Or(name, path.Base(document)), citation)
}
