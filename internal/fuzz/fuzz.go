// Package fuzz judges a target on generated inputs, and reports each cause of a wrong answer once.
package fuzz

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/cause"
	"github.com/urlspec/urlspec/internal/generate"
	"github.com/urlspec/urlspec/internal/oracle"
	"github.com/urlspec/urlspec/internal/protocol"
	"github.com/urlspec/urlspec/internal/terminal"
)

// A Job is one run. It ends at Count inputs or after Time, of which at least one is set.
type Job struct {
	Seed  uint64
	Count int
	Time  time.Duration
	// Ops are the operations to try, as far as the target offers them.
	Ops []string
	// Cases are the vectors, whose inputs are mutated.
	Cases []conformance.Case
	// BeyondVectors leaves out the forms in which the target fails those.
	BeyondVectors bool
	// Known are inputs whose forms are left out.
	Known []conformance.Request
	// Progress, if it is a terminal, shows a bar.
	Progress io.Writer
}

type sighting = cause.Sighting[oracle.Verdict]

type run struct {
	Job
	target    protocol.Target
	handshake conformance.Handshake
	sorter    *cause.Sorter[oracle.Verdict]
	summary   Summary
}

// Run fuzzes the target. If that stops early, the report says why and has the findings so far.
func (j Job) Run(ctx context.Context, target protocol.Target) (*Report, error) {
	r := &run{Job: j, target: target, handshake: target.Handshake()}
	r.sorter = cause.NewSorter(r.observe)
	r.Ops = slices.DeleteFunc(slices.Clone(j.Ops), func(op string) bool { return !slices.Contains(r.handshake.Ops, op) })
	if len(r.Ops) == 0 {
		return nil, fmt.Errorf("%s offers none of the selected operations; it has %s",
			r.handshake.Name, strings.Join(r.handshake.Ops, ", "))
	}
	generator, err := generate.New(generate.Options{Seed: j.Seed, Ops: r.Ops, UTF16: r.handshake.UTF16, Cases: j.Cases})
	if err != nil {
		return nil, err
	}
	if err := r.learn(ctx); err != nil {
		return nil, fmt.Errorf("while asking about the known causes: %w", err)
	}
	stopped := r.explore(ctx, generator)
	if stopped == nil && r.summary.Passed+r.summary.Failed == 0 {
		stopped = errors.New("no input could be judged")
	}
	return r.report(stopped)
}

// learn shrinks the known inputs anew, so that they count only while the target still fails them.
func (r *run) learn(ctx context.Context) error {
	known := slices.Clone(r.Known)
	if r.BeyondVectors {
		failed, err := r.failedVectors(ctx)
		if err != nil {
			return err
		}
		known = append(known, failed...)
	}
	observations, err := r.observe(ctx, known)
	if err != nil {
		return err
	}
	return r.sorter.Learn(ctx, cause.Sightings(known, observations))
}

func (r *run) failedVectors(ctx context.Context) (failed []conformance.Request, err error) {
	cases := slices.DeleteFunc(slices.Clone(r.Cases), func(c conformance.Case) bool { return c.Optional() })
	requests := requestsOf(cases)
	_, err = cause.Ask(ctx, r.target, requests, func(i int, answer conformance.Answer) {
		if conformance.Judge(&cases[i], &r.handshake, answer).Status == conformance.Failed {
			failed = append(failed, requests[i])
		}
	})
	return failed, err
}

func requestsOf(cases []conformance.Case) []conformance.Request {
	requests := make([]conformance.Request, len(cases))
	for i := range cases {
		requests[i] = cases[i].Request()
	}
	return requests
}

func (r *run) explore(ctx context.Context, generator *generate.Generator) error {
	progress := terminal.NewProgress(r.Progress, r.handshake.Name, cmp.Or(r.Count, -1))
	defer progress.Close()
	count, start := cmp.Or(r.Count, math.MaxInt), time.Now()
	for r.summary.Inputs < count && (r.Time == 0 || time.Since(start) < r.Time || r.summary.Inputs == 0) {
		requests := generator.Take(min(cause.BatchSize(r.summary.Inputs), count-r.summary.Inputs))
		observations, err := r.observe(ctx, requests)
		for _, observation := range observations {
			r.summary.count(observation.Evidence.Status)
		}
		if err := cmp.Or(err, r.sorter.Add(ctx, cause.Sightings(requests, observations))); err != nil {
			return err
		}
		progress.Add(len(requests))
	}
	return nil
}

func (r *run) observe(ctx context.Context, requests []conformance.Request) ([]cause.Observation[oracle.Verdict], error) {
	observations := make([]cause.Observation[oracle.Verdict], len(requests))
	answered, err := cause.Ask(ctx, r.target, requests, func(i int, answer conformance.Answer) {
		if answer.Outcome == conformance.Declined {
			observations[i].Evidence.Status = conformance.Unsupported
		} else {
			observations[i] = diagnose(oracle.Judge(requests[i], &r.handshake, answer))
		}
	})
	return observations[:answered], err
}
