package report

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"

	"github.com/urlspec/urlspec/internal/terminal"
)

// These keep a report far below the 1 MiB that GitHub allows a job summary.
const (
	markdownRules   = 20
	markdownColumns = 200
)

// Markdown returns the verdict as a page, such as the summary of a CI job.
func (r *Report) Markdown(options Options) []byte {
	var page bytes.Buffer
	fmt.Fprintf(&page, "# %s\n\n", literal(r.Headline()))
	if r.Stopped != "" {
		fmt.Fprintf(&page, "The run stopped early:\n\n%s\n", codeBlock(terminal.EscapeLines(r.Stopped)+"\n"))
	}
	for i, row := range r.scoreboard() {
		row[0] = literal(row[0])
		fmt.Fprintf(&page, "| %s |\n", strings.Join(row, " | "))
		if i == 0 {
			fmt.Fprintf(&page, "|---|%s\n", strings.Repeat("--:|", len(row)-1))
		}
	}
	for _, remark := range append(r.discrepancies(markdownRules), r.Remarks()...) {
		fmt.Fprintf(&page, "\n%s\n", literal(remark))
	}
	for _, section := range r.Sections() {
		fmt.Fprintf(&page, "\n## %s: %s\n", section.Title, section.size())
		for i, group := range section.Groups {
			if i == markdownRules && !options.unabridged() {
				fmt.Fprintf(&page, "\nAdd `--all` to see the other %s.\n", terminal.Count(len(section.Groups)-i, "rule"))
				break
			}
			r.markdownGroup(&page, group, options)
		}
	}
	return page.Bytes()
}

func (r *Report) markdownGroup(page *bytes.Buffer, group Group, options Options) {
	title := literal(terminal.Escape(group.Rule))
	if link := group.Failures[0].Link; link != "" {
		// A serialized URL has no angle bracket or line break that could end the link.
		title = "[" + title + "](<" + link + ">)"
	}
	fmt.Fprintf(page, "\n### %s\n\n%s in %s\n", title, terminal.Count(len(group.Failures), "case"), literal(group.place()))
	for _, f := range group.Failures {
		lines := append(f.Describe(markdownColumns, options.EveryCase), r.references(f)...)
		fmt.Fprintf(page, "\n%s", codeBlock(plain(lines)))
		if !options.EveryCase {
			break
		}
	}
}

// markup matches what CommonMark or GitHub could read as formatting, HTML, a link or a mention.
var markup = regexp.MustCompile("[\\\\`*_\\[\\]<>&|~#@$]|://|(?i:www\\.)")

// literal keeps one line of text from being read as Markdown.
func literal(text string) string {
	return markup.ReplaceAllStringFunc(text, func(found string) string {
		last := len(found) - 1
		return found[:last] + `\` + found[last:]
	})
}

// codeBlock fences lines with more backticks than they hold in a row.
func codeBlock(lines string) string {
	fence := "```"
	for strings.Contains(lines, fence) {
		fence += fence
	}
	return fence + "text\n" + lines + fence + "\n"
}
