package terminal

import (
	"strconv"
	"strings"

	"github.com/rivo/uniseg"
)

// Width returns how many columns escaped text takes.
func Width(text string) int { return uniseg.StringWidth(text) }

// Clip shortens escaped text to at most so many columns, ending it with "..." if it is cut.
func Clip(text string, columns int) string {
	const ellipsis = "..."
	used, cut, state := 0, 0, -1
	// No character is wider than its bytes are many.
	for rest := text; rest != "" && used+len(rest) > columns; {
		var width int
		_, rest, width, state = uniseg.FirstGraphemeClusterInString(rest, state)
		if used += width; used > columns {
			return text[:cut] + ellipsis
		}
		if used <= columns-len(ellipsis) {
			cut = len(text) - len(rest)
		}
	}
	return text
}

// Wrap breaks escaped prose at spaces into lines of at most so many columns. A longer word stays whole.
func Wrap(text string, columns int) []string {
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && Width(lines[last])+1+Width(word) <= columns {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// Number writes a count with commas between its thousands.
func Number(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return Number(n/1000) + "," + strconv.Itoa(1000 + n%1000)[1:]
}

// Count writes a count with its noun, which takes an s unless there is one.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}
