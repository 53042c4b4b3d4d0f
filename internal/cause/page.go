package cause

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/terminal"
)

// OtherForms is how many forms after the first a page shows of each cause.
const OtherForms = 4

const countColumns, labelColumns = 9, 10

// A Page lays out causes for a terminal. It escapes all that it is given.
type Page struct {
	bytes.Buffer
	Style terminal.Style
}

// Name returns an implementation's name and version.
func Name(h *conformance.Handshake) string { return strings.TrimSpace(h.Name + " " + h.Version) }

// Room is how many columns the text of a line may take.
func (p *Page) Room() int { return p.Style.Columns() - countColumns - labelColumns }

// Blank writes an empty line.
func (p *Page) Blank() { p.WriteByte('\n') }

// Section starts a group of causes.
func (p *Page) Section(title string) { fmt.Fprintln(p, p.Style.Bold(title)) }

// Heading starts a cause.
func (p *Page) Heading(count int, title string) {
	label := terminal.Number(count)
	for _, line := range terminal.Wrap(terminal.Escape(title), p.Room()+labelColumns) {
		fmt.Fprintf(p, "%s  %s\n", p.Style.Bad(fmt.Sprintf("%*s", countColumns-2, label)), line)
		label = ""
	}
}

// Line writes a labelled line, clipped to fit.
func (p *Page) Line(label, text string) {
	p.Verbatim(label, terminal.Clip(terminal.Escape(text), p.Room()))
}

// Verbatim writes lines that are meant to be copied, and so are never clipped.
func (p *Page) Verbatim(label, text string) {
	label = terminal.Clip(terminal.Escape(label), labelColumns-1)
	for line := range strings.SplitSeq(terminal.EscapeLines(text), "\n") {
		if line == "" {
			p.Blank()
			continue
		}
		fmt.Fprintf(p, "%*s%s%s\n", countColumns, "", p.Style.Faint(fmt.Sprintf("%-*s", labelColumns, label)), line)
		label = ""
	}
}

// More says that forms were left out.
func (p *Page) More(forms int) {
	p.Line("", "and "+terminal.Count(forms, "other form")+"; --all shows them")
}

// Prose writes paragraphs.
func (p *Page) Prose(paragraphs ...string) {
	for _, paragraph := range paragraphs {
		fmt.Fprintln(p, strings.Join(terminal.Wrap(terminal.Escape(paragraph), p.Style.Columns()), "\n"))
	}
}

// Verdict writes the last line.
func (p *Page) Verdict(text string, good bool) {
	paint := p.Style.Bad
	if good {
		paint = p.Style.Good
	}
	fmt.Fprintln(p, p.Style.Bold(paint(terminal.Escape(text))))
}
