package site

import (
	"fmt"
	"strings"

	"github.com/urlspec/urlspec/internal/terminal"
)

// A badge is a row of coloured boxes with text.
type badge struct {
	Label string
	Width int
	Boxes []box
}

type box struct {
	Text, Fill                  string
	X, Width, TextX, TextLength int
}

const labelFill = "#3d4451"

// White text has a contrast of at least 4.5 on each of these.
var heatFills = map[string]string{
	"none": "#6b7280", "all": "#1a7f37", "most": "#5c7a12", "many": "#8f6a00", "half": "#b4500f", "few": "#c02626",
}

func (b *badge) add(text, fill string) {
	// The text is fitted to this length, so the badge does not depend on a font's metrics.
	const padding = 7
	length := terminal.Width(text) * 13 / 2
	b.Boxes = append(b.Boxes, box{text, fill, b.Width, length + 2*padding, b.Width + padding, length})
	b.Label, b.Width = strings.TrimSpace(b.Label+" "+text), b.Width+length+2*padding
}

// addScore adds a score, and says so if it leaves out cases. A thin one gets no colour.
func (b *badge) addScore(prefix string, s score) {
	text, heat := prefix+s.Score(), s.Heat()
	switch {
	case s.Thin():
		text, heat = fmt.Sprintf("%s (%d%% of cases judged)", text, s.Judged()*100/s.Cases), "none"
	case s.Partial():
		text += " (partial)"
	}
	b.add(text, heatFills[heat])
}

// addBadges makes one for each standard, and one for the parser with all its scores side by side.
func (b *builder) addBadges(p parserPage) error {
	var whole badge
	whole.add(p.Name, labelFill)
	for _, section := range p.Sections {
		var single badge
		single.add(section.Title, labelFill)
		single.addScore("", section.score)
		whole.addScore(section.Slug+" ", section.score)
		if err := b.execute("badges/"+p.Slug+"/"+section.Slug+".svg", "badge.svg", single); err != nil {
			return err
		}
	}
	if len(p.Sections) == 0 {
		whole.add("not judged", heatFills["none"])
	}
	return b.execute("badges/"+p.Slug+".svg", "badge.svg", whole)
}
