// Package generate makes seeded inputs for every operation, close to the edges of its grammar.
package generate

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/urlspec/urlspec/conformance"
)

// Options says which inputs to make. The same options give the same inputs.
type Options struct {
	Seed uint64
	Ops  []string
	// UTF16 allows lone surrogates.
	UTF16 bool
	// Cases have the inputs that are mutated.
	Cases []conformance.Case
}

// longestSample keeps out the few huge cases, whose mutations would take most of a run's time.
const longestSample = 1000

// A Generator is an endless series of inputs.
type Generator struct {
	source
	// lots holds each operation as often as its weight says.
	lots            []string
	samples         map[string][]conformance.Fields
	holdsSurrogates bool
}

// TakesSurrogates reports whether the operation's standard says what becomes of a lone surrogate.
// The RFCs speak of characters only.
func TakesSurrogates(op string) bool {
	standard := (&conformance.Case{Op: op}).Standard()
	return standard == "url" || standard == "js"
}

// New returns an error if there is no operation, or one has no generator.
func New(o Options) (*Generator, error) {
	g := &Generator{
		source:          source{Rand: rand.New(rand.NewPCG(o.Seed, 0))},
		holdsSurrogates: o.UTF16,
		samples:         map[string][]conformance.Fields{},
	}
	for _, op := range slices.Compact(slices.Sorted(slices.Values(o.Ops))) {
		r, known := recipes[op]
		if !known {
			return nil, fmt.Errorf("there is no generator for %s", op)
		}
		g.lots = append(g.lots, slices.Repeat([]string{op}, r.weight)...)
	}
	if len(g.lots) == 0 {
		return nil, errors.New("there is no operation to make inputs for")
	}
	for i := range o.Cases {
		c := &o.Cases[i]
		if (o.UTF16 || !conformance.HasLoneSurrogate(c.Input)) && len(conformance.AppendJSON(nil, c.Input)) <= longestSample {
			g.samples[c.Op] = append(g.samples[c.Op], c.Input)
		}
	}
	return g, nil
}

// Take returns the next requests, which have no ids yet.
func (g *Generator) Take(count int) []conformance.Request {
	requests := make([]conformance.Request, count)
	for i := range requests {
		requests[i] = g.next()
	}
	return requests
}

func (g *Generator) next() conformance.Request {
	op := pick(g.Rand, g.lots)
	g.utf16 = g.holdsSurrogates && TakesSurrogates(op)
	if samples := g.samples[op]; len(samples) > 0 && g.oneIn(4) {
		return g.mutateInput(conformance.Request{Op: op, Input: pick(g.Rand, samples)})
	}
	request := conformance.Request{Op: op, Input: recipes[op].make(&g.source)}
	if g.oneIn(6) {
		return g.mutateInput(request)
	}
	return request
}

// A source makes the random choices.
type source struct {
	*rand.Rand
	utf16 bool
}

func (s *source) oneIn(n int) bool { return s.IntN(n) == 0 }

func pick[T any](r *rand.Rand, choices []T) T { return choices[r.IntN(len(choices))] }
