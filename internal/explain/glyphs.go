package explain

import (
	"fmt"
	"slices"
	"sort"
	"strings"
	"unicode"

	"github.com/go-json-experiment/json"
	"github.com/rivo/uniseg"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/terminal"
	"github.com/urlspec/urlspec/reference/ecma"
)

// A glyph is the smallest piece of shown text: a character, an escape, or a note of what is left out.
type glyph struct {
	text  string
	width int
	// offset is where it starts in the text that it shows.
	offset int
	// standIn marks an escape or a note, which is not the text itself.
	standIn bool
	// marked is set on the place of a fault.
	marked bool
}

// Glyphs is untrusted text made safe to show. It is all visible and left-to-right, and has no
// character whose width terminals disagree on.
type Glyphs []glyph

func glyphsOf(text string) Glyphs {
	glyphs := make(Glyphs, 0, len(text))
	// U+FFFD is as long as the lone surrogate that it replaces, so offsets carry over.
	for clusters := uniseg.NewGraphemes(ecma.ToWellFormed(text)); clusters.Next(); {
		start, end := clusters.Positions()
		points := conformance.CodePoints(text[start:end])
		if len(points) == 2 && isRegional(points[0]) && isRegional(points[1]) {
			glyphs = append(glyphs, glyph{text: text[start:end], width: clusters.Width(), offset: start})
			continue
		}
		for _, r := range points {
			written := conformance.FromCodePoints(r)
			g := glyph{text: written, width: terminal.Width(written), offset: start}
			atEdge := start == 0 || start == len(text)-1
			if g.width == 0 || terminal.Deceptive(r) || joinsNeighbours(r) ||
				r == ' ' && atEdge || strings.HasPrefix(text[start:], `\u{`) {
				g = standIn(fmt.Sprintf(`\u{%X}`, r), start)
			}
			glyphs, start = append(glyphs, g), start+len(written)
		}
	}
	return glyphs
}

// Escaped writes text as an explanation shows it. [Request.Escapes] reads it back.
func Escaped(text string) string {
	var escaped strings.Builder
	for _, g := range glyphsOf(text) {
		escaped.WriteString(g.text)
	}
	return escaped.String()
}

func isRegional(r rune) bool { return 0x1F1E6 <= r && r <= 0x1F1FF }

// joinsNeighbours reports whether r can merge with what is next to it, as a skin tone, half a flag
// or a Hangul jamo does.
func joinsNeighbours(r rune) bool {
	return r > unicode.MaxASCII && uniseg.GraphemeClusterCount("a"+string(r)+"a") < 3 ||
		isRegional(r) || unicode.Is(unicode.Hangul, r) && uniseg.GraphemeClusterCount(string(r)+string(r)) < 2
}

func standIn(text string, offset int) glyph {
	return glyph{text: text, width: terminal.Width(text), offset: offset, standIn: true}
}

func (g Glyphs) width() (columns int) {
	for _, each := range g {
		columns += each.width
	}
	return columns
}

// index returns the position of the first glyph that starts at or after a byte offset.
func (g Glyphs) index(offset int) int {
	return sort.Search(len(g), func(i int) bool { return g[i].offset >= offset })
}

// abridged keeps the two ends of text that has well over so many glyphs.
func (g Glyphs) abridged(keep int) Glyphs {
	const worthCutting = 16
	if len(g) <= keep+worthCutting {
		return g
	}
	head := keep * 2 / 3
	note := standIn("…"+terminal.Number(len(g)-keep)+" more…", g[head].offset)
	return slices.Concat(g[:head], Glyphs{note}, g[len(g)-keep+head:])
}

// lines breaks g wherever the next glyph would pass so many columns. There is always one line.
func (g Glyphs) lines(columns int) []Glyphs {
	var lines []Glyphs
	start, used := 0, 0
	for i, each := range g {
		if used += each.width; used > columns && i > start {
			lines, start, used = append(lines, g[start:i]), i, each.width
		}
	}
	return append(lines, g[start:])
}

// A run is a stretch of glyphs that are alike in being stand-ins and in being marked.
type run struct {
	Text    string `json:"text"`
	StandIn bool   `json:"standIn,omitzero"`
	Marked  bool   `json:"marked,omitzero"`
}

func (g Glyphs) runs() []run {
	var runs []run
	for len(g) > 0 {
		var text strings.Builder
		first := g[0]
		for ; len(g) > 0 && g[0].standIn == first.standIn && g[0].marked == first.marked; g = g[1:] {
			text.WriteString(g[0].text)
		}
		runs = append(runs, run{text.String(), first.standIn, first.marked})
	}
	return runs
}

// MarshalJSON writes the runs, for the playground.
func (g Glyphs) MarshalJSON() ([]byte, error) { return json.Marshal(g.runs()) }
