package explain

import (
	"slices"
	"strings"
)

// A bracket marks the columns from start up to end. At an open side it goes on in another line.
type bracket struct {
	part, label         string
	start, end          int
	openLeft, openRight bool
}

func (b bracket) middle() int { return (b.start + b.end - 1) / 2 }

// flatten appends the node's text to line, and returns the brackets of its parts.
func (n *Node) flatten(line *Glyphs) []bracket {
	start := line.width()
	*line = append(*line, n.Text...)
	var brackets []bracket
	for _, child := range n.Children {
		brackets = append(brackets, child.flatten(line)...)
	}
	if n.Part == "" {
		return brackets
	}
	return append(brackets, bracket{part: n.Part, label: n.Label, start: start, end: line.width()})
}

// diagram draws the text in as many lines as it needs, each with the brackets that reach into it.
func (l layout) diagram(root *Node) []string {
	var text Glyphs
	brackets := root.flatten(&text)
	var lines []string
	for start := 0; len(text) > 0; {
		line := firstLine(text, start, brackets, l.columns)
		end := start + line.width()
		here := func(parts ...string) []bracket { return clip(brackets, parts, start, end) }
		if start > 0 {
			lines = append(lines, "")
		}
		lines = slices.Concat(lines, l.above(here(hierPart)), l.above(here(authority)),
			[]string{l.glyphs(line)}, l.below(here(components...)), l.below(here(params)))
		text, start = text[len(line):], end
	}
	return lines
}

// firstLine takes what fits. It breaks before a part if that leaves the line at least half full.
func firstLine(text Glyphs, start int, brackets []bracket, columns int) Glyphs {
	line := text.lines(columns)[0]
	for cut := line; len(line) < len(text) && cut.width() > columns/2; cut = cut[:len(cut)-1] {
		if end := start + cut.width(); slices.ContainsFunc(brackets, func(b bracket) bool { return b.end == end }) {
			return cut
		}
	}
	return line
}

// clip returns what lies between two columns of the brackets of some parts, counted from the first.
func clip(brackets []bracket, parts []string, start, end int) []bracket {
	var clipped []bracket
	for _, b := range brackets {
		if slices.Contains(parts, b.part) && max(b.start, start) < min(b.end, end) {
			b.openLeft, b.openRight = b.start < start, b.end > end
			b.start, b.end = max(b.start, start)-start, min(b.end, end)-start
			clipped = append(clipped, b)
		}
	}
	return clipped
}

// shape draws the bracket with the given left corner, right corner and tick.
func (b bracket) shape(left, right, tick rune) []rune {
	shape := slices.Repeat([]rune{'─'}, b.end-b.start)
	if !b.openLeft {
		shape[0] = left
	}
	if !b.openRight {
		shape[len(shape)-1] = right
	}
	switch {
	case len(shape) == 1:
		shape[0] = '│'
	case len(shape) == 2 && !b.openLeft:
		shape[0] = '├'
	default:
		shape[b.middle()-b.start] = tick
	}
	return shape
}

// above draws a bracket over the text, with its label inside if there is room.
func (l layout) above(brackets []bracket) []string {
	if len(brackets) == 0 {
		return nil
	}
	b := brackets[0]
	shape := b.shape('┌', '┐', '┴')
	if label := []rune(" " + b.label + " "); len(label)+2 <= len(shape) {
		copy(shape[(len(shape)-len(label))/2:], label)
		return []string{spaces(b.start) + l.Faint(string(shape))}
	}
	at, _ := b.place(0, l.columns)
	return []string{spaces(at) + l.Faint(b.label), spaces(b.start) + l.Faint(string(shape))}
}

// place centres the label on the tick as nearly as it can between two columns.
func (b bracket) place(from, to int) (at int, fits bool) {
	at = max(from, min(b.middle()-(len(b.label)-1)/2, to-len(b.label)))
	return at, at+len(b.label) <= to && at <= b.middle() && b.middle() < at+len(b.label)
}

// A pen writes one line from left to right.
type pen struct {
	layout
	line   strings.Builder
	column int
}

func (p *pen) write(at int, part, text string) {
	p.line.WriteString(spaces(at-p.column) + p.Tint(slices.Index(components, part), text))
	p.column = at + len([]rune(text))
}

// below draws brackets under the text. A label that has no room drops a line, with a leader.
func (l layout) below(brackets []bracket) []string {
	if len(brackets) == 0 {
		return nil
	}
	shapes := pen{layout: l}
	for _, b := range brackets {
		shapes.write(b.start, b.part, string(b.shape('└', '┘', '┬')))
	}
	lines := []string{shapes.line.String()}
	for len(brackets) > 0 {
		line, waiting := l.labels(brackets)
		if len(waiting) == len(brackets) {
			// The leaders are too close for any label, so the first crosses the others.
			line, _ = l.labels(brackets[:1])
			waiting = brackets[1:]
		}
		lines, brackets = append(lines, line), waiting
	}
	return lines
}

// labels writes one line of the labels that fit, and leaders for those that must wait.
func (l layout) labels(brackets []bracket) (line string, waiting []bracket) {
	p := pen{layout: l}
	for i, b := range brackets {
		from, to := p.column+min(i, 1), l.columns
		if i+1 < len(brackets) {
			to = brackets[i+1].middle() - 1
		}
		if at, fits := b.place(from, to); fits {
			p.write(at, b.part, b.label)
		} else {
			p.write(b.middle(), b.part, "│")
			waiting = append(waiting, b)
		}
	}
	return p.line.String(), waiting
}
