package explain

import (
	"cmp"
	"slices"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/terminal"
)

// A Section is a titled part of an explanation, worded and escaped but not laid out.
type Section struct {
	Title  string  `json:"title"`
	Blocks []Block `json:"blocks"`
}

// A Block is a diagram, a table or a note.
type Block struct {
	Diagram *Node  `json:"diagram,omitempty"`
	Table   *Table `json:"table,omitempty"`
	Note    *Note  `json:"note,omitempty"`
}

// A Tone says what to make of some text.
type Tone string

// The tones.
const (
	good    Tone = "good"
	bad     Tone = "bad"
	warning Tone = "warning"
	aside   Tone = "aside"
)

// A Note is a paragraph, which may point into a text and cite a source.
type Note struct {
	Lead    string `json:"lead,omitempty"`
	Tone    Tone   `json:"tone,omitempty"`
	Text    string `json:"text"`
	Excerpt Glyphs `json:"excerpt,omitempty"`
	Link    string `json:"link,omitempty"`
	// Rule is the page and fragment of the rule that the note is about, from the root of a site.
	Rule string `json:"rule,omitempty"`
}

// A Table has labelled rows. Head, if any, names the column of labels too.
type Table struct {
	Head []string `json:"head,omitempty"`
	Rows []Row    `json:"rows"`
}

// A Row is a label and its values.
type Row struct {
	Label string   `json:"label"`
	Link  string   `json:"link,omitempty"`
	Cells []Glyphs `json:"cells"`
	// Differs marks a row whose values should have been the same.
	Differs bool `json:"differs,omitzero"`
}

// A Node is a piece of a diagram: text between parts, or a part with its text or its own pieces.
type Node struct {
	Part     string `json:"part,omitempty"`
	Label    string `json:"label,omitempty"`
	Text     Glyphs `json:"text,omitempty"`
	Children []Node `json:"children,omitempty"`
}

// Sections words the explanation.
func (e *Explanation) Sections() []Section {
	var sections []Section
	if e.Case != nil {
		sections = e.Case.sections()
	}
	if e.URL != nil {
		sections = append(sections, e.URL.sections()...)
	}
	if e.Text != nil {
		sections = append(sections, e.Text.sections()...)
	}
	return slices.DeleteFunc(sections, func(s Section) bool { return len(s.Blocks) == 0 })
}

func (s *Section) note(n Note) { s.Blocks = append(s.Blocks, Block{Note: &n}) }

func (s *Section) table(t Table) {
	if len(t.Rows) > 0 {
		s.Blocks = append(s.Blocks, Block{Table: &t})
	}
}

func (t *Table) add(label string, values ...any) *Row {
	row := Row{Label: label}
	for _, value := range values {
		row.Cells = append(row.Cells, cell(value))
	}
	t.Rows = append(t.Rows, row)
	return &t.Rows[len(t.Rows)-1]
}

// addFields adds a row for each of the declared fields that is present.
func (t *Table) addFields(declared []conformance.Field, values conformance.Fields) {
	for _, field := range declared {
		if value, present := values[field.Name]; present {
			t.add(field.Name, value)
		}
	}
}

// A remark is a value that is our word, not the user's text.
type remark string

// The most characters that are shown of one value, and of one part in a diagram. JSON has them all.
const (
	longestValue = 180
	longestPart  = 48
)

// cell shows a remark, or a value of a field.
func cell(value any) Glyphs {
	switch v := value.(type) {
	case nil:
		return cell(remark("(none)"))
	case remark:
		glyphs := glyphsOf(string(v))
		for i := range glyphs {
			glyphs[i].standIn = true
		}
		return glyphs
	case string:
		if v == "" {
			return cell(remark("(empty)"))
		}
		return glyphsOf(v).abridged(longestValue)
	case []any:
		glyphs := glyphsOf("[")
		for i, item := range v {
			if i > 0 {
				glyphs = append(glyphs, glyph{text: ",", width: 1}, glyph{text: " ", width: 1})
			}
			glyphs = append(glyphs, listItem(item)...)
		}
		return append(glyphs, glyphsOf("]")...).abridged(longestValue)
	}
	return glyphsOf(terminal.Quote(value))
}

func listItem(item any) Glyphs {
	if text, isText := item.(string); isText {
		return glyphsOf(`"` + text + `"`)
	}
	return cell(item)
}

var labels = map[string]string{hierPart: "hierarchical part", userinfo: "user information"}

func label(part string) string { return cmp.Or(labels[part], part) }

// diagramOf nests the spans that are not empty, and puts the text between them.
func diagramOf(text string, spans []Span) *Node {
	spans = slices.DeleteFunc(slices.Clone(spans), func(s Span) bool { return s.Start >= s.End })
	slices.SortStableFunc(spans, func(a, b Span) int { return cmp.Or(a.Start-b.Start, b.End-a.End) })
	glyphs := glyphsOf(text)
	var nest func(outer Span) Node
	nest = func(outer Span) Node {
		node, at := Node{Part: outer.Part, Label: label(outer.Part)}, outer.Start
		addText := func(end int) {
			if between := glyphs[glyphs.index(at):glyphs.index(end)]; len(between) > 0 {
				node.Children = append(node.Children, Node{Text: between.abridged(longestPart)})
			}
		}
		for len(spans) > 0 && spans[0].End <= outer.End {
			inner := spans[0]
			spans = spans[1:]
			addText(inner.Start)
			node.Children, at = append(node.Children, nest(inner)), inner.End
		}
		addText(outer.End)
		return node
	}
	return new(nest(Span{End: len(text)}))
}

// excerptOf marks the glyphs that hold some byte offsets, and keeps only what is near them.
func excerptOf(text string, offsets ...int) Glyphs {
	glyphs := glyphsOf(text)
	if slices.Contains(offsets, len(text)) {
		glyphs = append(glyphs, standIn("(end)", len(text)))
	}
	for _, offset := range offsets {
		glyphs[glyphs.index(offset+1)-1].marked = true
	}
	var excerpt Glyphs
	from := 0
	for i, g := range glyphs {
		if g.marked {
			excerpt, from = append(append(excerpt, glyphs[from:i].abridged(longestPart)...), g), i+1
		}
	}
	return append(excerpt, glyphs[from:].abridged(longestPart)...)
}
