package steps

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/cucumber/godog"

	"github.com/urlspec/urlspec/conformance"
)

// A Suite is a set of feature files, with the options for running them.
type Suite struct {
	// FS holds the feature files, such as features.FS or an [os.DirFS].
	FS fs.FS
	// Paths narrows the run to folders, files or "file:line" within FS. The default is all.
	Paths []string
	// Tags narrows the run in godog's syntax: "@a,@b" is or, "@a && @b" is and, "~@a" is not.
	Tags string
	// Format is a godog format, such as "pretty" or "progress,junit:report.xml".
	// The default is "progress".
	Format string
	// Output gets the report. The default is standard output.
	Output io.Writer
	// Exhaustive makes optional and unsupported cases fail the run too.
	Exhaustive bool
}

// A Summary counts the cases of a run. Several scenarios about one input count once each.
type Summary struct {
	Passed, Failed, Unsupported int
	// OptionalFailed counts optional cases that got another answer. They are not in Failed.
	OptionalFailed int
	// Cases are the cases that ran, as [Suite.Cases] returns them.
	Cases []conformance.Case
}

// Cases returns the selected cases without running them, in the order of the features and not
// yet merged (see [conformance.Merge]). An error gives the place of every malformed scenario.
func (s Suite) Cases() ([]conformance.Case, error) {
	chosen, err := s.selection()
	if err != nil {
		return nil, err
	}
	return chosen.compile()
}

func (s *selection) compile() ([]conformance.Case, error) {
	var all [][]conformance.Case
	var errs []error
	for _, p := range s.pickles {
		cases, err := p.compile()
		all = append(all, cases)
		if err != nil {
			errs = append(errs, err)
		}
	}
	return slices.Concat(all...), firstFew(errs)
}

// Run runs the features with godog in strict mode. It returns an error if a feature is
// malformed, a case fails, no case is judged, or godog runs other cases than were selected.
func (s Suite) Run(implementation conformance.Implementation) (Summary, error) {
	r := &run{Suite: s, implementation: implementation, handshake: implementation.Handshake()}
	if err := r.handshake.Check(); err != nil {
		return Summary{}, err
	}
	chosen, err := s.selection()
	if err != nil {
		return Summary{}, err
	}
	// Compiling first reports every malformed scenario with its place, which godog does not.
	if r.summary.Cases, err = chosen.compile(); err != nil {
		return Summary{}, err
	}
	status := r.withGodog(chosen)
	return r.summary, r.verdict(status)
}

type run struct {
	Suite
	implementation conformance.Implementation
	handshake      conformance.Handshake
	current        *scenario
	summary        Summary
}

type place struct {
	path string
	line int
}

func (r *run) withGodog(chosen *selection) (status int) {
	files, pickles := fstest.MapFS{}, map[place]*pickle{}
	for _, f := range chosen.features {
		files[f.path] = &fstest.MapFile{Data: f.source}
		for _, p := range f.pickles {
			pickles[place{f.path, p.line()}] = p
		}
	}
	if r.Format == "" {
		r.Format = "progress"
	}
	return godog.TestSuite{
		Name: "urlspec",
		// Steps registered here are compiled once; a ScenarioInitializer would run for every row.
		TestSuiteInitializer: func(suite *godog.TestSuiteContext) {
			steps := suite.ScenarioContext()
			steps.Before(func(ctx context.Context, p *godog.Scenario) (context.Context, error) {
				r.current = newScenario(pickles[place{parsePaths([]string{p.Uri})[0].path, int(p.Location.Line)}])
				return ctx, nil
			})
			for _, sentence := range vocabulary() {
				steps.Step(sentence.Regexp, r.handler(&sentence))
			}
		},
		Options: &godog.Options{
			Strict: true, FS: files, Paths: chosen.godogPaths, Tags: r.Tags,
			Format: r.Format, Output: r.Output, NoColors: true,
		},
	}.Run()
}

// handler returns a step function that takes no arguments, as godog allows, so that one
// signature serves sentences with any number of groups.
func (r *run) handler(sentence *compiledSentence) func() error {
	return func() error {
		s := r.current
		args := sentence.FindStringSubmatch(s.Steps[s.stepsTaken].Text)[1:]
		if err := s.take(sentence, args); err != nil || !s.finished() {
			return err
		}
		cases, err := s.cases()
		if err != nil {
			return err
		}
		return r.judge(cases)
	}
}

// judge runs a scenario's cases at its last step, when all that it accepts is known.
func (r *run) judge(cases []conformance.Case) error {
	var failures []error
	passedBefore := r.summary.Passed
	for i := range cases {
		c := &cases[i]
		switch result := conformance.Run(c, r.implementation, &r.handshake); {
		case result.Status == conformance.Passed:
			r.summary.Passed++
		case result.Status == conformance.Unsupported && !r.Exhaustive:
			r.summary.Unsupported++
		case c.Excuses(result.Answer) && !r.Exhaustive:
			r.summary.OptionalFailed++
		default:
			r.summary.Failed++
			failures = append(failures, errors.New(result.Explain(c)))
		}
	}
	if failures == nil && r.summary.Passed == passedBefore {
		return godog.ErrSkip
	}
	return firstFew(failures)
}

func (r *run) verdict(godogStatus int) error {
	const badOptions = 2
	s := r.summary
	switch ran := s.Passed + s.Failed + s.Unsupported + s.OptionalFailed; {
	case godogStatus == badOptions:
		return fmt.Errorf("godog cannot write the format %q", r.Format)
	case ran != len(s.Cases):
		return fmt.Errorf("godog ran %d cases, but %d were selected", ran, len(s.Cases))
	case s.Failed > 0:
		return fmt.Errorf("%d of %d cases failed", s.Failed, ran)
	case s.Unsupported == ran:
		return fmt.Errorf("no case was judged: %s supports none of the %d selected (it offers: %s)",
			r.handshake.Name, ran, strings.Join(r.handshake.Ops, ", "))
	case godogStatus != 0:
		return errors.New("godog reported a failure")
	}
	return nil
}

// firstFew keeps one broken rule in a sweep from printing thousands of lines.
func firstFew(errs []error) error {
	const shown = 20
	if len(errs) > shown {
		errs = append(errs[:shown], fmt.Errorf("and %d more", len(errs)-shown))
	}
	return errors.Join(errs...)
}
