package fuzz

import (
	"fmt"
	"strings"

	"github.com/urlspec/urlspec/internal/cause"
	"github.com/urlspec/urlspec/internal/terminal"
)

var sectionTitles = map[Standing]string{
	NewCause:          "New causes",
	NewForm:           "New forms of known causes",
	VersionDifference: "Only another Unicode version, not counted",
}

// Text writes the report for a person. Unless all are asked for, it shows a few forms of each cause.
func (r *Report) Text(style terminal.Style, all bool) []byte {
	page := &cause.Page{Style: style}
	for i, f := range r.Findings {
		if f.Standing == Known {
			break
		}
		if i == 0 || f.Standing != r.Findings[i-1].Standing {
			page.Section(sectionTitles[f.Standing])
		}
		page.Heading(f.Count, f.Subject+": "+f.Title)
		f.write(page, all)
		page.Blank()
	}
	if r.Faulty() {
		page.Prose("A proposal has the reference's answer. Check it against the standard and another " +
			"implementation before it becomes a feature.")
	}
	page.Prose(r.Notes...)
	page.Verdict(r.headline(), !r.Faulty() && r.Stopped == "")
	return page.Bytes()
}

func (f *Finding) write(page *cause.Page, all bool) {
	page.Forms(len(f.Forms), all, func(i int) string { return f.Forms[i].InputText() }, func(i int) {
		for _, line := range f.Forms[i].Describe(page.Room(), false) {
			page.Line(line.Label, line.Text)
		}
		if proposal := f.Forms[i].Proposal; proposal != nil {
			page.Verbatim("proposal", proposal.Scenario+string(proposal.Vector))
		}
	})
}

func (r *Report) headline() string {
	s := r.Summary
	found := []string{terminal.Count(s.NewCauses, "new cause")}
	for _, other := range []struct {
		count int
		noun  string
	}{{s.NewForms, "new form"}, {s.KnownCauses, "known cause"}, {s.VersionDifferences, "version difference"}} {
		if other.count > 0 {
			found = append(found, terminal.Count(other.count, other.noun))
		}
	}
	return fmt.Sprintf("%s, seed %d: %s. Of %s, %s passed, %s failed and %s were not judged.",
		cause.Name(&r.Implementation), r.Seed, strings.Join(found, ", "), terminal.Count(s.Inputs, "input"),
		terminal.Number(s.Passed), terminal.Number(s.Failed), terminal.Number(s.Unsupported))
}
