package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/adapters"
	"github.com/urlspec/urlspec/features"
	"github.com/urlspec/urlspec/internal/check"
	"github.com/urlspec/urlspec/internal/export"
	"github.com/urlspec/urlspec/internal/protocol"
	"github.com/urlspec/urlspec/internal/report"
	"github.com/urlspec/urlspec/internal/target"
	"github.com/urlspec/urlspec/internal/wpt"
	"github.com/urlspec/urlspec/steps"
	"github.com/urlspec/urlspec/vectors"
)

// node26 is the node adapter on the runtime that node26Variable names.
const (
	node26         = "node26"
	node26Variable = "URLSPEC_NODE26"
)

func parserNames() (names []string) {
	for _, adapter := range adapters.All() {
		if adapter.Name == "node" {
			names = append(names, node26)
		}
		names = append(names, adapter.Name)
	}
	return names
}

func opener(name string) check.Opener {
	return func(ctx context.Context) (protocol.Target, error) {
		if name != node26 {
			return target.Spec{Name: name}.Open(ctx, protocol.Options{})
		}
		_, argv, err := target.Spec{Name: "node"}.Resolve(ctx)
		if err != nil {
			return nil, err
		}
		if argv[0] = os.Getenv(node26Variable); argv[0] == "" {
			return nil, errors.New("set " + node26Variable + " to the path of Node 26")
		}
		return protocol.Start(ctx, argv, protocol.Options{})
	}
}

type suites struct{ ours, wpt check.Suite }

func loadSuites(wptFolder string) (s suites, err error) {
	if s.ours, err = ourSuite(); err == nil {
		s.wpt.Cases, err = wpt.Cases(wptFolder)
	}
	return s, err
}

// ourSuite reads the features, so that a fault can be listed along with its new scenario.
func ourSuite() (check.Suite, error) {
	manifest, err := vectors.ReadManifest(vectors.FS)
	if err != nil {
		return check.Suite{}, err
	}
	cases, err := steps.Suite{FS: features.FS}.Cases()
	if err == nil {
		cases, err = export.Merge(cases)
	}
	return check.Suite{Cases: cases, Pinned: manifest.Pinned}, err
}

// A run is one parser's results on both suites.
type run struct {
	parser
	ours, wpt             *report.Report
	failures, wptFailures map[string]report.Failure
}

type runs []run

func (s suites) judgeAll(ctx context.Context, n notes, names []string) (all runs, err error) {
	for _, name := range names {
		r := run{parser: n.about(name)}
		if r.ours, err = judge(ctx, s.ours, name); err != nil {
			return nil, err
		}
		r.wpt = &report.Report{}
		if slices.Contains(r.ours.Implementation.Ops, "url.parse") || slices.Contains(r.ours.Implementation.Ops, "form.parse") {
			if r.wpt, err = judge(ctx, s.wpt, name); err != nil {
				return nil, err
			}
		}
		r.failures, r.wptFailures = failuresByID(r.ours), failuresByID(r.wpt)
		all = append(all, r)
	}
	return all, nil
}

func judge(ctx context.Context, suite check.Suite, name string) (*report.Report, error) {
	r, err := check.Job{Suite: suite, Progress: os.Stderr}.Run(ctx, opener(name))
	if err == nil && r.Stopped != "" {
		err = fmt.Errorf("%s: %s", name, r.Stopped)
	}
	return r, err
}

// named returns the run of a parser that was judged.
func (all runs) named(name string) run {
	return all[slices.IndexFunc(all, func(r run) bool { return r.Name == name })]
}

// title is the adapter's name, as `urlspec check` takes it, and the version.
func (r run) title() string {
	return strings.Replace(r.Name, node26, "node", 1) + " " + r.ours.Implementation.Version
}

func failuresByID(r *report.Report) map[string]report.Failure {
	byID := map[string]report.Failure{}
	for _, rule := range r.Rules() {
		for _, f := range rule.Failures {
			byID[f.ID] = f
		}
	}
	return byID
}
