package report

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/terminal"
)

// A Line is one labelled, escaped line in the description of a failure.
type Line struct{ Label, Text string }

const (
	expectedLabel = "expected"
	actualLabel   = "actual"
	noteLabel     = "note"
	reasonLines   = 8
)

// Describe returns the input, the expected and actual values, and what else is known, in lines
// of at most so many columns; the input, without which the rest is no use, may take twice that.
// Unless every field is asked for it shows the first that differs.
func (f *Failure) Describe(columns int, everyField bool) []Line {
	var lines []Line
	differing := f.Differing
	if !everyField {
		differing = differing[:min(1, len(differing))]
	}
	for _, field := range differing {
		want, got := terminal.Quote(f.Expected.Output[field]), "is missing"
		if value, present := f.Actual.Output[field]; present {
			got = terminal.Quote(value)
		}
		want, got = focus(want, got, columns-len(field)-1)
		lines = append(lines, Line{expectedLabel, field + " " + want}, Line{actualLabel, field + " " + got})
	}
	if len(differing) == 0 {
		lines = append(lines, Line{expectedLabel, f.expected(f.Expected)})
		lines = append(lines, f.actual(columns)...)
	}
	if everyField {
		for _, other := range f.AlsoAccept {
			lines = append(lines, Line{"or", f.expected(other)})
		}
		if f.Why != "" {
			lines = append(lines, Line{"why", f.Why})
		}
	}
	if note := f.Note(); note != "" {
		lines = append(lines, Line{noteLabel, note})
	}
	for i := range lines {
		lines[i].Text = terminal.Clip(terminal.Escape(lines[i].Text), columns)
	}
	input := Line{"input", terminal.Clip(terminal.Escape(f.Op+" "+f.InputText()), 2*columns)}
	return append([]Line{input}, lines...)
}

// InputText names every field but the first, which is the URL or text itself.
func (f *Failure) InputText() string {
	names := f.ordered(f.Input, func(op *conformance.Operation) []conformance.Field { return op.Input })
	if len(names) == 0 {
		return ""
	}
	return strings.TrimPrefix(fieldList(f.Input, names), names[0]+" ")
}

func (f *Failure) expected(e conformance.Expect) string {
	if e.Rejected {
		return string(conformance.Rejected)
	}
	return f.output(e.Output)
}

func (f *Failure) output(output conformance.Fields) string {
	if output.Has("href") && output.Has("pathname") {
		// The other getters are parts of it.
		return fieldList(output, []string{"href"})
	}
	names := f.ordered(output, func(op *conformance.Operation) []conformance.Field { return op.Output })
	return cmp.Or(fieldList(output, names), "an empty output")
}

func (f *Failure) actual(columns int) []Line {
	switch {
	case f.Actual.Output != nil:
		return []Line{{actualLabel, f.output(f.Actual.Output)}}
	case f.Actual.Reason == "":
		return []Line{{actualLabel, string(f.Actual.Outcome)}}
	case f.Severity != NoAnswer:
		return []Line{{actualLabel, string(f.Actual.Outcome) + ": " + f.Actual.Reason}}
	}
	cause, stderr, _ := strings.Cut(f.Actual.Reason, "\n")
	texts := terminal.Wrap(terminal.Escape(string(f.Actual.Outcome)+": "+cause), columns)
	texts = append(texts[:min(len(texts), reasonLines/2)], lastWords(stderr)...)
	lines := make([]Line, len(texts))
	for i, text := range texts {
		lines[i].Text = text
	}
	lines[0].Label = actualLabel
	return lines
}

// stackTrace matches the blank, indented, numbered and ruled lines of which common runtimes make
// one. Node indents the cause of an abort too, but after a "#".
var stackTrace = regexp.MustCompile(`^(?:\s*$|\s+(?:[^#\s]|#\d)|\d+: |-----)`)

// lastWords picks the end of a crash's stderr, without its stack trace.
func lastWords(stderr string) []string {
	lines := slices.DeleteFunc(strings.Split(stderr, "\n"), stackTrace.MatchString)
	return lines[max(0, len(lines)-reasonLines):]
}

// ordered returns the names of the fields in the order of the table of operations.
func (f *Failure) ordered(fields conformance.Fields, side func(*conformance.Operation) []conformance.Field) []string {
	names := slices.Sorted(maps.Keys(fields))
	if op, err := conformance.Lookup(f.Op); err == nil {
		place := func(name string) int {
			return slices.IndexFunc(side(op), func(field conformance.Field) bool { return field.Name == name })
		}
		slices.SortStableFunc(names, func(a, b string) int { return place(a) - place(b) })
	}
	return names
}

func fieldList(fields conformance.Fields, names []string) string {
	items := make([]string, len(names))
	for i, name := range names {
		items[i] = name + " " + terminal.Quote(fields[name])
	}
	return strings.Join(items, ", ")
}

// focus drops the start that two long values share, so that clipping keeps their first difference.
func focus(a, b string, columns int) (string, string) {
	shared := 0
	for shared < min(len(a), len(b)) && a[shared] == b[shared] {
		shared++
	}
	if shared < columns*2/3 || max(terminal.Width(a), terminal.Width(b)) <= columns {
		return a, b
	}
	start := max(0, shared-max(1, columns/3))
	for start > 0 && !utf8.RuneStart(a[start]) {
		start--
	}
	return "..." + a[start:], "..." + b[start:]
}

// Note says whether another edition or standard explains the answer, or returns "".
func (f *Failure) Note() string {
	var notes []string
	switch {
	case f.RightBefore != "":
		notes = append(notes, "this answer was right before "+changeName(f.RightBefore))
	case len(f.ChangedBy) > 0 && f.Severity != NoAnswer:
		notes = append(notes, "the right answer changes with "+changeName(f.ChangedBy[len(f.ChangedBy)-1]))
	}
	if f.RightUnder != "" {
		notes = append(notes, f.RightUnder+" gives this answer")
	}
	return strings.Join(notes, "; ")
}

var changeName = strings.NewReplacer(
	"unicode-changed", "a later Unicode version", "unicode-", "Unicode ", "revision-", "the revision of ",
).Replace
