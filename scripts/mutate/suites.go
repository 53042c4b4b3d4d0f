package main

import (
	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/features"
	"github.com/urlspec/urlspec/internal/bindings"
	"github.com/urlspec/urlspec/internal/export"
	"github.com/urlspec/urlspec/internal/generate"
	"github.com/urlspec/urlspec/scripts/mutate/worker"
	"github.com/urlspec/urlspec/steps"
)

// The vectors are tried in four parts, so that the figures can tell which part is needed.
const (
	parsingVectors  = "parsing and setter vectors"
	urlVectors      = "other URL Standard vectors"
	otherVectors    = "vectors of other standards"
	optionalVectors = "optional vectors"

	wptData         = "WPT"
	generatedInputs = "generated inputs"
	unitTests       = "unit tests"
)

var allVectors = []string{parsingVectors, urlVectors, otherVectors, optionalVectors}

// vectorCases returns what an export of the features would hold.
func vectorCases() ([]conformance.Case, error) {
	cases, err := steps.Suite{FS: features.FS}.Cases()
	if err != nil {
		return nil, err
	}
	return export.Merge(cases)
}

func vectorSuites(cases []conformance.Case) []worker.Suite {
	parts := map[string][]conformance.Case{}
	for _, c := range cases {
		part := partOf(&c)
		c.Rule, c.Scenario, c.Why, c.Cites, c.Outdated = "", "", "", nil, nil
		parts[part] = append(parts[part], c)
	}
	var suites []worker.Suite
	for _, name := range allVectors {
		suites = append(suites, worker.Suite{Name: name, Cases: parts[name], Fallback: true})
	}
	return suites
}

func partOf(c *conformance.Case) string {
	switch {
	case c.Optional():
		return optionalVectors
	case c.Standard() != "url":
		return otherVectors
	case (c.Op == "url.parse" || c.Op == "url.set") && !c.Input.Has("encoding"):
		return parsingVectors
	}
	return urlVectors
}

// generatedSuite expects the answers of the unchanged reference, so it shows only that a mutant differs.
func generatedSuite(seed uint64, count int, samples []conformance.Case) (worker.Suite, error) {
	reference, suite := bindings.Reference(), worker.Suite{Name: generatedInputs}
	generator, err := generate.New(generate.Options{Seed: seed, Ops: reference.Handshake().Ops, UTF16: true, Cases: samples})
	if err != nil {
		return suite, err
	}
	for _, request := range generator.Take(count) {
		if answer := reference.Answer(request); answer.Outcome != conformance.Declined {
			expect := conformance.Expect{Output: answer.Output, Rejected: answer.Outcome == conformance.Rejected}
			suite.Cases = append(suite.Cases, newCase(request.Op, request.Input, expect))
		}
	}
	return suite, nil
}

func newCase(op string, input conformance.Fields, expect conformance.Expect) conformance.Case {
	return conformance.Case{ID: conformance.ID(op, input), Op: op, Input: input, Expect: expect}
}
