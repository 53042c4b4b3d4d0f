package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/check"
	"github.com/urlspec/urlspec/internal/protocol"
	"github.com/urlspec/urlspec/internal/report"
	"github.com/urlspec/urlspec/internal/testenv"
)

// With one of these as its first argument, the test binary stands in for another program.
const (
	asURLSpec       = "-as-urlspec"
	asFaultyAdapter = "-as-faulty-adapter"
)

func TestMain(m *testing.M) {
	switch append(os.Args, "")[1] {
	case asURLSpec:
		os.Args = os.Args[1:]
		main()
	case asFaultyAdapter:
		_ = protocol.Serve(conformance.Bindings{Name: "faulty\x1b[2J", Ops: map[string]conformance.Func{
			"js.escape": func(input conformance.Fields) (conformance.Fields, error) { return input, nil },
		}}, os.Stdin, os.Stdout)
	default:
		os.Exit(m.Run())
	}
}

var faultyAdapter = []string{"--", os.Args[0], asFaultyAdapter, "it's $(quoted)"}

const escapeFeature = `Feature: Mine
  Rule: Spaces are escaped
    See https://tc39.es/ecma262/#sec-escape-string

    Scenario Outline: Escaping
      When "<text>" is passed to escape
      Then the result is "<result>"

      Examples:
        | text     | result     |
        | mine     | mine       |
        | my own   | my%20own   |
        | my other | my%20other |
`

// invoke runs urlspec in this process.
func invoke(t testing.TB, stdin string, args ...string) (status int, stdout, stderr string) {
	t.Helper()
	var out, errs bytes.Buffer
	root := rootCommand()
	root.SetArgs(args)
	root.SetIn(strings.NewReader(stdin))
	root.SetOut(&out)
	root.SetErr(&errs)
	return execute(t.Context(), root), out.String(), errs.String()
}

// enterProject moves to a folder with a feature in "mine" and its vectors in "small".
func enterProject(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	if err := os.Mkdir("mine", 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join("mine", "escape.feature"), []byte(escapeFeature), 0o600); err != nil {
		t.Fatal(err)
	}
	if status, _, stderr := invoke(t, "", "export", "--features", "mine", "--out", "small"); status != 0 {
		t.Fatal(stderr)
	}
}

func checkFaulty(t *testing.T, wantStatus int, flags ...string) (stdout string) {
	t.Helper()
	status, stdout, stderr := invoke(t, "", append(append([]string{"check", "--vectors", "small"}, flags...), faultyAdapter...)...)
	if status != wantStatus || strings.Contains(stdout, "\x1b") {
		t.Fatalf("%q: exit status %d, want %d\n%s%s", flags, status, wantStatus, stdout, stderr)
	}
	return stdout
}

func TestTheReferenceConformsOverTheProtocol(t *testing.T) {
	path := filepath.Join(t.TempDir(), "report.json")
	status, stdout, stderr := invoke(t, "", "check", "--format", "json:"+path, "--", os.Args[0], asURLSpec, "adapter", "reference")
	r, err := report.Read(path)
	if status != 0 || err != nil {
		t.Fatalf("exit status %d, error %v\n%s%s", status, err, stdout, stderr)
	}
	if s := r.Summary; s.Passed == 0 || s.Passed+s.OptionalPassed != s.Cases || r.Partial || r.Notes != nil {
		t.Errorf("got %+v, partial %v, notes %q", s, r.Partial, r.Notes)
	}
}

func TestTheRerunCommandListsTheRule(t *testing.T) {
	enterProject(t)
	rerun := regexp.MustCompile(`rerun +\S+( \S+ \S+)? (check .*)`).FindStringSubmatch(checkFaulty(t, exitDoesNotConform))
	if rerun == nil {
		t.Fatal("there is no rerun command")
	}
	printed, _ := exec.Command(testenv.Program(t, "bash"), "-c", `"$0" `+asURLSpec+" "+rerun[2], os.Args[0]).CombinedOutput()
	for _, want := range []string{`"my%20own"`, `"my%20other"`, "does not conform: 2 failures (3 of 3 cases judged)"} {
		if !bytes.Contains(printed, []byte(want)) {
			t.Errorf("%s lacks %s:\n%s", rerun[2], want, printed)
		}
	}
}

func TestAdoptingTheSuiteWithKnownFailures(t *testing.T) {
	enterProject(t)
	checkFaulty(t, exitCannotJudge, "--known-failures", "known.json")
	checkFaulty(t, 0, "--known-failures", "known.json", "--update-known-failures")
	checkFaulty(t, 0, "--known-failures", "known.json")

	if err := os.WriteFile("more.feature", []byte(strings.ReplaceAll(escapeFeature, "other", "third")), 0o600); err != nil {
		t.Fatal(err)
	}
	stdout := checkFaulty(t, exitDoesNotConform, "--known-failures", "known.json", "--features", "more.feature")
	if !strings.Contains(stdout, "more.feature:13") || !strings.Contains(stdout, "1 new failure, 2 known") || strings.Contains(stdout, "my own") {
		t.Errorf("got\n%s", stdout)
	}
	if status, stdout, _ := invoke(t, "", "check", "--vectors", "small", "--known-failures", "known.json", "reference"); status != exitDoesNotConform ||
		!strings.Contains(stdout, "Passing, but listed as failed in known.json") {
		t.Errorf("exit status %d\n%s", status, stdout)
	}
}

func TestAnyPathOfFeaturesAlsoSelectsThem(t *testing.T) {
	enterProject(t)
	if err := os.WriteFile("more.feature", []byte(strings.ReplaceAll(escapeFeature, "my", "our")), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Chdir("mine")
	absolute, _ := filepath.Abs("../more.feature")
	for _, path := range []string{"../more.feature", absolute} {
		_, stdout, stderr := invoke(t, "", "check", "--vectors", "../small", "--features", path, "--path", path, "reference")
		if !strings.Contains(stdout, "conforms (partial: 3 of 5 cases judged)") {
			t.Errorf("%s: %s%s", path, stdout, stderr)
		}
	}
}

func TestReportsAreWrittenEvenWithNoHandshake(t *testing.T) {
	enterProject(t)
	status, stdout, stderr := invoke(t, "", "check", "--vectors", "small", "--format", "json:r.json", "--format", "junit:r.xml",
		"--", os.Args[0], asURLSpec, "adapter", "absent")
	if status != exitCannotJudge || stdout != "" || !strings.Contains(stderr, "no handshake") || !strings.Contains(stderr, `"absent"`) {
		t.Errorf("exit status %d\n%s%s", status, stdout, stderr)
	}
	if r, err := report.Read("r.json"); err != nil || r.Verdict != report.NotJudged || r.Summary.NotRun != 3 {
		t.Errorf("got %+v, error %v", r, err)
	}
	if junit, err := os.ReadFile("r.xml"); err != nil || !bytes.Contains(junit, []byte("<error ")) {
		t.Errorf("got %s, error %v", junit, err)
	}
}

func TestBadUsageCannotBeJudged(t *testing.T) {
	enterProject(t)
	for args, cause := range map[string]string{
		"":                                  "give either one NAME",
		"--":                                "give either one NAME",
		"reference -- adapter":              "give either one NAME",
		"python3 adapter.py":                "put -- before a command",
		"nod":                               `"nod"`,
		"--standard whatwg reference":       `no case has the standard "whatwg"`,
		"--format yaml reference":           `no format "yaml"`,
		"--timeout 0s reference":            "above zero",
		"--update-known-failures reference": "needs --known-failures",
		"--vectors absent reference":        "cannot read the folder of vectors",
		"--vectors mine reference":          "no vector file",
		"--features absent reference":       "cannot read the features",
		"--features small reference":        "no feature file",
		"--features mine/escape.feature --format json:mine/escape.feature reference": "named twice",

		"go": "no case was judged",
	} {
		status, _, stderr := invoke(t, "", append([]string{"check", "--vectors", "small"}, strings.Fields(args)...)...)
		if status != exitCannotJudge || !strings.Contains(stderr, cause) {
			t.Errorf("check %s: exit status %d, %q", args, status, stderr)
		}
	}
}

func TestTheReferenceAdapterNeverRejectsAMalformedRequest(t *testing.T) {
	status, stdout, stderr := invoke(t, `{"id":"1","op":"url.parse","input":{"url":"a"}}
{"id":"2","op":"url.parse","input":{"uri":"a"}}`, "adapter", "reference")
	answers := strings.Split(stdout, "\n")
	if status != exitCannotJudge || len(answers) != 4 || !strings.Contains(answers[1], `"rejected":true`) || !strings.Contains(stderr, "line 2") {
		t.Fatalf("exit status %d\n%s%s", status, stdout, stderr)
	}
	if diff := cmp.Diff(`{"id":"2","error":"line 2: url.parse needs the input \"url\""}`, answers[2]); diff != "" {
		t.Error(diff)
	}
}

// BenchmarkCheck is all of "urlspec check -- urlspec adapter reference" but the first start-up.
func BenchmarkCheck(b *testing.B) {
	suite, err := check.Load("")
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if status, stdout, stderr := invoke(b, "", "check", "--", os.Args[0], asURLSpec, "adapter", "reference"); status != 0 {
			b.Fatal(stdout, stderr)
		}
	}
	b.ReportMetric(float64(b.N*len(suite.Cases))/b.Elapsed().Seconds(), "cases/s")
}
