package urlspectest_test

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/urlspectest"
)

// A recorder stands in for the user's test, which these tests need to see fail.
type recorder struct {
	testing.TB
	log    bytes.Buffer
	failed bool
}

func (r *recorder) Output() io.Writer                 { return &r.log }
func (r *recorder) Error(args ...any)                 { r.failed = true; fmt.Fprintln(&r.log, args...) }
func (r *recorder) Errorf(format string, args ...any) { r.Error(fmt.Sprintf(format, args...)) }
func (r *recorder) Fatal(args ...any)                 { r.Error(args...); runtime.Goexit() }
func (r *recorder) Fatalf(format string, args ...any) { r.Fatal(fmt.Sprintf(format, args...)) }

type runner func(testing.TB, conformance.Implementation, urlspectest.Options)

// unchanged wrongly takes every URL to be canonical.
var unchanged = conformance.Bindings{Name: "unchanged", Fields: parser.Fields, Ops: map[string]conformance.Func{
	"url.parse": func(input conformance.Fields) (conformance.Fields, error) {
		return conformance.Fields{"href": input["url"]}, nil
	},
}}

func expect(t *testing.T, run runner, options urlspectest.Options, failed bool, parts ...string) {
	t.Helper()
	r := &recorder{TB: t}
	var test sync.WaitGroup
	test.Go(func() { run(r, unchanged, options) })
	test.Wait()
	for _, part := range parts {
		if r.failed != failed || !strings.Contains(r.log.String(), part) {
			t.Fatalf("failed is %v, want %v with %q:\n%s", r.failed, failed, part, &r.log)
		}
	}
}

func ownFeature(t *testing.T) urlspectest.Options {
	t.Helper()
	t.Chdir(t.TempDir())
	const feature = `Feature: Ours
  Scenario Outline: Our links
    When the URL "<url>" is parsed
    Then the href is "https://our.example/"

    Examples:
      | url                  |
      | https://our.example/ |
      | https://OUR.example  |
`
	if err := os.WriteFile("ours.feature", []byte(feature), 0o600); err != nil {
		t.Fatal(err)
	}
	return urlspectest.Options{
		Features: []string{"ours.feature"}, Filter: urlspectest.Filter{Paths: []string{"ours.feature"}}, GodogFormat: "progress",
	}
}

func TestAFailureNamesItsRowInBothReports(t *testing.T) {
	expect(t, urlspectest.Features, ownFeature(t), true,
		"ours.feature:9", `actual    href "https://OUR.example"`, "2 scenarios (1 passed, 1 failed)")
}

func TestKnownFailuresServeBothKindsOfRun(t *testing.T) {
	options := ownFeature(t)
	options.KnownFailures, options.Reports = "known.json", []string{"junit:junit.xml"}
	expect(t, urlspectest.Vectors, options, true, "URLSPEC_UPDATE=1")

	t.Setenv("URLSPEC_UPDATE", "1")
	expect(t, urlspectest.Vectors, options, false, "wrote known.json: 1 id added")

	t.Setenv("URLSPEC_UPDATE", "0")
	expect(t, urlspectest.Features, options, false, "fails only as known", "1 skipped")
	if _, err := os.Stat("junit.xml"); err != nil {
		t.Error(err)
	}
}

func TestJudgingNothingFails(t *testing.T) {
	options := urlspectest.Options{Filter: urlspectest.Filter{Ops: []string{"url.prase"}}}
	expect(t, urlspectest.Vectors, options, true, `no case has the operation "url.prase"`)
}
