package site

import (
	"slices"

	"github.com/urlspec/urlspec/internal/report"
	"github.com/urlspec/urlspec/internal/terminal"
)

// A rule shows its first few failures, folds more away, and leaves the rest to check --rule.
const (
	openFailures   = 3
	listedFailures = 50
	failureColumns = 400
)

// A parserPage has a parser's scores, and under each the topics in which it fails.
type parserPage struct {
	*parser
	Sections []parserSection
}

type parserSection struct {
	score
	Slug    string
	Failing []score
}

// A failuresPage is one cell of a heat map, opened.
type failuresPage struct {
	Parser *parser
	Topic  *heatRow
	Score  score
	Rules  []brokenRule
}

type brokenRule struct {
	score
	Open, Folded []failure
	Unlisted     int
}

type failure struct {
	ID, Kind, Class, Try string
	Lines                []report.Line
}

func (b *builder) addParser(m *matrix, p *parser) error {
	data := parserPage{parser: p}
	for i, h := range m.Standards {
		column := slices.Index(h.Parsers, p)
		if column < 0 {
			continue
		}
		section := parserSection{score: p.Scores[i], Slug: h.Slug}
		for _, row := range h.Rows {
			if cell := row.Cells[column]; cell.Link != "" {
				section.Failing = append(section.Failing, cell)
				failures := failuresPage{p, row, cell, b.brokenRules(p.standard(h.Name), row.path)}
				if err := b.addPage(cell.Link, "failures.html", page{Title: p.Name + ": " + row.Title, Tab: "matrix", Data: failures}); err != nil {
					return err
				}
			}
		}
		slices.SortStableFunc(section.Failing, func(a, b score) int { return b.Failed - a.Failed })
		data.Sections = append(data.Sections, section)
	}
	if err := b.addBadges(data); err != nil {
		return err
	}
	return b.addPage(p.Link(), "parser.html", page{Title: p.Name, Tab: "matrix", Data: data})
}

func (b *builder) brokenRules(standard report.Standard, path string) []brokenRule {
	var broken []brokenRule
	i := slices.IndexFunc(standard.Features, func(f report.Feature) bool { return f.Path == path })
	for _, r := range standard.Features[i].Rules {
		if len(r.Failures) == 0 {
			continue
		}
		worst := report.WorstFirst(r.Failures)
		slices.SortStableFunc(worst, func(a, b *report.Failure) int { return int(a.Standing() - b.Standing()) })
		var listed []failure
		for _, f := range worst[:min(len(worst), listedFailures)] {
			listed = append(listed, b.failure(f))
		}
		open := min(len(listed), openFailures)
		broken = append(broken, brokenRule{
			score: score{Counts: r.Counts, Title: terminal.Escape(r.Title), Link: b.spec.ruleLink(path, r.Title)},
			Open:  listed[:open], Folded: listed[open:], Unlisted: len(worst) - len(listed),
		})
	}
	return broken
}

func (b *builder) failure(f *report.Failure) failure {
	shown := failure{ID: terminal.Escape(f.ID), Kind: string(f.Severity), Class: "fault", Lines: f.Describe(failureColumns, false)}
	switch {
	case f.Optional:
		shown.Kind, shown.Class = "optional, not counted", "optional"
	case f.RightBefore != "":
		shown.Kind, shown.Class = "behind the standard", "lag"
	}
	if f.Why != "" {
		shown.Lines = append(shown.Lines, report.Line{Label: "why", Text: terminal.Escape(f.Why)})
	}
	if b.Playground {
		shown.Try = tryLink(f.Op, f.Input)
	}
	return shown
}
