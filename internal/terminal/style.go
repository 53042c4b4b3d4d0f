package terminal

import (
	"io"
	"os"

	"github.com/fatih/color"
	"golang.org/x/term"
)

const (
	plainColumns = 120
	proseColumns = 100
	minColumns   = 60
)

// A Style says how to write to one output. The zero value is plain text.
type Style struct {
	coloured bool
	columns  int
}

// StyleOf returns the style for w, which has colour if w is a terminal and NO_COLOR is not set.
func StyleOf(w io.Writer) Style {
	columns, isTerminal := terminalWidth(w)
	return Style{coloured: isTerminal && os.Getenv("NO_COLOR") == "", columns: columns}
}

func terminalWidth(w io.Writer) (columns int, isTerminal bool) {
	file, isFile := w.(*os.File)
	if !isFile || os.Getenv("TERM") == "dumb" {
		return 0, false
	}
	columns, _, err := term.GetSize(int(file.Fd()))
	return columns, err == nil
}

// Columns returns the width that lines should keep to.
func (s Style) Columns() int {
	if s.columns <= 0 {
		return plainColumns
	}
	return max(s.columns, minColumns)
}

// ProseColumns is [Style.Columns] for text that can wrap to any width, and reads badly in long lines.
func (s Style) ProseColumns() int {
	if s.columns <= 0 {
		return proseColumns
	}
	return min(s.columns, plainColumns)
}

// Tint tells neighbours apart: it gives numbers that follow each other different colours.
func (s Style) Tint(number int, text string) string {
	tints := []color.Attribute{color.FgMagenta, color.FgYellow, color.FgGreen, color.FgCyan}
	return s.paint(text, tints[uint(number)%uint(len(tints))])
}

// Bold marks a heading.
func (s Style) Bold(text string) string { return s.paint(text, color.Bold) }

// Faint marks a label or an aside.
func (s Style) Faint(text string) string { return s.paint(text, color.Faint) }

// Good marks what is right.
func (s Style) Good(text string) string { return s.paint(text, color.FgGreen) }

// Bad marks what is wrong.
func (s Style) Bad(text string) string { return s.paint(text, color.FgRed) }

// Warn marks what needs a second look.
func (s Style) Warn(text string) string { return s.paint(text, color.FgYellow) }

func (s Style) paint(text string, attribute color.Attribute) string {
	if !s.coloured {
		return text
	}
	brush := color.New(attribute)
	brush.EnableColor()
	return brush.Sprint(text)
}
