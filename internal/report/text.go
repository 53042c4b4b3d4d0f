package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/internal/terminal"
)

const (
	screenLines  = 60
	countColumns = 7
	labelColumns = len(expectedLabel) + 2
)

// Options says how much the text and Markdown reports show. The zero value fits a screen.
type Options struct {
	// EveryRule shows all rules that fail.
	EveryRule bool
	// EveryCase shows all failures of all rules, with every field that differs.
	EveryCase bool
	Style     terminal.Style
}

func (o Options) unabridged() bool { return o.EveryRule || o.EveryCase }

// Text returns the verdict for a person: the failures worst first, a score per standard, and the headline.
func (r *Report) Text(options Options) []byte {
	t := textReport{r, options}
	closing := t.closing()
	room := screenLines - len(closing)
	if options.unabridged() {
		room = math.MaxInt
	}
	return []byte(strings.Join(append(t.failures(room), closing...), "\n") + "\n")
}

type textReport struct {
	*Report
	Options
}

func (t textReport) failures(room int) []string {
	sections := t.Sections()
	if !t.unabridged() {
		sections = slices.DeleteFunc(sections, func(s Section) bool { return s.Standing == Listed })
	}
	blocks := make([]*block, len(sections))
	for i, section := range sections {
		blocks[i] = &block{Section: section, full: t.full}
	}
	const hintLines = 2
	abridged := fit(blocks, room-hintLines)
	var lines []string
	for _, b := range blocks {
		lines = append(lines, t.Style.Bold(b.Title)+t.Style.Faint(": "+b.size()))
		for i, group := range b.Groups[:b.listed] {
			if i > 0 && t.EveryCase {
				lines = append(lines, "")
			}
			if i < b.detailed {
				lines = append(lines, t.full(group)...)
			} else {
				lines = append(lines, t.brief(group))
			}
		}
		if b.listed > 0 {
			lines = append(lines, "")
		}
	}
	if abridged && len(t.Rerun.Command) > 0 {
		lines = append(lines, t.Style.Faint("Add --all to see every rule. A rerun command lists all of a rule's failures."), "")
	}
	return lines
}

// heading returns a group's count and rule, and then as much of an aside as fits.
func (t textReport) heading(group Group, ruleColumns int, aside string) string {
	rule := terminal.Clip(terminal.Escape(group.Rule), ruleColumns)
	heading := t.Style.Bad(fmt.Sprintf("%*s", countColumns-2, terminal.Number(len(group.Failures)))) + "  " + rule
	const useful = 12
	if room := t.textColumns() - terminal.Width(rule) - 2; room >= useful {
		heading += "  " + t.Style.Faint(terminal.Clip(aside, room))
	}
	return heading
}

func (t textReport) textColumns() int { return t.Style.Columns() - countColumns - 1 }

func (t textReport) brief(group Group) string {
	input := terminal.Clip(terminal.Escape(group.Failures[0].InputText()), t.textColumns()/2)
	return t.heading(group, t.textColumns()-max(terminal.Width(input), 12)-2, input)
}

func (t textReport) full(group Group) []string {
	lines := []string{t.heading(group, t.textColumns(), group.place())}
	first, columns := group.Failures[0], t.textColumns()-labelColumns
	if !t.EveryCase {
		return append(lines, t.labelled(append(first.Describe(columns, false), t.references(first)...))...)
	}
	for _, cite := range first.Cites {
		lines = append(lines, t.labelled([]Line{{"see", terminal.Escape(cite)}})...)
	}
	if first.Link != "" {
		lines = append(lines, t.labelled([]Line{{"rule", terminal.Escape(first.Link)}})...)
	}
	for _, f := range group.Failures {
		// Whoever asks for single cases wants their whole values, however the terminal wraps them.
		described := append([]Line{{"id", terminal.Escape(f.ID)}}, f.Describe(wholeValue, true)...)
		lines = append(append(lines, ""), t.labelled(described)...)
	}
	return lines
}

const wholeValue = 2000

func (t textReport) labelled(lines []Line) []string {
	painted := make([]string, len(lines))
	for i, line := range lines {
		switch line.Label {
		case expectedLabel:
			line.Text = t.Style.Good(line.Text)
		case actualLabel:
			line.Text = t.Style.Bad(line.Text)
		case noteLabel:
			line.Text = t.Style.Warn(line.Text)
		}
		label := fmt.Sprintf("%-*s", labelColumns, line.Label)
		painted[i] = strings.Repeat(" ", countColumns) + t.Style.Faint(label) + line.Text
	}
	return painted
}

func (t textReport) closing() []string {
	lines := append(t.table(t.scoreboard()), "")
	for _, remark := range t.Remarks() {
		lines = append(lines, terminal.Wrap(remark, t.Style.Columns())...)
	}
	shown := 3
	if t.unabridged() {
		shown = math.MaxInt
	}
	for _, discrepancy := range t.discrepancies(shown) {
		for _, line := range terminal.Wrap(discrepancy, t.Style.Columns()) {
			lines = append(lines, t.Style.Bad(line))
		}
	}
	if t.KnownFailures != nil && !t.Verdict.Accepted() && t.Stopped == "" && len(t.Rerun.Command) > 0 {
		lines = append(lines, "If this is intended, add --update-known-failures to record it.")
	}
	paint := t.Style.Bad
	if t.Verdict.Accepted() {
		paint = t.Style.Good
	}
	for _, line := range terminal.Wrap(t.Headline(), t.Style.Columns()) {
		lines = append(lines, t.Style.Bold(paint(line)))
	}
	return lines
}

// table aligns the first column left and the others right.
func (t textReport) table(rows [][]string) []string {
	lines := make([]string, len(rows))
	for column := range rows[0] {
		width := 0
		for _, row := range rows {
			width = max(width, terminal.Width(row[column]))
		}
		for i, row := range rows {
			padding := strings.Repeat(" ", width-terminal.Width(row[column]))
			if column == 0 {
				lines[i] = row[column] + padding
			} else {
				lines[i] += "  " + padding + row[column]
			}
		}
	}
	lines[0] = t.Style.Bold(lines[0])
	return lines
}
