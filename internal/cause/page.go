package cause

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/terminal"
)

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

// Forms writes the first of a cause's forms in full, and only the inputs of a few more, unless
// all are asked for.
func (p *Page) Forms(count int, all bool, input func(int) string, full func(int)) {
	const others = 4
	for i := range count {
		switch {
		case i == 0 || all:
			full(i)
		case i <= others:
			p.Line("also", input(i))
		default:
			p.Line("", "and "+terminal.Count(count-i, "other form")+"; --all shows them")
			return
		}
	}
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
