package explain

import (
	"slices"

	"github.com/urlspec/urlspec/internal/terminal"
)

const (
	gutter = 2
	// narrowestColumn has room for any one glyph.
	narrowestColumn = 16
	differsMark     = " ≠"
)

// table sets the cells side by side, wrapped within their columns, or stacks them where those
// would be too narrow.
func (l layout) table(t *Table) []string {
	rows := t.Rows
	if t.Head != nil {
		head := Row{Label: t.Head[0]}
		for _, name := range t.Head[1:] {
			head.Cells = append(head.Cells, cell(remark(name)))
		}
		rows = append([]Row{head}, rows...)
	}
	labelWidth, widths := 0, make([]int, len(rows[0].Cells))
	for _, row := range rows {
		labelWidth = max(labelWidth, terminal.Width(row.markedLabel()))
		for i, c := range row.Cells {
			widths[i] = max(widths[i], c.width())
		}
	}
	if !shrink(widths, l.columns-labelWidth-gutter*len(widths)) {
		return l.stacked(t)
	}
	var lines []string
	for _, row := range rows {
		lines = append(lines, l.row(row, labelWidth, widths)...)
	}
	return lines
}

// shrink narrows the widest columns until all fit the room, and reports whether they can.
func shrink(widths []int, room int) bool {
	for _, width := range widths {
		room -= width
	}
	for ; room < 0; room++ {
		widest := slices.Index(widths, slices.Max(widths))
		if widths[widest]--; widths[widest] < narrowestColumn {
			return false
		}
	}
	return true
}

func (r Row) markedLabel() string {
	if r.Differs {
		return r.Label + differsMark
	}
	return r.Label
}

func (l layout) label(r Row, text string) string {
	if r.Differs {
		return l.Warn(text)
	}
	return l.Faint(text)
}

func (l layout) row(r Row, labelWidth int, widths []int) []string {
	wrapped, height := make([][]Glyphs, len(r.Cells)), 0
	for i, c := range r.Cells {
		wrapped[i] = c.lines(widths[i])
		height = max(height, len(wrapped[i]))
	}
	lines := slices.Repeat([]string{spaces(labelWidth)}, height)
	lines[0] = l.label(r, r.markedLabel()) + spaces(labelWidth-terminal.Width(r.markedLabel()))
	for i, column := range wrapped {
		for j, part := range append(column, make([]Glyphs, height-len(column))...) {
			lines[j] += spaces(gutter) + l.glyphs(part) + spaces(widths[i]-part.width())
		}
	}
	return lines
}

// stacked gives each value its own lines, and a value that all columns share only once.
func (l layout) stacked(t *Table) []string {
	var lines []string
	for _, row := range t.Rows {
		if !slices.ContainsFunc(row.Cells, func(c Glyphs) bool { return !slices.Equal(c, row.Cells[0]) }) {
			lines = append(lines, l.labelled(row, "", row.markedLabel(), row.Cells[0])...)
			continue
		}
		lines = append(lines, l.label(row, row.markedLabel()))
		for i, c := range row.Cells {
			name := t.Head[i+1]
			lines = append(lines, l.labelled(Row{}, indent, name+spaces(len(urlStandardName)-len(name)), c)...)
		}
	}
	return lines
}

// labelled puts a value after its label if it fits there, and otherwise under it.
func (l layout) labelled(r Row, margin, label string, value Glyphs) []string {
	if terminal.Width(margin+label)+gutter+value.width() <= l.columns {
		return []string{margin + l.label(r, label) + spaces(gutter) + l.glyphs(value)}
	}
	var lines []string
	for _, line := range wrap(label, l.columns-len(margin)) {
		lines = append(lines, margin+l.label(r, line))
	}
	for _, line := range value.lines(l.columns - len(margin+indent)) {
		lines = append(lines, margin+indent+l.glyphs(line))
	}
	return lines
}
