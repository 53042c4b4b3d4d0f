// Package urlspectest judges a parser that is written in Go from its own go test, with no
// adapter process. [Vectors] is the quick way; [Features] runs the specification through godog.
package urlspectest

import (
	"context"
	"errors"
	"os"
	"strconv"
	"testing"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/check"
	"github.com/urlspec/urlspec/internal/protocol"
	"github.com/urlspec/urlspec/internal/report"
)

const updateVariable = "URLSPEC_UPDATE"

// A Filter selects the cases that match some value of each of its lists that is not empty:
// Standards, Paths, Ops, Tags, Rules and IDs, less SkipTags. The values are those of the flags
// of urlspec check, and one that matches no case fails the test.
type Filter = check.Filter

// Options adjusts a run. The zero value judges every bundled case and allows no failure.
type Options struct {
	Filter Filter
	// Features are further feature files or folders, whose cases join the bundled ones.
	Features []string
	// KnownFailures is the path of a known-failures file, which the run must match.
	// With URLSPEC_UPDATE=1 in the environment the run writes it instead.
	KnownFailures string
	// Reports are files to write, such as "junit:urlspec.xml", as with urlspec check --format.
	Reports []string
	// GodogFormat is the format in which [Features] lets godog write, such as "pretty" or
	// "progress,cucumber:cucumber.json". By default godog writes nothing.
	GodogFormat string
}

// Vectors judges the implementation against the vectors, and fails the test with the verdict
// unless it conforms or fails only as known.
func Vectors(t testing.TB, implementation conformance.Implementation, options Options) {
	t.Helper()
	suite, err := check.Load("", options.Features...)
	if err != nil {
		t.Fatal(err)
	}
	judge(t, suite, implementation, options)
}

func judge(t testing.TB, suite check.Suite, implementation conformance.Implementation, options Options) *report.Report {
	t.Helper()
	outputs, err := report.ParseOutputs(options.Reports, options.KnownFailures)
	if err != nil {
		t.Fatal(err)
	}
	job := check.Job{Suite: suite, Filter: options.Filter, KnownFailures: options.KnownFailures}
	job.Update, _ = strconv.ParseBool(os.Getenv(updateVariable))
	r, err := job.Run(t.Context(), func(context.Context) (protocol.Target, error) {
		return protocol.InProcess(implementation)
	})
	if errors.Is(err, check.ErrNoKnownFailures) {
		t.Fatalf("%v; run the test with %s=1 to write it", err, updateVariable)
	}
	if err != nil {
		t.Fatal(err)
	}
	// A test has no flag that shows the rest, so a failing one shows every rule.
	detail := report.Options{EveryRule: !r.Verdict.Accepted(), EveryCase: options.Filter.NamesCases()}
	switch err := outputs.Write(r, t.Output(), detail); {
	case err != nil:
		t.Fatal(err)
	case r.Stopped != "":
		t.Fatal(r.Stopped)
	case !r.Verdict.Accepted() && options.KnownFailures != "":
		t.Errorf("if this is intended, run the test with %s=1 to record it in %s", updateVariable, options.KnownFailures)
	case !r.Verdict.Accepted():
		t.Error("to adopt the suite before all of it passes, set Options.KnownFailures")
	}
	return r
}
