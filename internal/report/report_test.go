package report

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/terminal"
	"github.com/urlspec/urlspec/internal/testenv"
	"github.com/urlspec/urlspec/vectors"
)

func wrongHref(url string, severity Severity) Failure {
	return Failure{
		ID: "url.parse/0123456789ab", Op: "url.parse", Input: conformance.Fields{"url": url, "base": "a:/"},
		Expected:  conformance.Expect{Output: conformance.Fields{"href": url + "/right"}},
		Actual:    Actual{Outcome: conformance.Answered, Output: conformance.Fields{"href": url + "/wrong"}},
		Differing: []string{"href"}, Severity: severity, Cites: []string{"https://example.com/#rule"},
	}
}

func reportOf(rules ...Rule) *Report {
	feature := Feature{Path: "url/topic.feature", Rules: rules}
	for i := range rules {
		rules[i].Counts = Counts{Cases: len(rules[i].Failures) + 1, Passed: 1, Failed: len(rules[i].Failures)}
		feature.Counts.Add(rules[i].Counts)
	}
	return &Report{
		Format: Format, Implementation: conformance.Handshake{Protocol: 1, Name: "parser", Version: "1", Ops: []string{"url.parse"}},
		Verdict: DoesNotConform, Summary: feature.Counts, Rerun: Rerun{[]string{"urlspec", "check"}, []string{"--", "my adapter"}},
		Standards: []Standard{{Name: "url", Title: "URL Standard", Counts: feature.Counts, Features: []Feature{feature}}},
	}
}

func TestText(t *testing.T) {
	lag, tagged, rejected := wrongHref("l", AnotherHost), wrongHref("t", AnotherHost), wrongHref("r", RejectsValid)
	lag.RightBefore, tagged.ChangedBy = "revision-2025-03-05", []string{"unicode-16.0"}
	rejected.Actual, rejected.Differing, rejected.RightUnder = Actual{Outcome: conformance.Rejected}, nil, "RFC 3986"
	r := reportOf(
		Rule{Title: "One", Failures: []Failure{lag, tagged}},
		Rule{Title: "Two", Failures: []Failure{wrongHref("longer", OtherDifference), wrongHref("short", OtherDifference)}},
		Rule{Title: "Three", Failures: []Failure{rejected, wrongHref("", OtherDifference)}},
	)
	const references = `
       see       https://example.com/#rule
       rerun     urlspec check --rule url.parse/0123456789ab -- 'my adapter'
`
	want := `Rejects what is valid: 1 case in 1 rule
    1  Three  url/topic.feature
       input     url.parse "r", base "a:/"
       expected  href "r/right"
       actual    rejected
       note      RFC 3986 gives this answer` + references + `
Other differences: 3 cases in 2 rules
    2  Two  url/topic.feature
       input     url.parse "short", base "a:/"
       expected  href "short/right"
       actual    href "short/wrong"` + references + `    1  Three  url/topic.feature
       input     url.parse "", base "a:/"
       expected  href "/right"
       actual    href "/wrong"` + references + `
Perhaps only behind the standard: 1 case in 1 rule
    1  One  url/topic.feature
       input     url.parse "t", base "a:/"
       expected  href "t/right"
       actual    href "t/wrong"
       note      the right answer changes with Unicode 16.0` + references + `
Behind the standard: 1 case in 1 rule
    1  One  url/topic.feature
       input     url.parse "l", base "a:/"
       expected  href "l/right"
       actual    href "l/wrong"
       note      this answer was right before the revision of 2025-03-05` + references + `
Standard      Score  Passed  Failed  Optional  Unsupported
URL Standard  33.3%       3       6         -            0

parser 1 does not conform: 6 failures (9 of 9 cases judged)
`
	if diff := cmp.Diff(want, string(r.Text(Options{}))); diff != "" {
		t.Error(diff)
	}
}

func TestThousandsOfFailuresFitAScreenThatShowsEveryKind(t *testing.T) {
	var rules []Rule
	for i := range 500 {
		f := wrongHref(strings.Repeat("汉", 120), Severities[i%len(Severities)])
		f.RightUnder = "RFC 3986"
		if i%7 == 0 {
			f.RightBefore = "unicode-16.0"
		}
		rules = append(rules, Rule{Title: fmt.Sprint("Rule ", i, strings.Repeat(" long", 40)), Failures: slices.Repeat([]Failure{f}, 4)})
	}
	r := reportOf(rules...)
	text := string(r.Text(Options{}))
	for line := range strings.Lines(text) {
		if terminal.Width(line) > (terminal.Style{}).Columns()*(1+strings.Count(line, " input ")) {
			t.Errorf("too wide: %s", line)
		}
	}
	if strings.Count(text, "\n") > screenLines || strings.Count(text, "/wrong") < len(Severities) ||
		!strings.Contains(text, "Behind the standard: 288 cases in 72 rules") || !strings.Contains(text, "--all") {
		t.Errorf("got\n%s", text)
	}
	for options, want := range map[Options]int{{EveryRule: true}: 500, {EveryCase: true}: 2000} {
		if got := bytes.Count(r.Text(options), []byte("/wrong")); got != want {
			t.Errorf("%+v shows %d failures, want %d", options, got, want)
		}
	}
}

func TestALongCrashHidesNoOtherKindOfFault(t *testing.T) {
	var rules []Rule
	for _, severity := range Severities {
		rules = append(rules, Rule{Title: "Rule of " + string(severity), Failures: []Failure{wrongHref("a", severity)}})
	}
	crash := &rules[0].Failures[0]
	crash.Differing, crash.Actual = nil, Actual{Outcome: conformance.Crashed, Reason: strings.Repeat("words\n", 20)}
	r := reportOf(rules...)
	r.Notes = slices.Repeat([]string{"a note"}, 8)
	text := string(r.Text(Options{}))
	for _, rule := range rules {
		if !strings.Contains(text, rule.Title) {
			t.Errorf("no %q in\n%s", rule.Title, text)
		}
	}
}

func TestACrashShowsItsCauseAndNotItsStack(t *testing.T) {
	for stderr, want := range map[string][]string{
		"Traceback:\n  File \"a.py\"\n    f()\nKeyError: 'a'":                               {"Traceback:", "KeyError: 'a'"},
		"  #  Assertion failed\n\n----- stack trace -----\n\n 1: 0xcb5 a()\n10: b (b.js:1)": {"  #  Assertion failed"},
		"ERROR: heap-buffer-overflow\n    #0 0x4c3 in parse":                                {"ERROR: heap-buffer-overflow"},
	} {
		if diff := cmp.Diff(want, lastWords(stderr)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestAnEverydayURLOutranksAWideSweep(t *testing.T) {
	everyday, edited, remote := wrongHref("", OtherDifference), wrongHref("", OtherDifference), wrongHref("a:", OtherDifference)
	everyday.Input, edited.Input = conformance.Fields{"url": "http://h/"}, conformance.Fields{"url": "http://h/", "changes": []any{}}
	var order []string
	for _, group := range reportOf(
		Rule{Title: "narrow", Failures: []Failure{remote}},
		Rule{Title: "wide", Failures: []Failure{remote, remote, remote}},
		Rule{Title: "edited", Failures: []Failure{edited, edited}},
		Rule{Title: "everyday", Failures: []Failure{everyday}},
	).Sections()[0].Groups {
		order = append(order, group.Rule)
	}
	if diff := cmp.Diff([]string{"everyday", "edited", "wide", "narrow"}, order); diff != "" {
		t.Error(diff)
	}
}

func TestOnlyNoFailureScoresFull(t *testing.T) {
	if got := (Counts{Passed: 99_999, Failed: 1, Unsupported: 7, OptionalFailed: 500}).Score(); got != "99.9%" {
		t.Error(got)
	}
}

const hostile = "\x1b[2J\u009b\u202e\x00\r]]><img src=x>|```\n# @all"

// hostileReport has every key of the format, and hostile text wherever text can be.
func hostileReport() *Report {
	f := wrongHref(hostile+conformance.FromCodePoints(0xD800), AnotherHost)
	f.ID, f.Why, f.Scenario, f.Cites, f.Line = hostile, hostile, hostile, []string{hostile}, 7
	f.AlsoAccept, f.RightBefore, f.ChangedBy, f.RightUnder = []conformance.Expect{{Rejected: true}}, hostile, []string{hostile}, hostile
	crash, excused := f, f
	crash.Actual, crash.Differing, crash.Severity = Actual{Outcome: conformance.Crashed, Reason: hostile}, nil, NoAnswer
	crash.RightBefore, excused.Known, excused.Optional = "", true, true
	r := reportOf(Rule{Title: hostile, Failures: []Failure{f, crash, excused}})
	byOp := map[string][]string{"url.parse": {"href"}}
	r.Implementation = conformance.Handshake{Protocol: 1, Name: hostile, Ops: []string{hostile}, Fields: byOp, EmptyIsAbsent: byOp, UTF16: true}
	r.Pinned = vectors.Pinned{Unicode: hostile}
	r.Stopped, r.Notes, r.Unsupported, r.Rerun.Target = hostile, []string{hostile}, []Tally{{hostile, 1}}, []string{hostile}
	r.Standards[0].Title, r.Standards[0].Features[0].Path = hostile, hostile
	ids := []string{hostile}
	r.KnownFailures = &Known{hostile, ids, ids, ids, ids}
	return r
}

func TestNoFormatPassesControlCharacters(t *testing.T) {
	for name, render := range formats {
		for _, options := range []Options{{}, {EveryCase: true}} {
			data, err := render(hostileReport(), options)
			if err != nil || terminal.EscapeLines(string(data)) != string(data) {
				t.Errorf("%s: %q, error %v", name, data, err)
			}
		}
	}
}

func TestMarkdownKeepsTextFromBeingMarkup(t *testing.T) {
	fence := ""
	for line := range strings.Lines(string(hostileReport().Markdown(Options{}))) {
		switch run := line[:len(line)-len(strings.TrimLeft(line, "`"))]; {
		case fence == "" && len(run) >= 3:
			fence = run
		case fence != "" && len(run) >= len(fence):
			fence = ""
		case fence == "" && strings.ContainsAny(strings.NewReplacer(`\\`, "", `\<`, "", `\@`, "", "\\`", "").Replace(line), "<@`"):
			t.Errorf("markup in %q", line)
		}
	}
	if fence != "" {
		t.Error("a code block is left open")
	}
}

func TestJUnitFailsExactlyWhenTheRunDoes(t *testing.T) {
	listed, optional := wrongHref("a", AnotherHost), wrongHref("b", AnotherHost)
	listed.Known, optional.Optional = true, true
	accepted := func() *Report {
		return reportOf(Rule{Title: "passes"}, Rule{Title: "is excused", Failures: []Failure{listed, optional}})
	}
	drifted := accepted()
	drifted.KnownFailures = &Known{NowPassing: []string{"a"}}
	for r, want := range map[*Report]junitTotals{
		accepted():                          {Tests: 3, Skipped: 1},
		drifted:                             {Tests: 3, Skipped: 1, Failures: 1},
		hostileReport():                     {Tests: 2, Failures: 1, Errors: 1},
		{Verdict: NotJudged, Stopped: "no"}: {Tests: 1, Errors: 1},
	} {
		data, err := r.JUnit()
		if err != nil {
			t.Fatal(err)
		}
		var root junitRoot
		err = xml.Unmarshal(data, &root)
		if root.Name = ""; err != nil || root.junitTotals != want {
			t.Errorf("got %+v, want %+v, error %v", root.junitTotals, want, err)
		}
	}
}

func TestJSONFitsItsSchemaAndReadsBack(t *testing.T) {
	schema, err := jsonschema.NewCompiler().Compile(filepath.Join(testenv.Root(t), "docs", "report.schema.json"))
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range []*Report{hostileReport(), {Format: Format, Verdict: NotJudged, Standards: []Standard{}}} {
		path := filepath.Join(t.TempDir(), "report.json")
		outputs, err := ParseOutputs([]string{"JSON", "json:" + path})
		var stdout bytes.Buffer
		if err != nil || outputs.Write(r, &stdout, Options{}) != nil {
			t.Fatal("cannot write", err)
		}
		if instance, err := jsonschema.UnmarshalJSON(&stdout); err != nil {
			t.Error(err)
		} else if err := schema.Validate(instance); err != nil {
			t.Error(err)
		}
		read, err := Read(path)
		if diff := cmp.Diff(r, read); err != nil || diff != "" {
			t.Error(diff, err)
		}
	}
}

func TestOneBadOutputLosesNoOther(t *testing.T) {
	folder := t.TempDir()
	outputs, err := ParseOutputs([]string{"json:" + folder, "markdown:" + filepath.Join(folder, "new", "page.md")})
	if err != nil {
		t.Fatal(err)
	}
	var stdout bytes.Buffer
	err = outputs.Write(reportOf(), &stdout, Options{})
	page, _ := os.ReadFile(filepath.Join(folder, "new", "page.md"))
	if err == nil || !bytes.HasPrefix(page, []byte("# parser 1")) || !strings.Contains(stdout.String(), "does not conform") {
		t.Errorf("error %v, page %q, stdout %q", err, page, stdout.String())
	}
}

func TestBadOutputsAreRefused(t *testing.T) {
	for cause, specs := range map[string][]string{
		"there is no format":  {"xml"},
		"names no file":       {"json:"},
		"only one format":     {"json", "junit"},
		"a is named twice":    {"json:a", "junit:./a"},
		"json is named twice": {"json:./known.json"},
	} {
		if _, err := ParseOutputs(specs, "known.json"); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got the error %v", specs, err)
		}
	}
}
