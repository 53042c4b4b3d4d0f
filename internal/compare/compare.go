// Package compare finds where two targets disagree, groups that by cause, and says who is right.
package compare

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"sync"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/cause"
	"github.com/urlspec/urlspec/internal/protocol"
	"github.com/urlspec/urlspec/internal/terminal"
)

// A Job is one comparison.
type Job struct {
	// Ops are the operations to try, as far as both targets can be asked.
	Ops    []string
	Source Source
	// Progress, if it is a terminal, shows a count.
	Progress io.Writer
}

// A side is one of the two targets.
type side struct {
	protocol.Target
	handshake conformance.Handshake
	name      string
}

func (s *side) offers(op string) bool { return slices.Contains(s.handshake.Ops, op) }

type run struct {
	sides [2]*side
	// across says that one side parses by the URL Standard only and the other by RFC 3986 only.
	// Then url.parse stands for reading a URL by either.
	across bool
	Report
}

// Run compares the targets. If that stops early, the report says why and has the causes so far.
func (j Job) Run(ctx context.Context, a, b protocol.Target) (*Report, error) {
	r := newRun(a, b)
	r.Ops = slices.DeleteFunc(slices.Clone(j.Ops), func(op string) bool {
		both := r.sides[0].offers(op) && r.sides[1].offers(op)
		return !both && (!r.across || op != "url.parse")
	})
	if len(r.Ops) == 0 {
		return nil, fmt.Errorf("%s and %s share none of the selected operations", r.sides[0].name, r.sides[1].name)
	}
	requests, err := j.Source.requests(r)
	if err != nil {
		return nil, err
	}
	progress := terminal.NewProgress(j.Progress, "comparing", -1)
	defer progress.Close()
	sorter := cause.NewSorter(r.observe)
	var stopped error
	for batch, unread := range batches(requests) {
		observations, err := r.observe(ctx, batch)
		for _, observation := range observations {
			r.Summary.count(observation.Evidence.relation)
		}
		if stopped = cmp.Or(err, sorter.Add(ctx, cause.Sightings(batch, observations)), unread); stopped != nil {
			break
		}
		progress.Add(len(batch))
	}
	if stopped == nil && r.Summary.Inputs == r.Summary.Unsupported {
		stopped = errors.New("no input could be compared")
	}
	r.finish(sorter.Causes(), stopped)
	return &r.Report, nil
}

func newRun(targets ...protocol.Target) *run {
	r := &run{Report: Report{Format: Format}}
	for i, target := range targets {
		h := target.Handshake()
		r.sides[i], r.Implementations[i] = &side{target, h, h.Name}, h
	}
	a, b := r.sides[0], r.sides[1]
	if a.name == b.name {
		a.name, b.name = "first", "second"
	}
	r.Names = [2]string{a.name, b.name}
	parsesBoth := func(op string) bool { return a.offers(op) && b.offers(op) }
	r.across = !parsesBoth("url.parse") && !parsesBoth("uri.parse") &&
		(a.offers("url.parse") && b.offers("uri.parse") || a.offers("uri.parse") && b.offers("url.parse"))
	return r
}

// batches bounds what is in memory at once. An error comes with the requests before it.
func batches(requests iter.Seq2[conformance.Request, error]) iter.Seq2[[]conformance.Request, error] {
	const maxBytes = 4 << 20
	return func(yield func([]conformance.Request, error) bool) {
		var batch []conformance.Request
		done, bytes := 0, 0
		for request, err := range requests {
			if err != nil {
				yield(batch, err)
				return
			}
			batch = append(batch, request)
			bytes += len(request.Input.String("url")) + len(request.Input.String("uri"))
			if len(batch) < cause.BatchSize(done) && bytes < maxBytes {
				continue
			}
			if !yield(batch, nil) {
				return
			}
			batch, done, bytes = nil, done+len(batch), 0
		}
		yield(batch, nil)
	}
}

// A reply is the question as one side was asked it, and its answer.
type reply struct {
	conformance.Request
	conformance.Answer
}

func (r *run) observe(ctx context.Context, requests []conformance.Request) ([]cause.Observation[evidence], error) {
	replies := make([][2]reply, len(requests))
	var answered [2]int
	var errs [2]error
	var asking sync.WaitGroup
	for n, s := range r.sides {
		asking.Go(func() {
			asked := requests
			if r.across && !s.offers("url.parse") {
				asked = underRFC3986(requests)
			}
			answered[n], errs[n] = cause.Ask(ctx, s, asked, func(i int, answer conformance.Answer) {
				replies[i][n] = reply{asked[i], answer}
			})
			if errs[n] != nil && ctx.Err() == nil {
				errs[n] = fmt.Errorf("%s: %w", s.name, errs[n])
			}
		})
	}
	asking.Wait()
	observations := make([]cause.Observation[evidence], min(answered[0], answered[1]))
	for i := range observations {
		observations[i] = r.contrast(replies[i])
	}
	return observations, cmp.Or(errs[0], errs[1])
}

// underRFC3986 turns each url.parse into its counterpart. There is none with an encoding.
func underRFC3986(requests []conformance.Request) []conformance.Request {
	translated := slices.Clone(requests)
	for i, request := range requests {
		switch in := request.Input; {
		case request.Op != "url.parse" || in.Has("encoding"):
		case in.Has("base"):
			translated[i] = conformance.Request{Op: "uri.resolve", Input: conformance.Fields{"uri": in["url"], "base": in["base"]}}
		default:
			translated[i] = conformance.Request{Op: "uri.parse", Input: conformance.Fields{"uri": in["url"]}}
		}
	}
	return translated
}
