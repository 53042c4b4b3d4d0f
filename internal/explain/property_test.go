package explain

import (
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/terminal"
)

var pieces = rapid.OneOf(
	rapid.SampledFrom([]string{
		"/", "//", `\`, ":", "@", "?", "#", ";", ".", "..", "%", "%2e", "[", "]", "[::1]", "80", "0x7f", "C|", "a", "example.com",
		" ", "\t", "\n", "\x1b[31m", "汉字", "😀", "👍🏽", "🇯🇵", "🇯", "é", "e\u0301", "שלום", "\u202e", "\u200d", "\u1100\u1161", "ൎ",
		`\u{41}`, "\xed\xa0\xbd", strings.Repeat("long", 30),
	}),
	rapid.Map(rapid.Rune(), func(r rune) string { return string(r) }),
)

func drawText(t *rapid.T) string {
	start := rapid.SampledFrom([]string{"", "http://", "http://h/", "ws:", "file:", "demo:", "demo://", "mailto:", "urn:", "ftp://"})
	return start.Draw(t, "start") + strings.Join(rapid.SliceOfN(pieces, 0, 10).Draw(t, "pieces"), "")
}

func checkLayout(t interface{ Fatalf(string, ...any) }, e *Explanation, columns int) {
	if data, err := e.JSON(); err != nil || strings.ContainsFunc(string(data), func(r rune) bool { return r > '~' }) {
		t.Fatalf("JSON: %v\n%s", err, data)
	}
	page := Render(e.Sections(), terminal.Style{}, columns)
	for line := range strings.SplitSeq(page, "\n") {
		if terminal.Width(line) > columns && !strings.HasPrefix(line, indent+"https://") {
			t.Fatalf("%q is wider than %d in\n%s", line, columns, page)
		}
		for _, r := range conformance.CodePoints(line) {
			if terminal.Deceptive(r) || unicode.IsControl(r) {
				t.Fatalf("%U is not escaped in %q", r, line)
			}
		}
	}
}

func TestAnyInputIsSafeAndFits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := Request{Input: drawText(t), AsText: rapid.IntRange(0, 3).Draw(t, "kind") == 0, Steps: true}
		if rapid.Bool().Draw(t, "hasBase") {
			r.Base = new(drawText(t))
		}
		checkLayout(t, explained(t, r), rapid.IntRange(MinColumns, 120).Draw(t, "columns"))
	})
}

func TestBracketsLineUpWithTheirText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		before, part := drawText(t)+"(", "("+drawText(t)+")"
		root := diagramOf(before+part+")", []Span{{host, len(before), len(before + part)}})
		lines := layout{columns: 10000}.diagram(root)
		shown := layout{}.glyphs(root.Children[0].Text)
		if start := terminal.Width(lines[1]) - terminal.Width(strings.TrimSpace(lines[1])); start != terminal.Width(shown) ||
			terminal.Width(lines[1]) != terminal.Width(lines[0])-len(")") {
			t.Fatalf("the bracket is off:\n%s", strings.Join(lines, "\n"))
		}
	})
}

func FuzzExplain(f *testing.F) {
	f.Add("http://u:p@例え.example:1/a;b?c#d", "file:///C:/", uint8(10))
	f.Fuzz(func(t *testing.T, input, base string, extraColumns uint8) {
		for _, r := range []Request{{Input: input, Steps: true}, {Input: input, Base: &base}, {Input: input, AsText: true}} {
			if e, err := r.Explain(); err == nil {
				checkLayout(t, e, MinColumns+int(extraColumns))
			}
		}
	})
}
