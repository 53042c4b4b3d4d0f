package main

import (
	"bytes"
	"fmt"
	"strings"
)

type page struct{ bytes.Buffer }

func newPage(title string) *page {
	p := &page{}
	fmt.Fprintf(p, "<!-- Written by scripts/matrix. Edit its data, not this page. -->\n\n# %s\n", title)
	return p
}

// block adds a heading or paragraph, in which ´ stands for the backtick that a Go raw string cannot hold.
func (p *page) block(format string, args ...any) {
	fmt.Fprintf(p, "\n"+strings.ReplaceAll(format, "´", "`")+"\n", args...)
}

// table adds rows under a header. A title that ends in a colon aligns its column right.
func (p *page) table(header []string, rows [][]string) {
	var titles, rules []string
	for _, column := range header {
		title, right := strings.CutSuffix(column, ":")
		titles, rules = append(titles, title), append(rules, map[bool]string{false: "---", true: "--:"}[right])
	}
	p.WriteByte('\n')
	for _, row := range append([][]string{titles, rules}, rows...) {
		for _, cell := range row {
			p.WriteString("| " + strings.ReplaceAll(cell, "|", `\|`) + " ")
		}
		p.WriteString("|\n")
	}
}

// code makes a code span of one line of text, whatever backticks it holds.
func code(text string) string {
	fence := "`"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	if fence != "`" {
		text = " " + text + " "
	}
	return fence + text + fence
}
