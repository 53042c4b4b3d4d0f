package urlspectest

import (
	"io"
	"maps"
	"slices"
	"testing"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/features"
	"github.com/urlspec/urlspec/internal/check"
	"github.com/urlspec/urlspec/internal/export"
	"github.com/urlspec/urlspec/internal/report"
	"github.com/urlspec/urlspec/internal/terminal"
	"github.com/urlspec/urlspec/steps"
)

// Features is [Vectors] on the feature files themselves, which it also runs through godog.
// Failures have their line. Godog skips the cases that are known to fail or filtered out.
func Features(t testing.TB, implementation conformance.Implementation, options Options) {
	t.Helper()
	godog := steps.Suite{Format: options.GodogFormat, Output: io.Discard}
	if options.GodogFormat != "" {
		godog.Output = terminal.Escaping(t.Output())
	}
	stated, merged, err := compile(&godog, options.Features)
	if err != nil {
		t.Fatal(err)
	}
	r := judge(t, check.Suite{Cases: merged}, implementation, options)

	selected, err := options.Filter.Select(merged)
	if err != nil {
		t.Fatal(err)
	}
	masked := mask(implementation, selected, r)
	godog.Paths = masked.featuresToRun(stated)
	if len(godog.Paths) == 0 {
		return
	}
	summary, err := godog.Run(masked)
	alreadyReported := summary.Failed > 0 && !r.Verdict.Accepted()
	allSkipped := summary.Unsupported > 0 && summary.Unsupported == len(summary.Cases)
	if err != nil && !alreadyReported && !allSkipped {
		t.Error(err)
	}
}

// compile gives the suite the bundled features and the user's, and returns their cases.
func compile(suite *steps.Suite, own []string) (stated, merged []conformance.Case, err error) {
	files, err := check.ReadFeatures(own...)
	if err != nil {
		return nil, nil, err
	}
	ownFiles := maps.Clone(files)
	if err := check.AddFeatures(files, features.FS, "."); err != nil {
		return nil, nil, err
	}
	suite.FS = files
	if stated, err = suite.Cases(); err != nil {
		return nil, nil, err
	}
	var users, bundled []conformance.Case
	for _, c := range stated {
		if ownFiles[c.Feature] != nil {
			users = append(users, c)
		} else {
			bundled = append(bundled, c)
		}
	}
	// Merging as the vectors do files each case under the same rule in both kinds of run.
	if bundled, err = export.Merge(bundled); err != nil {
		return nil, nil, err
	}
	merged, err = conformance.Merge(append(users, bundled...))
	return stated, merged, err
}

// A masked implementation declines all but the cases that godog should judge.
type masked struct {
	conformance.Implementation
	judged map[string]bool
}

func mask(implementation conformance.Implementation, selected []*conformance.Case, r *report.Report) masked {
	m, handshake := masked{implementation, map[string]bool{}}, implementation.Handshake()
	for _, c := range selected {
		m.judged[c.ID] = conformance.WhyUnsupported(c, &handshake) == ""
	}
	for _, rule := range r.Rules() {
		for _, failure := range rule.Failures {
			m.judged[failure.ID] = !failure.Known
		}
	}
	return m
}

func (m masked) Answer(request conformance.Request) conformance.Answer {
	if !m.judged[request.ID] {
		return conformance.Answer{Outcome: conformance.Declined}
	}
	return m.Implementation.Answer(request)
}

func (m masked) featuresToRun(stated []conformance.Case) []string {
	paths := map[string]bool{}
	for _, c := range stated {
		if m.judged[c.ID] {
			paths[c.Feature] = true
		}
	}
	return slices.Sorted(maps.Keys(paths))
}
