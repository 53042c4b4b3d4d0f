// Package check judges a target against a suite of cases and builds the report.
package check

import (
	"context"
	"errors"
	"io"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/protocol"
	"github.com/urlspec/urlspec/internal/report"
	"github.com/urlspec/urlspec/internal/terminal"
)

// A Job is one check.
type Job struct {
	Suite  Suite
	Filter Filter
	// KnownFailures is the path of a known-failures file, or "".
	KnownFailures string
	// Update rewrites that file to match the run.
	Update bool
	// Progress, if it is a terminal, shows a bar.
	Progress io.Writer
}

// An Opener starts the target of a job.
type Opener func(context.Context) (protocol.Target, error)

// An outcome is what came of one selected case. Its status is empty if the case was not run.
type outcome struct {
	*conformance.Case
	status  conformance.Status
	failure *report.Failure
	// reason says why it was unsupported.
	reason string
}

// required reports whether the outcome counts towards the verdict.
func (o *outcome) required() bool { return !o.Optional() || o.failure != nil && !o.failure.Optional }

// Run opens the target, judges it and closes it. What goes wrong with the target is in the
// report, which is nil only if the job itself is at fault.
func (j Job) Run(ctx context.Context, open Opener) (*report.Report, error) {
	selected, err := j.Filter.Select(j.Suite.Cases)
	if err != nil {
		return nil, err
	}
	known, err := j.readKnown()
	if err != nil {
		return nil, err
	}
	outcomes := make([]outcome, len(selected))
	for i, c := range selected {
		outcomes[i].Case = c
	}
	r := newReport(j.Suite, len(selected))
	stopped := j.judge(ctx, open, outcomes, r)
	if stopped == nil {
		stopped = whyNoVerdict(outcomes, &r.Implementation)
	}
	if known != nil {
		err = j.applyKnown(known, outcomes, r, stopped == nil)
	}
	tally(r, outcomes)
	conclude(r, stopped, anyAnswered(outcomes) && !errors.Is(stopped, protocol.ErrInterrupted))
	return r, err
}

func (j Job) judge(ctx context.Context, open Opener, outcomes []outcome, r *report.Report) error {
	target, err := open(ctx)
	if err != nil {
		return err
	}
	handshake := target.Handshake()
	r.Implementation, r.Notes = handshake, blindSpots(&handshake, outcomes)
	defer func() { r.Notes = append(r.Notes, target.Close()...) }()

	var asked []*outcome
	for i := range outcomes {
		o := &outcomes[i]
		if o.reason = conformance.WhyUnsupported(o.Case, &handshake); o.reason == "" {
			asked = append(asked, o)
		} else {
			o.status = conformance.Unsupported
		}
	}
	progress := terminal.NewProgress(j.Progress, r.Subject(), len(asked))
	defer progress.Close()
	requests := func(yield func(conformance.Request) bool) {
		for _, o := range asked {
			if !yield(o.Request()) {
				return
			}
		}
	}
	answered := 0
	return target.Ask(ctx, requests, func(_ conformance.Request, answer conformance.Answer) bool {
		asked[answered].record(conformance.Judge(asked[answered].Case, &handshake, answer))
		answered++
		progress.Add(1)
		return true
	})
}

func (o *outcome) record(result conformance.Result) {
	switch o.status = result.Status; o.status {
	case conformance.Failed:
		failure := Failure(o.Case, result)
		o.failure = &failure
	case conformance.Unsupported:
		o.reason = shorten(result.Answer.Reason)
	}
}
