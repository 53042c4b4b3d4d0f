package conformance_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/urlspec/urlspec/conformance"
)

func answer(values fields) conformance.Answer {
	return conformance.Answer{Outcome: conformance.Answered, Output: values}
}

func TestJudge(t *testing.T) {
	const op = "uri.parse"
	input := fields{"uri": "//H"}
	parts := newCase(op, input, output(fields{"host": "H", "query": nil}))
	lenient := parts
	lenient.AlsoAccept = []conformance.Expect{output(fields{"port": "1"}), rejection}
	refused := newCase(op, input, rejection)
	surrogate := newCase(op, fields{"uri": "\xed\xa0\x80"}, rejection)

	all := conformance.Handshake{Ops: []string{op}}
	showing := func(names ...string) conformance.Handshake {
		return conformance.Handshake{Ops: all.Ops, Fields: map[string][]string{op: names}}
	}
	blurring := conformance.Handshake{Ops: all.Ops, EmptyIsAbsent: map[string][]string{op: {"query"}}}
	splitting := conformance.Handshake{Ops: all.Ops, NonValidating: true}
	outcome := func(o conformance.Outcome) conformance.Answer { return conformance.Answer{Outcome: o} }

	for name, test := range map[string]struct {
		c      conformance.Case
		h      conformance.Handshake
		answer conformance.Answer
		want   conformance.Status
	}{
		"unlisted fields are ignored":    {parts, all, answer(fields{"host": "H", "query": nil, "path": "x"}), conformance.Passed},
		"a wrong field":                  {parts, all, answer(fields{"host": "h", "query": nil}), conformance.Failed},
		"missing is not null":            {parts, all, answer(fields{"host": "H"}), conformance.Failed},
		"empty is not null":              {parts, all, answer(fields{"host": "H", "query": ""}), conformance.Failed},
		"unless declared so":             {parts, blurring, answer(fields{"host": "H", "query": ""}), conformance.Passed},
		"a list is not a string":         {parts, all, answer(fields{"host": []any{"H"}, "query": nil}), conformance.Failed},
		"a field that was not promised":  {parts, showing("host"), answer(fields{"host": "H"}), conformance.Passed},
		"no expected field can be shown": {parts, showing("path"), answer(fields{"path": ""}), conformance.Unsupported},
		"no field at all can be shown":   {refused, showing(), outcome(conformance.Rejected), conformance.Unsupported},
		"a splitter need not reject":     {refused, splitting, answer(fields{"host": "H"}), conformance.Unsupported},
		"but has to accept":              {parts, splitting, outcome(conformance.Rejected), conformance.Failed},
		"a wrong rejection":              {parts, all, outcome(conformance.Rejected), conformance.Failed},
		"another legal answer":           {lenient, all, outcome(conformance.Rejected), conformance.Passed},
		"an alternative that is unseen":  {lenient, showing("host"), answer(fields{"host": "x"}), conformance.Failed},
		"a right rejection":              {refused, all, outcome(conformance.Rejected), conformance.Passed},
		"a wrong acceptance":             {refused, all, answer(fields{}), conformance.Failed},
		"a crash is no rejection":        {refused, all, outcome(conformance.Crashed), conformance.Failed},
		"nor is a time-out":              {refused, all, outcome(conformance.TimedOut), conformance.Failed},
		"declining is no pass":           {refused, all, outcome(conformance.Declined), conformance.Unsupported},
		"an operation not offered":       {refused, conformance.Handshake{}, outcome(conformance.Rejected), conformance.Unsupported},
		"surrogates not offered":         {surrogate, all, outcome(conformance.Rejected), conformance.Unsupported},
	} {
		if got := conformance.Judge(&test.c, &test.h, test.answer).Status; got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

func TestAnOutdatedAnswerFailsAndIsNamed(t *testing.T) {
	c := newCase("url.parse", fields{"url": "a:/^"}, output(fields{"href": "a:/%5E", "pathname": "/%5E"}))
	c.Feature, c.Line = "url/paths.feature", 7
	c.Outdated = []conformance.Outdated{{Before: "revision-2025-03-05", Expect: output(fields{"href": "a:/^"})}}
	result := conformance.Judge(&c, &conformance.Handshake{Ops: []string{c.Op}}, answer(fields{"href": "a:/^"}))
	want := "url/paths.feature:7: " + c.ID + ` {"url":"a:/^"}
    href: want "a:/%5E", got "a:/^"
    pathname: want "/%5E", got nothing
    this answer was right before revision-2025-03-05`
	if diff := cmp.Diff(want, result.Explain(&c)); diff != "" || result.Status != conformance.Failed {
		t.Errorf("%s: %s", result.Status, diff)
	}
}

func TestBindingsKeepOutcomesApart(t *testing.T) {
	port := uint16(8)
	bindings := conformance.Bindings{Ops: map[string]conformance.Func{
		"values": func(fields) (fields, error) {
			return fields{"a": &port, "b": (*string)(nil), "c": [][2]string{{"x", "y"}}}, nil
		},
		"rejects": func(fields) (fields, error) { return nil, errors.New("no") },
		"lacks":   func(fields) (fields, error) { return nil, fmt.Errorf("no IDNA: %w", errors.ErrUnsupported) },
		"panics":  func(fields) (fields, error) { panic("oops") },
	}}
	for op, want := range map[string]conformance.Outcome{
		"rejects": conformance.Rejected, "lacks": conformance.Declined, "panics": conformance.Crashed, "other": conformance.Declined,
	} {
		if got := bindings.Answer(conformance.Request{Op: op}).Outcome; got != want {
			t.Errorf("%s: got %s, want %s", op, got, want)
		}
	}
	want := answer(fields{"a": 8, "b": nil, "c": []any{[]any{"x", "y"}}})
	if diff := cmp.Diff(want, bindings.Answer(conformance.Request{Op: "values"})); diff != "" {
		t.Error(diff)
	}
}

func TestMerge(t *testing.T) {
	about := func(tags []string, accepted ...conformance.Expect) conformance.Case {
		c := newCase("uri.parse", fields{"uri": "A://H"}, accepted[0])
		c.AlsoAccept, c.Tags = accepted[1:], tags
		return c
	}
	host, lower, scheme := output(fields{"host": "H"}), output(fields{"host": "h"}), output(fields{"scheme": "A"})
	optional := []string{conformance.OptionalTag}

	got, err := conformance.Merge([]conformance.Case{
		about([]string{"a"}, host, lower), about([]string{"b", "a"}, scheme), about(optional, scheme),
	})
	want := about([]string{"a", "b"}, output(fields{"host": "H", "scheme": "A"}), output(fields{"host": "h", "scheme": "A"}))
	if diff := cmp.Diff([]conformance.Case{want}, got); diff != "" || err != nil {
		t.Error(diff, err)
	}

	for name, pair := range map[string][]conformance.Case{
		"different values":            {about(nil, host), about(nil, lower)},
		"output and rejection":        {about(nil, host), about(nil, rejection)},
		"legal in only one":           {about(nil, host, lower), about(nil, host)},
		"optional would turn binding": {about(nil, host), about(optional, scheme)},
	} {
		if _, err := conformance.Merge(pair); err == nil || !strings.Contains(err.Error(), `{"uri":"A://H"}`) {
			t.Errorf("%s: got %v, want an error that shows the input", name, err)
		}
	}
}
