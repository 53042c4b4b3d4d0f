package cause

import (
	"context"
	"hash/maphash"
	"iter"

	"github.com/urlspec/urlspec/conformance"
)

const (
	// probesPerPass bounds the work on a long input that cannot be shortened.
	probesPerPass = 400
	// remembered bounds the memory. Forgetting costs time and changes no result.
	remembered = 200_000
)

// A state is an input with the symptom that it shows.
type state struct {
	best    conformance.Request
	symptom string
	// strict says that not even an earlier step may change the symptom.
	strict bool
}

// A search shrinks one input.
type search struct {
	state
	cost, probes int
	// probe returns the symptom of an input, and suspends the search until that is known.
	probe func(conformance.Request) string
}

// try adopts a candidate that is plainer and has the same symptom. Were any symptom enough, a
// rare fault would slip into a common one.
func (s *search) try(candidate conformance.Request) bool {
	if s.exhausted() {
		return false
	}
	lower := cost(candidate)
	if lower >= s.cost {
		return false
	}
	if s.probes++; s.probe(candidate) != s.symptom {
		return false
	}
	s.best, s.cost = candidate, lower
	return true
}

func (s *search) adopt(request conformance.Request, symptom string) {
	s.best, s.symptom, s.cost = request, symptom, cost(request)
}

func (s *search) exhausted() bool { return s.probes >= probesPerPass }

// A key stands for an input, and with a pass added for a point in a search.
type key uint64

// A shrinker remembers across searches. Searches for one fault soon reach the same inputs, so
// most ask only a few new questions.
type shrinker struct {
	seed     maphash.Seed
	buffer   []byte
	symptoms map[key]string
	// ends gives the state that a search reached from a point.
	ends map[key]*state
}

func newShrinker() *shrinker {
	return &shrinker{seed: maphash.MakeSeed(), symptoms: map[key]string{}, ends: map[key]*state{}}
}

func (k *shrinker) keyOf(request conformance.Request) key {
	k.buffer = conformance.AppendJSON(append(k.buffer[:0], request.Op...), request.Input)
	return key(maphash.Bytes(k.seed, k.buffer))
}

// run takes a search to its end.
func (k *shrinker) run(s *search, aborted func() bool) *state {
	var passed []key
	end := &s.state
	for pass, idle := 0, 0; idle < len(passes) && !aborted(); pass = (pass + 1) % len(passes) {
		point := k.keyOf(s.best) + key(pass)
		if s.strict {
			point = ^point
		}
		if known := k.ends[point]; known != nil {
			end = known
			break
		}
		passed = append(passed, point)
		op, before := s.best.Op, s.cost
		s.probes = 0
		if passes[pass](s); s.best.Op == op && s.cost == before {
			idle++
		} else {
			idle = 0
		}
	}
	if !aborted() {
		for _, point := range passed {
			k.ends[point] = end
		}
	}
	return end
}

// shrink runs the searches side by side, so that each round of their questions is one batch for
// an adapter. After an error the states are as far as they got.
func (k *shrinker) shrink(ctx context.Context, starts []state, observe func(context.Context, []conformance.Request) ([]string, error)) ([]*state, error) {
	if len(k.symptoms) > remembered || len(k.ends) > remembered {
		clear(k.symptoms)
		clear(k.ends)
	}
	ends := make([]*state, len(starts))
	var err error
	var questions []conformance.Request
	asked := map[key]bool{}
	taken := 0
	// A worker takes search after search, and yields whenever one needs an answer.
	worker := func(yield func(struct{}) bool) {
		probe := func(request conformance.Request) string {
			id := k.keyOf(request)
			if _, known := k.symptoms[id]; !known && err == nil {
				if !asked[id] {
					asked[id], questions = true, append(questions, request)
				}
				yield(struct{}{})
			}
			return k.symptoms[id]
		}
		for taken < len(starts) {
			i, s := taken, &search{state: starts[taken], cost: cost(starts[taken].best), probe: probe}
			taken++
			ends[i] = k.run(s, func() bool { return err != nil })
		}
	}
	const workers = 1024
	var waiting []func() (struct{}, bool)
	for len(waiting) < workers && taken < len(starts) {
		resume, stop := iter.Pull(worker)
		defer stop()
		if _, suspended := resume(); suspended {
			waiting = append(waiting, resume)
		}
	}
	for len(waiting) > 0 {
		var symptoms []string
		symptoms, err = observe(ctx, questions)
		for i, symptom := range symptoms {
			k.symptoms[k.keyOf(questions[i])] = symptom
		}
		questions = nil
		clear(asked)
		resumed := waiting
		waiting = nil
		for _, resume := range resumed {
			if _, suspended := resume(); suspended {
				waiting = append(waiting, resume)
			}
		}
	}
	return ends, err
}
