package check

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/urlspec/urlspec/internal/report"
)

var adopter = parser{
	quirks:  map[string]string{"b": "wrong", "a": "crash", "may": "wrong", "f": "decline"},
	without: "js.unescape", noUTF16: true,
}

const adopted = `{
  "format": 1,
  "comment": "我们的",
  "failed": [
    {
      "about": "js/escape.feature: First, a rule",
      "reason": "",
      "ids": [
        "js.escape/b"
      ]
    },
    {
      "about": "js/escape.feature: First, a rule",
      "reason": "bug <12>",
      "ids": [
        "js.escape/a"
      ]
    }
  ],
  "unsupported": [
    {
      "about": "no lone surrogates",
      "reason": "",
      "ids": [
        "*/utf16"
      ]
    },
    {
      "about": "operations that are not offered",
      "reason": "never",
      "ids": [
        "js.unescape/*"
      ]
    },
    {
      "about": "unsupported operation",
      "reason": "",
      "ids": [
        "percent.encode/f"
      ]
    }
  ]
}
`

func knownFileWith(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "known.json")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func wantContent(t *testing.T, path, want string) {
	t.Helper()
	got, err := os.ReadFile(path)
	if diff := cmp.Diff(want, string(got)); err != nil || diff != "" {
		t.Error(diff, err)
	}
}

// but returns the adopter with one quirk changed.
func but(text, quirk string) parser {
	p := adopter
	p.quirks = map[string]string{text: quirk}
	for other, quirk := range adopter.quirks {
		if other != text {
			p.quirks[other] = quirk
		}
	}
	return p
}

func TestAnyDriftFromTheFileFailsTheRun(t *testing.T) {
	type ids = []string
	withUnescape, withUTF16, withoutEncode := adopter, adopter, but("f", "")
	withUnescape.without, withUTF16.noUTF16, withoutEncode.without = "", false, "percent.encode"
	for name, test := range map[string]struct {
		parser  parser
		filter  Filter
		verdict report.Verdict
		known   report.Known
	}{
		"no change":               {adopter, Filter{}, report.AsKnown, report.Known{}},
		"an optional case passes": {but("may", ""), Filter{}, report.AsKnown, report.Known{}},
		"a new failure":           {but("c", "wrong"), Filter{}, report.DoesNotConform, report.Known{}},
		"a fix":                   {but("b", ""), Filter{}, report.NotAsKnown, report.Known{NowPassing: ids{"js.escape/b"}}},
		"a fix outside the run":   {but("b", ""), Filter{IDs: ids{"js.escape/c"}}, report.Conforms, report.Known{}},
		"a pass is declined":      {but("c", "decline"), Filter{}, report.NotAsKnown, report.Known{NowUnsupported: ids{"js.escape/c"}}},
		"a failure is declined":   {but("b", "decline"), Filter{}, report.NotAsKnown, report.Known{NowUnsupported: ids{"js.escape/b"}}},
		"a declined case fails":   {but("f", "wrong"), Filter{}, report.DoesNotConform, report.Known{NowSupported: ids{"percent.encode/f"}}},
		"a new operation":         {withUnescape, Filter{}, report.NotAsKnown, report.Known{NowSupported: ids{"js.unescape/*"}}},
		"lone surrogates":         {withUTF16, Filter{}, report.NotAsKnown, report.Known{NowSupported: ids{"*/utf16"}}},
		"an operation is dropped": {withoutEncode, Filter{Ops: ids{"percent.encode", "js.escape"}}, report.AsKnown, report.Known{}},
	} {
		test.known.File = knownFileWith(t, adopted)
		r := run(t, Job{KnownFailures: test.known.File, Filter: test.filter}, test.parser)
		if diff := cmp.Diff(&test.known, r.KnownFailures); diff != "" || r.Verdict != test.verdict {
			t.Errorf("%s: %s\n%s", name, r.Verdict, diff)
		}
		wantContent(t, test.known.File, adopted)

		run(t, Job{KnownFailures: test.known.File, Filter: test.filter, Update: true}, test.parser)
		if r := run(t, Job{KnownFailures: test.known.File, Filter: test.filter}, test.parser); !r.Verdict.Accepted() {
			t.Errorf("%s: after an update: %s, %+v", name, r.Verdict, r.KnownFailures)
		}
	}
}

func TestAnUnknownIDFailsEvenAFilteredRun(t *testing.T) {
	job := Job{
		KnownFailures: knownFileWith(t, strings.Replace(adopted, `"js.escape/b"`, `"js.escape/b", "js.escape/gone"`, 1)),
		Filter:        Filter{IDs: []string{"js.escape/c"}},
	}
	if r := run(t, job, adopter); r.Verdict != report.NotAsKnown || !cmp.Equal(r.KnownFailures.Unknown, []string{"js.escape/gone"}) {
		t.Errorf("%s, %+v", r.Verdict, r.KnownFailures)
	}
	job.Update = true
	run(t, job, adopter)
	wantContent(t, job.KnownFailures, adopted)
}

func TestAnUpdateKeepsReasonsAndWhatItDidNotRun(t *testing.T) {
	saved := "\uFEFF" + strings.ReplaceAll(strings.Replace(adopted, "js.escape/a", " JS.escape/A", 1), "\n", "\r\n\r\n")
	job := Job{KnownFailures: knownFileWith(t, saved), Update: true}
	run(t, job, adopter)
	wantContent(t, job.KnownFailures, adopted)

	job.Filter.IDs = []string{"js.escape/c", "js.unescape/d"}
	run(t, job, but("b", ""))
	wantContent(t, job.KnownFailures, adopted)
}

func TestAFirstUpdateWritesTheFile(t *testing.T) {
	job := Job{Suite: suite, KnownFailures: filepath.Join(t.TempDir(), "new", "known.json")}
	if _, err := job.Run(t.Context(), adopter.open); !errors.Is(err, ErrNoKnownFailures) {
		t.Errorf("got the error %v", err)
	}
	job.Update = true
	if r := run(t, job, adopter); r.Verdict != report.AsKnown || r.Summary.Known != 2 || !strings.Contains(r.Notes[0], "5 ids added") {
		t.Errorf("%s, %+v, %q", r.Verdict, r.Summary, r.Notes)
	}
}

func TestARunThatStopsLeavesTheFileAlone(t *testing.T) {
	p := but("a", "")
	p.stopAfter, p.stopWith = 2, errors.New("gave up")
	job := Job{KnownFailures: knownFileWith(t, adopted), Update: true}
	if r := run(t, job, p); r.Verdict != report.NotJudged {
		t.Error(r.Verdict)
	}
	wantContent(t, job.KnownFailures, adopted)
}

func TestABadFileIsRefusedAndNeverOverwritten(t *testing.T) {
	for content, cause := range map[string]string{
		``:                                "known.json:1: not valid JSON",
		`{"failed":[]}`:                   `no "format"`,
		`{"format":2,"later":1}`:          "the file has format 2",
		"{\"format\":1,\n\"note\":\"x\"}": `known.json:2: unknown key "note"`,
		"{\"format\":1,\n\"failed\":[1]}": `known.json:2: the value at "/failed/0" has the wrong type`,
		"{\"format\":1,\n<<<<<<< HEAD\n}": "known.json:2: not valid JSON",
		`{"format":1,"failed":[{"ids":["js.escape/*"]}]}`:                     "list failures by id",
		`{"format":1,"failed":[{"ids":["a"]}],"unsupported":[{"ids":["a"]}]}`: `"a" is listed twice`,
	} {
		job := Job{Suite: suite, KnownFailures: knownFileWith(t, content), Update: true}
		if _, err := job.Run(t.Context(), adopter.open); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got the error %v, want %q", content, err, cause)
		}
		wantContent(t, job.KnownFailures, content)
	}
}
