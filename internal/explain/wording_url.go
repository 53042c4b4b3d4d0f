package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/terminal"
)

const (
	urlStandardName = "URL Standard"
	rfcName         = "RFC 3986"
	// mostCarets is how many places of one validation error are shown.
	mostCarets = 8
)

func (u *URL) sections() []Section {
	return append(u.diagrams(), u.readings(), u.whyTheyDiffer(), u.validationErrors(), u.Scheme.section(), u.steps())
}

func (u *URL) rfcName() string {
	if r := u.RFC3986; r.Rejection != nil && r.Result != nil {
		return "RFC 3987"
	}
	return rfcName
}

// diagrams draws the input once if the standards cut it alike, and else once for each that can.
func (u *URL) diagrams() []Section {
	draw := func(title string, spans []Span) Section {
		s := Section{Title: title}
		if len(spans) > 0 && u.Input != "" {
			s.Blocks = []Block{{Diagram: diagramOf(u.Input, spans)}}
		}
		if slices.ContainsFunc(spans, func(s Span) bool { return s.Part == params && s.End > s.Start }) {
			s.note(Note{Tone: aside, Text: "Only RFC 1808 sets params apart. Today they are part of the path."})
		}
		return s
	}
	visible := func(spans []Span) []Span {
		return slices.DeleteFunc(slices.Clone(spans), func(s Span) bool { return s.Start >= s.End })
	}
	ours, theirs := u.URLStandard.Spans, u.RFC3986.Spans
	if len(ours) > 0 && len(theirs) > 0 && slices.Equal(visible(ours), visible(theirs)) {
		return []Section{draw("Parts", ours)}
	}
	return []Section{draw("Parts under the "+urlStandardName, ours), draw("Parts under "+u.rfcName(), theirs)}
}

func (u *URL) readings() Section {
	s := Section{Title: "Readings"}
	ours, theirs := &u.URLStandard, &u.RFC3986
	if ours.Rejection != nil {
		s.note(u.faultNote("The "+urlStandardName+" rejects", ours.Rejection))
	}
	if theirs.Rejection != nil {
		note := u.faultNote(rfcName+" rejects", theirs.Rejection)
		if theirs.Result != nil {
			note.Tone = warning
		}
		s.note(note)
	}
	s.table(u.partsTable())
	var more Table
	if u.Base != nil {
		more.add("base", *u.Base)
	}
	if ours.Result != nil {
		more.add("href", *ours.Result)
		if ours.definesOrigin() {
			more.add("origin", ours.Getters["origin"])
		}
	}
	if ours.UnicodeHost != "" {
		more.add("Unicode host", ours.UnicodeHost)
	}
	if u.Base != nil && theirs.Result != nil {
		more.add("RFC target", *theirs.Result)
	}
	s.table(more)
	return s
}

func (u *URL) faultNote(rejects string, fault *Fault) Note {
	lead := rejects + " it"
	if fault.InBase {
		lead = rejects + " the base"
	}
	return noteAt(lead, u.textOf(fault), fault)
}

func noteAt(lead, text string, fault *Fault) Note {
	return Note{Lead: lead, Tone: bad, Text: fault.Message, Link: fault.Link, Excerpt: excerptOf(text, fault.Offset)}
}

// partsTable has a column for each standard that has a result, or one if they agree.
func (u *URL) partsTable() Table {
	t := Table{Head: []string{""}}
	var columns []conformance.Fields
	if parts := u.URLStandard.Parts; parts != nil {
		t.Head, columns = append(t.Head, urlStandardName), append(columns, parts)
	}
	if parts := u.RFC3986.Parts; parts != nil {
		t.Head, columns = append(t.Head, u.rfcName()), append(columns, parts)
	}
	if len(columns) == 2 && len(u.Differences) == 0 {
		t.Head, columns = []string{"", "both standards"}, columns[:1]
	}
	for _, part := range components {
		var values []any
		for _, parts := range columns {
			values = append(values, parts[part])
		}
		if slices.ContainsFunc(values, func(value any) bool { return value != nil }) {
			t.add(part, values...).Differs = len(values) == 2 && u.differsIn(part)
		}
	}
	return t
}

func (u *URL) whyTheyDiffer() Section {
	s := Section{Title: "Why they differ"}
	for _, d := range u.Differences {
		s.note(Note{
			Lead: strings.Join(d.Parts, ", "), Tone: warning, Text: d.Why, Link: d.Link,
			Rule: conformance.RulePage(DisagreementsFeature, d.Rule),
		})
	}
	return s
}

// validationErrors has one note for each kind of error, in the order of their first places.
func (u *URL) validationErrors() Section {
	s, r := Section{Title: "Validation under the " + urlStandardName}, &u.URLStandard
	if r.Rejection != nil && len(r.Errors) == 1 {
		return s // The rejection has said it all.
	}
	var kinds []Fault
	places := map[string][]int{}
	for _, fault := range r.Errors {
		if places[fault.Name] == nil {
			kinds = append(kinds, fault)
		}
		places[fault.Name] = append(places[fault.Name], fault.Offset)
	}
	for _, fault := range kinds {
		offsets := places[fault.Name]
		if len(offsets) > mostCarets {
			fault.Message += fmt.Sprintf(" (%d of %s shown)", mostCarets, terminal.Count(len(offsets), "place"))
			offsets = offsets[:mostCarets]
		}
		s.note(Note{
			Lead: fault.Name, Tone: warning, Text: fault.Message, Link: fault.Link, Excerpt: excerptOf(u.Input, offsets...),
		})
	}
	switch {
	case r.Rejection != nil || len(r.Errors) > 0:
	case r.Valid:
		s.note(Note{Lead: "Valid", Tone: good, Text: "no validation errors"})
	default:
		s.note(Note{
			Lead: "Not valid", Tone: warning, Link: "https://url.spec.whatwg.org/#valid-url-string",
			Text: "the parser raises no error, but the rules for writing a URL do not allow it",
		})
	}
	return s
}

func (s *Scheme) section() Section {
	if s == nil {
		return Section{}
	}
	section := Section{Title: fmt.Sprintf("The %s scheme (RFC %d)", s.Name, s.rfc)}
	var t Table
	if s.DefaultPort != 0 {
		t.add("default port", s.DefaultPort)
	}
	if s.Port != nil && !s.Parts.Has(port) {
		t.add(port, *s.Port)
	}
	if op, err := conformance.Lookup(s.Op); err == nil {
		t.addFields(op.Output, s.Parts)
	}
	if s.Normal != "" && s.Normal != s.URI {
		t.add("normal form", s.Normal)
	}
	section.table(t)
	if s.Rejection != nil {
		section.note(noteAt("The scheme forbids it", s.URI, s.Rejection))
	}
	return section
}

func (u *URL) steps() Section {
	s := Section{Title: "Steps of the " + urlStandardName + "'s parser"}
	t := Table{Head: []string{"state", "consumes"}}
	for _, step := range u.URLStandard.Steps {
		var consumed any = u.Input[step.Start:step.End]
		if consumed == "" {
			consumed = remark("(nothing)")
		}
		t.add(strings.TrimSuffix(step.State, " state"), consumed).Link = step.Link
	}
	if rejection := u.URLStandard.Rejection; rejection != nil && len(t.Rows) > 0 {
		t.add("failure", remark(rejection.Name)).Link = rejection.Link
	}
	s.table(t)
	return s
}
