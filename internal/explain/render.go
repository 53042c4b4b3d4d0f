package explain

import (
	"strings"

	"github.com/urlspec/urlspec/internal/terminal"
)

// MinColumns is the narrowest layout.
const MinColumns = 30

const indent = "  "

// A layout writes lines of at most so many columns. Only a link can be longer: cut, it would not open.
type layout struct {
	terminal.Style
	columns int
}

// Render lays the sections out for a terminal of the given width.
func Render(sections []Section, style terminal.Style, columns int) string {
	columns = max(columns, MinColumns)
	l := layout{style, columns - len(indent)}
	var lines []string
	for i, section := range sections {
		if i > 0 {
			lines = append(lines, "")
		}
		for _, line := range wrap(section.Title, columns) {
			lines = append(lines, style.Bold(line))
		}
		for j, block := range section.Blocks {
			if j > 0 && (!block.isBrief() || !section.Blocks[j-1].isBrief()) {
				lines = append(lines, "")
			}
			for _, line := range l.block(block) {
				lines = append(lines, strings.TrimRight(indent+line, " "))
			}
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

// isBrief reports whether the block is a labelled line or a bare link, which need no space between them.
func (b Block) isBrief() bool {
	n := b.Note
	return n != nil && (n.Text == "" || n.Lead != "" && n.Link == "" && n.Excerpt == nil)
}

func (l layout) block(b Block) []string {
	switch {
	case b.Diagram != nil:
		return l.diagram(b.Diagram)
	case b.Table != nil:
		return l.table(b.Table)
	}
	return l.note(b.Note)
}

// wrap breaks prose at spaces, and a word that is too long for a line anywhere.
func wrap(prose string, columns int) []string {
	var lines []string
	for _, line := range terminal.Wrap(prose, columns) {
		for terminal.Width(line) > columns {
			head := strings.TrimSuffix(terminal.Clip(line, columns), "...")
			lines, line = append(lines, head), line[len(head):]
		}
		lines = append(lines, line)
	}
	return lines
}

func (l layout) note(n *Note) []string {
	lead := n.Lead
	if lead != "" {
		lead += ":"
	}
	lines := wrap(lead+" "+n.Text, l.columns)
	for i, line := range lines {
		if n.Tone == aside {
			lines[i] = l.Faint(line)
		} else if inLead := min(len(lead), len(line)); inLead > 0 {
			lines[i], lead = l.toned(n.Tone, line[:inLead])+line[inLead:], strings.TrimSpace(lead[inLead:])
		}
	}
	if len(n.Excerpt) > 0 {
		lines = append(lines, l.excerpt(n.Excerpt, n.Tone)...)
	}
	if n.Link != "" {
		lines = append(lines, l.Faint(n.Link))
	}
	return lines
}

// excerpt puts carets under the marked glyphs.
func (l layout) excerpt(text Glyphs, tone Tone) []string {
	var lines []string
	for _, line := range text.lines(l.columns - len(indent)) {
		lines = append(lines, indent+l.glyphs(line))
		carets := ""
		for i, g := range line {
			if g.marked {
				carets += spaces(line[:i].width()-len(carets)) + strings.Repeat("^", g.width)
			}
		}
		if carets != "" {
			lines = append(lines, indent+l.toned(tone, carets))
		}
	}
	return lines
}

func (l layout) toned(tone Tone, text string) string {
	switch tone {
	case good:
		return l.Good(text)
	case bad:
		return l.Bad(text)
	case warning:
		return l.Warn(text)
	}
	return l.Faint(text)
}

func (l layout) glyphs(g Glyphs) string {
	var line strings.Builder
	for _, run := range g.runs() {
		if run.StandIn {
			run.Text = l.Faint(run.Text)
		}
		line.WriteString(run.Text)
	}
	return line.String()
}

func spaces(count int) string { return strings.Repeat(" ", max(count, 0)) }
