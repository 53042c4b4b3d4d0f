package check

import (
	"context"
	"errors"
	"iter"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/protocol"
	"github.com/urlspec/urlspec/internal/report"
)

type fields = conformance.Fields

var surrogate = conformance.FromCodePoints(0xD800)

// echoCase expects its text back. Its id is readable, which nothing here checks.
func echoCase(op, text, feature, rule string, tags ...string) conformance.Case {
	return conformance.Case{
		ID: op + "/" + strings.ToValidUTF8(text, "lone"), Op: op, Input: fields{"text": text},
		Expect: conformance.Expect{Output: fields{"text": text}}, Feature: feature, Rule: rule, Tags: tags,
	}
}

var suite = Suite{Cases: []conformance.Case{
	echoCase("js.escape", "a", "js/escape.feature", "First, a rule"),
	echoCase("js.escape", "b", "js/escape.feature", "First, a rule", "unicode-16.0"),
	echoCase("js.escape", "c", "js/escape.feature", "Second rule"),
	echoCase("js.escape", "may", "js/escape.feature", "Second rule", "optional"),
	echoCase("js.escape", surrogate, "js/escape.feature", "Second rule"),
	echoCase("js.unescape", "d", "js/escape-more.feature", "Second rule"),
	echoCase("js.unescape", "e", "js/escape-more.feature", "Second rule"),
	echoCase("percent.encode", "f", "url/percent.feature", "Third rule"),
}}

// A parser echoes every text but those for which it has a quirk.
type parser struct {
	quirks    map[string]string
	without   string
	noUTF16   bool
	stopAfter int
	stopWith  error
}

func (p parser) open(context.Context) (protocol.Target, error) {
	answer := func(input fields) (fields, error) {
		switch p.quirks[input.String("text")] {
		case "wrong":
			return fields{"text": "wrong"}, nil
		case "decline":
			return nil, errors.ErrUnsupported
		case "crash":
			panic("oops")
		}
		return fields{"text": input["text"]}, nil
	}
	ops := map[string]conformance.Func{"js.escape": answer, "js.unescape": answer, "percent.encode": answer}
	delete(ops, p.without)
	target, err := protocol.InProcess(conformance.Bindings{Name: "parser", Ops: ops, UTF16: !p.noUTF16})
	return stopping{target, p}, err
}

type stopping struct {
	protocol.Target
	parser
}

func (s stopping) Ask(ctx context.Context, requests iter.Seq[conformance.Request], receive protocol.Receiver) error {
	left := s.stopAfter
	return errors.Join(s.Target.Ask(ctx, requests, func(r conformance.Request, a conformance.Answer) bool {
		left--
		return receive(r, a) && left != 0
	}), s.stopWith)
}

func run(t *testing.T, job Job, p parser) *report.Report {
	t.Helper()
	job.Suite = suite
	r, err := job.Run(t.Context(), p.open)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestVerdicts(t *testing.T) {
	type quirks = map[string]string
	gaveUp := errors.New("gave up")
	for name, test := range map[string]struct {
		parser  parser
		filter  Filter
		verdict report.Verdict
		counts  report.Counts
		partial bool
	}{
		"all pass": {verdict: report.Conforms, counts: report.Counts{Cases: 8, Passed: 7, OptionalPassed: 1}},
		"one fails": {
			parser:  parser{quirks: quirks{"a": "wrong"}},
			verdict: report.DoesNotConform, counts: report.Counts{Cases: 8, Passed: 6, Failed: 1, OptionalPassed: 1},
		},
		"an optional case fails": {
			parser:  parser{quirks: quirks{"may": "wrong"}},
			verdict: report.Conforms, counts: report.Counts{Cases: 8, Passed: 7, OptionalFailed: 1},
		},
		"an optional case crashes": {
			parser:  parser{quirks: quirks{"may": "crash"}},
			verdict: report.DoesNotConform, counts: report.Counts{Cases: 8, Passed: 7, Failed: 1},
		},
		"unsupported in three ways": {
			parser:  parser{quirks: quirks{"a": "decline"}, without: "js.unescape", noUTF16: true},
			verdict: report.Conforms, counts: report.Counts{Cases: 8, Passed: 3, OptionalPassed: 1, Unsupported: 4}, partial: true,
		},
		"filtered": {
			filter:  Filter{Standards: []string{"url"}},
			verdict: report.Conforms, counts: report.Counts{Cases: 1, Passed: 1}, partial: true,
		},
		"nothing supported": {
			parser: parser{without: "percent.encode"}, filter: Filter{Standards: []string{"url"}},
			verdict: report.NotJudged, counts: report.Counts{Cases: 1, Unsupported: 1}, partial: true,
		},
		"only an optional case is supported": {
			parser: parser{quirks: quirks{"c": "decline", "may": "wrong"}}, filter: Filter{IDs: []string{"js.escape/c", "js.escape/may"}},
			verdict: report.NotJudged, counts: report.Counts{Cases: 2, OptionalFailed: 1, Unsupported: 1}, partial: true,
		},
		"only an optional case is selected": {
			parser: parser{quirks: quirks{"may": "wrong"}}, filter: Filter{Tags: []string{"optional"}},
			verdict: report.Conforms, counts: report.Counts{Cases: 1, OptionalFailed: 1}, partial: true,
		},
		"nothing answered": {
			parser: parser{quirks: quirks{"f": "crash"}}, filter: Filter{Standards: []string{"url"}},
			verdict: report.NotJudged, counts: report.Counts{Cases: 1, Failed: 1}, partial: true,
		},
		"stopped while passing": {
			parser:  parser{stopAfter: 2, stopWith: gaveUp},
			verdict: report.NotJudged, counts: report.Counts{Cases: 8, Passed: 2, NotRun: 6}, partial: true,
		},
		"stopped after a failure": {
			parser:  parser{quirks: quirks{"b": "crash"}, stopAfter: 2, stopWith: gaveUp},
			verdict: report.DoesNotConform, counts: report.Counts{Cases: 8, Passed: 1, Failed: 1, NotRun: 6}, partial: true,
		},
		"interrupted after a failure": {
			parser:  parser{quirks: quirks{"b": "wrong"}, stopAfter: 2, stopWith: protocol.ErrInterrupted},
			verdict: report.NotJudged, counts: report.Counts{Cases: 8, Passed: 1, Failed: 1, NotRun: 6}, partial: true,
		},
	} {
		r := run(t, Job{Filter: test.filter}, test.parser)
		if r.Verdict != test.verdict || r.Summary != test.counts || r.Partial != test.partial {
			t.Errorf("%s: %s, %+v, partial %v", name, r.Verdict, r.Summary, r.Partial)
		}
		if r.Verdict == report.NotJudged && r.Stopped == "" {
			t.Errorf("%s: no cause is given", name)
		}
	}
}

func TestCountsPerStandardFeatureAndRule(t *testing.T) {
	r := run(t, Job{}, parser{quirks: map[string]string{"b": "wrong", "d": "decline"}})
	got := map[string][3]int{}
	add := func(name string, c report.Counts) { got[name] = [3]int{c.Passed, c.Failed, c.Unsupported} }
	for _, standard := range r.Standards {
		add(standard.Name, standard.Counts)
	}
	for feature, rule := range r.Rules() {
		add(feature.Path, feature.Counts)
		add(feature.Path+"#"+rule.Anchor, rule.Counts)
	}
	want := map[string][3]int{
		"url": {1, 0, 0}, "url/percent.feature": {1, 0, 0}, "url/percent.feature#third-rule": {1, 0, 0},
		"js": {4, 1, 1}, "js/escape.feature": {3, 1, 0},
		"js/escape.feature#first-a-rule": {1, 1, 0}, "js/escape.feature#second-rule": {2, 0, 0},
		"js/escape-more.feature": {1, 0, 1}, "js/escape-more.feature#second-rule": {1, 0, 1},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestBlindSpotsAreNoted(t *testing.T) {
	h := &conformance.Handshake{
		Ops:           []string{"uri.parse", "js.length"},
		Fields:        map[string][]string{"uri.parse": {"scheme", "host", "port", "path", "query"}, "js.length": {"length"}},
		EmptyIsAbsent: map[string][]string{"uri.parse": {"query"}},
	}
	want := []string{
		"outputs not shown, so not judged: uri.parse (userinfo, fragment)",
		"empty and absent count as equal in uri.parse (query)",
	}
	if diff := cmp.Diff(want, blindSpots(h, []outcome{{Case: &conformance.Case{Op: "uri.parse"}}})); diff != "" {
		t.Error(diff)
	}
}
