package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/internal/terminal"
)

// This file words what the text, Markdown and JUnit reports all say. Its results are escaped.

// Subject returns the name and version of the implementation.
func (r *Report) Subject() string {
	name := strings.TrimSpace(cmp.Or(r.Implementation.Name, "the adapter") + " " + r.Implementation.Version)
	return terminal.Clip(terminal.Escape(name), 60)
}

// Headline gives the verdict in one sentence, with how many cases it rests on.
func (r *Report) Headline() string {
	headline := r.Subject() + " " + string(r.Verdict)
	switch s := r.Summary; {
	case s.Known > 0:
		headline += fmt.Sprintf(": %s, %s known", terminal.Count(s.Failed-s.Known, "new failure"), terminal.Number(s.Known))
	case s.Failed > 0:
		headline += ": " + terminal.Count(s.Failed, "failure")
	}
	judged := fmt.Sprintf("%s of %s judged",
		terminal.Number(r.Summary.Judged()), terminal.Count(r.Summary.Cases+r.FilteredOut, "case"))
	if r.Partial {
		judged = "partial: " + judged
	}
	return headline + " (" + judged + ")"
}

// Score returns the share of the judged, required cases that passed. Only no failure gives 100%.
func (c Counts) Score() string {
	if c.Passed+c.Failed == 0 {
		return "-"
	}
	tenths := c.Passed * 1000 / (c.Passed + c.Failed)
	return fmt.Sprintf("%d.%d%%", tenths/10, tenths%10)
}

// scoreboard returns a header, then a row for each standard.
func (r *Report) scoreboard() [][]string {
	rows := [][]string{{"Standard", "Score", "Passed", "Failed", "Optional", "Unsupported"}}
	for _, standard := range r.Standards {
		c, optional := standard.Counts, "-"
		if judged := c.OptionalPassed + c.OptionalFailed; judged > 0 {
			optional = terminal.Number(c.OptionalPassed) + "/" + terminal.Number(judged)
		}
		rows = append(rows, []string{
			terminal.Escape(standard.Title), c.Score(),
			terminal.Number(c.Passed), terminal.Number(c.Failed), optional, terminal.Number(c.Unsupported),
		})
	}
	return rows
}

// Remarks says what was left unjudged, and anything else that qualifies the verdict.
func (r *Report) Remarks() []string {
	var remarks []string
	if len(r.Unsupported) > 0 {
		reasons := make([]string, len(r.Unsupported))
		for i, tally := range r.Unsupported {
			reasons[i] = fmt.Sprintf("%s (%s)", terminal.Clip(terminal.Escape(tally.Reason), 40), terminal.Number(tally.Cases))
		}
		remarks = append(remarks, "Unsupported: "+firstOf(reasons, 3))
	}
	for _, note := range r.Notes {
		remarks = append(remarks, "Note: "+terminal.Escape(note))
	}
	return remarks
}

// discrepancies says how the run differs from its known failures, with at most so many ids for each way.
func (r *Report) discrepancies(shown int) []string {
	k := r.KnownFailures
	if k == nil {
		return nil
	}
	var lines []string
	add := func(what string, ids []string) {
		if len(ids) > 0 {
			lines = append(lines, terminal.Escape(fmt.Sprintf("%s in %s: %s", what, k.File, firstOf(ids, shown))))
		}
	}
	add("Passing, but listed as failed", k.NowPassing)
	add("Unsupported, but not listed so", k.NowUnsupported)
	add("Judged, but listed as unsupported", k.NowSupported)
	add("Unknown ids", k.Unknown)
	return lines
}

func firstOf(items []string, shown int) string {
	if len(items) <= shown {
		return strings.Join(items, ", ")
	}
	return strings.Join(items[:shown], ", ") + " and " + terminal.Number(len(items)-shown) + " more"
}

// with returns the command that repeats the run with other filters, or "" if no command made the report.
func (r Rerun) with(flags ...string) string {
	if len(r.Command) == 0 {
		return ""
	}
	return terminal.Command(slices.Concat(r.Command, flags, r.Target)...)
}

// references returns the citation of a group's first failure and the command that reruns its rule.
func (r *Report) references(f *Failure) []Line {
	var lines []Line
	if len(f.Cites) > 0 {
		lines = append(lines, Line{"see", terminal.Escape(f.Cites[0])})
	}
	if f.Link != "" {
		lines = append(lines, Line{"rule", terminal.Escape(f.Link)})
	}
	if command := r.Rerun.with("--rule", f.ID); command != "" {
		return append(lines, Line{"rerun", command})
	}
	return append(lines, Line{"id", terminal.Escape(f.ID)})
}

func (s Section) size() string {
	return terminal.Count(s.Cases(), "case") + " in " + terminal.Count(len(s.Groups), "rule")
}

// place returns the feature file of a group, with the line of its first failure where that is known.
func (g Group) place() string {
	if line := g.Failures[0].Line; line > 0 {
		return fmt.Sprintf("%s:%d", terminal.Escape(g.Feature), line)
	}
	return terminal.Escape(g.Feature)
}

// plain lays out labelled lines for a fixed-width font.
func plain(lines []Line) string {
	var text strings.Builder
	for _, line := range lines {
		fmt.Fprintf(&text, "%-*s%s\n", labelColumns, line.Label, line.Text)
	}
	return text.String()
}
