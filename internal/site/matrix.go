package site

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/internal/release"
	"github.com/urlspec/urlspec/internal/report"
	"github.com/urlspec/urlspec/internal/terminal"
)

// A matrix has the parsers' scores for each standard, and then a heat map for each.
type matrix struct {
	Parsers   []*parser
	Standards []*heatMap
}

// A parser is one report.
type parser struct {
	*report.Report
	Name, Version string
	// Slug names its pages and badges.
	Slug string
	// Scores has one entry for each standard of the matrix.
	Scores []score
}

// A heatMap has a column for each parser that was judged under a standard, and a row for each topic.
type heatMap struct {
	Name, Title string
	// Slug is safe in a path.
	Slug             string
	Parsers, Outside []*parser
	Rows             []*heatRow
}

type heatRow struct {
	Title, Link string
	Cells       []score
	path, slug  string
}

// A score is some counts, with the page that lists their failures.
type score struct {
	report.Counts
	Title, Link string
	// filtered says that the run left out cases, which may have belonged here.
	filtered bool
}

// Required counts the cases that the score rests on.
func (s score) Required() int { return s.Passed + s.Failed }

// Partial reports whether the score leaves out any case.
func (s score) Partial() bool { return s.Judged() < s.Cases || s.filtered }

// Thin reports whether the score rests on under half of the cases, and so says little about them.
func (s score) Thin() bool { return s.Required() > 0 && s.Judged()*2 < s.Cases }

// Heat is the class of a score's colour.
func (s score) Heat() string {
	switch required := s.Required(); {
	case required == 0:
		return "none"
	case s.Failed == 0:
		return "all"
	case s.Passed*100 >= required*95:
		return "most"
	case s.Passed*100 >= required*75:
		return "many"
	case s.Passed*100 >= required*50:
		return "half"
	}
	return "few"
}

// Tally gives every count in words.
func (s score) Tally() string {
	tally := terminal.Number(s.Passed) + " passed, " + terminal.Number(s.Failed) + " failed"
	for _, more := range []struct {
		count int
		what  string
	}{{s.Unsupported, "unsupported"}, {s.NotRun, "not run"}, {s.OptionalFailed, "optional failed"}} {
		if more.count > 0 {
			tally += ", " + terminal.Number(more.count) + " " + more.what
		}
	}
	return tally
}

// Link leads to the parser's page.
func (p *parser) Link() string { return "matrix/" + p.Slug + "/index.html" }

// Caveats says what qualifies the parser's scores.
func (p *parser) Caveats() []string {
	var caveats []string
	if p.Stopped != "" {
		caveats = append(caveats, "The run stopped early: "+terminal.Escape(p.Stopped))
	}
	if p.FilteredOut > 0 {
		caveats = append(caveats, "A filter left out "+terminal.Count(p.FilteredOut, "case")+".")
	}
	if p.Release != release.Version {
		caveats = append(caveats, "The report is from another release, urlspec "+terminal.Escape(p.Release)+".")
	}
	return caveats
}

var unsafeInPath = regexp.MustCompile(`[^a-z0-9]+`)

// slug makes a short file name of untrusted text.
func slug(text string) string {
	const longest = 60
	text = unsafeInPath.ReplaceAllString(strings.ToLower(text), "-")
	return cmp.Or(strings.Trim(text[:min(len(text), longest)], "-"), "unnamed")
}

func (b *builder) addMatrix() error {
	if len(b.Reports) == 0 {
		return nil
	}
	m := newMatrix(b.Reports)
	for _, h := range m.Standards {
		for _, p := range m.Parsers {
			h.addColumn(p)
		}
		b.addRows(h)
	}
	for _, p := range m.Parsers {
		if err := b.addParser(m, p); err != nil {
			return fmt.Errorf("the report of %s: %w", p.Name, err)
		}
	}
	return b.addPage("matrix/index.html", "matrix.html", page{Title: "Conformance matrix", Tab: "matrix", Data: m})
}

func newMatrix(reports []*report.Report) *matrix {
	m, parserSlugs, standardSlugs := &matrix{}, namer{}, namer{}
	short := func(text string) string { return terminal.Clip(terminal.Escape(text), 40) }
	for _, r := range reports {
		name := r.Implementation.Name
		if name == "" && len(r.Rerun.Target) == 1 {
			name = r.Rerun.Target[0] // A bundled adapter that gave no handshake.
		}
		m.Parsers = append(m.Parsers, &parser{
			Report: r, Name: short(cmp.Or(name, "unnamed")), Version: short(r.Implementation.Version),
			Slug: parserSlugs.unique(slug(name)),
		})
		for _, s := range r.Standards {
			if !slices.ContainsFunc(m.Standards, func(h *heatMap) bool { return h.Name == s.Name }) {
				m.Standards = append(m.Standards, &heatMap{Name: s.Name, Title: short(s.Title), Slug: standardSlugs.unique(slug(s.Name))})
			}
		}
	}
	return m
}

func (p *parser) standard(name string) report.Standard {
	for _, s := range p.Standards {
		if s.Name == name {
			return s
		}
	}
	return report.Standard{}
}

func (h *heatMap) addColumn(p *parser) {
	s := score{Counts: p.standard(h.Name).Counts, Title: h.Title, filtered: p.FilteredOut > 0}
	if s.Judged() > 0 {
		s.Link, h.Parsers = p.Link()+"#"+h.Slug, append(h.Parsers, p)
	} else {
		h.Outside = append(h.Outside, p)
	}
	p.Scores = append(p.Scores, s)
}

func (b *builder) addRows(h *heatMap) {
	byPath, slugs := map[string]*heatRow{}, namer{}
	for column, p := range h.Parsers {
		for _, feature := range p.standard(h.Name).Features {
			row := byPath[feature.Path]
			if row == nil {
				row = &heatRow{Title: terminal.Escape(feature.Path), Cells: make([]score, len(h.Parsers))}
				row.path, row.slug = feature.Path, slugs.unique(slug(strings.TrimPrefix(strings.TrimSuffix(feature.Path, ".feature"), h.Name+"/")))
				if t := b.spec.byPath[feature.Path]; t != nil {
					row.Title, row.Link = t.Title, t.Link
				}
				byPath[feature.Path], h.Rows = row, append(h.Rows, row)
			}
			row.Cells[column] = score{Counts: feature.Counts, Title: row.Title, filtered: p.FilteredOut > 0}
			if feature.Counts.Failed+feature.Counts.OptionalFailed > 0 {
				row.Cells[column].Link = "matrix/" + p.Slug + "/" + h.Slug + "/" + row.slug + ".html"
			}
		}
	}
	slices.SortStableFunc(h.Rows, func(a, b *heatRow) int { return byTitle(a.Title, b.Title) })
}
