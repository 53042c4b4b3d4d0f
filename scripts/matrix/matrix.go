package main

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/report"
	"github.com/urlspec/urlspec/internal/terminal"
)

func matrixPage(all runs) []byte {
	p, first := newPage("How real parsers score"), all[0].ours
	p.block(`Each [bundled parser](adapters.md) is judged on the standards that it claims, against %s vectors that follow the
URL Standard of %s and Unicode %s. [faults.md](faults.md) lists the causes that WPT misses.

A score is the share of the judged, required cases that pass. It depends on how wide each sweep is, and parsers are
judged on different cases, so it ranks them only roughly. Failures are split as in [´urlspec check´](checking.md#the-verdict):
"behind" is an answer that an older revision or Unicode version required, and "perhaps behind" is another answer
to a case that one of them changed.`,
		terminal.Number(first.Summary.Cases), first.Pinned.URLStandardDate, first.Pinned.Unicode)
	for _, standard := range conformance.Standards {
		p.scores(standard, all.judgedOn(standard.Name))
	}
	p.topics(all.judgedOn("url"))
	p.wptCauses(all)
	p.fuzzRuns(all)
	p.block("## Refreshing this page")
	p.block(`´´´sh
source .ci/install
URLSPEC_OUTSIDE=../shared/outside go run ./scripts/matrix
´´´

The script also writes faults.md. Causes and fuzzing results come from the model-written notes in
[scripts/matrix/data](../scripts/matrix/data); all else comes from the run. It writes nothing if a listed fault no longer
shows, or if a parser's count of WPT failures is not the one that the notes account for. Name parsers to check only
their notes, and add ´-reports FOLDER´ before them to get every failure as JSON.`)
	return p.Bytes()
}

func (r run) standard(name string) report.Standard {
	if i := slices.IndexFunc(r.ours.Standards, func(s report.Standard) bool { return s.Name == name }); i >= 0 {
		return r.ours.Standards[i]
	}
	return report.Standard{}
}

func (all runs) judgedOn(standard string) runs {
	return slices.DeleteFunc(slices.Clone(all), func(r run) bool { return r.standard(standard).Counts.Judged() == 0 })
}

func (p *page) scores(standard conformance.Standard, judged runs) {
	header := []string{"Parser", "Score:", "Passed:", "Wrong:", "Perhaps behind:", "Behind:", "Optional passed:", "Unsupported:"}
	inWPT := standard.Name == "url"
	if inWPT {
		header = append(header, "WPT score:", "WPT passed:")
	}
	var rows [][]string
	for _, r := range judged {
		result := r.standard(standard.Name)
		c, failed := result.Counts, standings(result)
		row := []string{
			r.title(), c.Score(), terminal.Number(c.Passed),
			terminal.Number(failed[report.Fault]), terminal.Number(failed[report.MaybeLag]), terminal.Number(failed[report.Lag]),
			outOf(c.OptionalPassed, c.OptionalPassed+c.OptionalFailed), terminal.Number(c.Unsupported),
		}
		if inWPT {
			row = append(row, r.wpt.Summary.Score(), outOf(r.wpt.Summary.Passed, r.wpt.Summary.Judged()))
		}
		rows = append(rows, row)
	}
	p.block("## %s", standard.Title)
	p.table(header, rows)
}

func standings(standard report.Standard) map[report.Standing]int {
	counts := map[report.Standing]int{}
	for _, feature := range standard.Features {
		for _, rule := range feature.Rules {
			for _, failure := range rule.Failures {
				counts[failure.Standing()]++
			}
		}
	}
	return counts
}

func outOf(part, whole int) string {
	if whole == 0 {
		return "-"
	}
	return terminal.Number(part) + " of " + terminal.Number(whole)
}

// family matches the feature files that make one topic with others.
var family = regexp.MustCompile(`^url/(idna|setter|validation)\b`)

func topicOf(feature string) string {
	if !strings.HasPrefix(feature, "url/") {
		return "in features of other standards"
	}
	if prefix := family.FindString(feature); prefix != "" {
		return code(prefix + "*")
	}
	return code(strings.TrimSuffix(feature, ".feature"))
}

func (p *page) topics(judged runs) {
	header, byTopic := []string{"Features"}, map[string][]report.Counts{}
	judged = slices.DeleteFunc(judged, func(r run) bool { return !slices.Contains(r.ours.Implementation.Ops, "url.parse") })
	for i, r := range judged {
		header = append(header, r.title()+":")
		for _, feature := range r.standard("url").Features {
			topic := topicOf(feature.Path)
			if byTopic[topic] == nil {
				byTopic[topic] = make([]report.Counts, len(judged))
			}
			byTopic[topic][i].Add(feature.Counts)
		}
	}
	var rows [][]string
	for topic, counts := range byTopic {
		row := []string{topic}
		for _, c := range counts {
			if c.Passed+c.Failed == 0 {
				row = append(row, "-")
			} else {
				row = append(row, terminal.Number(c.Failed))
			}
		}
		rows = append(rows, row)
	}
	slices.SortFunc(rows, slices.Compare)
	p.block("## URL Standard failures by topic")
	p.block("Lag is included. A dash means that no required case was judged.")
	p.table(header, rows)
}

func (p *page) wptCauses(all runs) {
	p.block("## Why parsers fail WPT's data")
	p.block(`The data is the JSON of ´url/resources´ in [web-platform-tests](https://github.com/web-platform-tests/wpt), July 2026:
parsing, setters, the three files of hosts, percent-encoding and forms. It runs through the same adapters and the same
judge as the vectors. WPT's tests that are scripts are not run. No cause below is listed in faults.md for that parser.`)
	var rows [][]string
	for _, r := range all {
		if r.wpt.Summary.Judged() > 0 {
			rows = append(rows, []string{r.title(), terminal.Number(r.wpt.Summary.Failed), cmp.Or(strings.Join(r.WPT.Causes, "<br>"), "-")})
		}
	}
	p.table([]string{"Parser", "Failed:", "Causes"}, rows)
}

func (p *page) fuzzRuns(all runs) {
	p.block("## What fuzzing finds beyond the vectors")
	p.block(`The last run of [´urlspec fuzz --beyond-vectors --count INPUTS --seed SEED´](fuzzing.md) on each parser. The counts are the
tool's own. It groups by the look of a minimal input, so what it calls new can be a cause that a vector already shows.`)
	var rows [][]string
	for _, r := range all {
		row := []string{r.title(), "not run", "-", "-", "-", "-"}
		if f := r.Fuzz; f.Inputs > 0 {
			row = []string{
				r.title(), terminal.Number(f.Inputs), fmt.Sprint(f.Seed),
				terminal.Number(f.NewCauses), terminal.Number(f.NewForms), cmp.Or(f.Left, "-"),
			}
		}
		rows = append(rows, row)
	}
	p.table([]string{"Parser", "Inputs:", "Seed:", "New causes:", "New forms:", "What they are"}, rows)
}
