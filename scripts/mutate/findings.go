package main

import (
	"cmp"
	"regexp"
	"slices"

	"github.com/urlspec/urlspec/scripts/mutate/instrument"
	"github.com/urlspec/urlspec/scripts/mutate/mutant"
)

// A finding is a mutant that survives, or an outermost statement that never runs.
type finding struct {
	instrument.Place
	// mutant is mutant.None for a statement.
	mutant  int
	verdict verdict
}

// findings lists what the given suites miss in the chosen files, in the order of the source.
func (e *experiment) findings(chosen *regexp.Regexp, suites ...string) []*finding {
	ran := e.ran(suites...)
	var all []*finding
	for id, s := range e.Statements {
		if !ran[id] && (s.Parent < 0 || ran[s.Parent]) && chosen.MatchString(s.File) {
			all = append(all, &finding{Place: s.Place, mutant: mutant.None})
		}
	}
	for id, m := range e.Mutants {
		if !e.killedBy(id, suites...) && chosen.MatchString(m.File) {
			all = append(all, &finding{Place: m.Place, mutant: id})
		}
	}
	slices.SortStableFunc(all, func(a, b *finding) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	return all
}

func (e *experiment) ran(suites ...string) []bool {
	ran := make([]bool, len(e.Statements))
	for _, suite := range suites {
		for _, statement := range e.reached[suite] {
			ran[statement] = true
		}
	}
	return ran
}

// survivors returns the mutants among the findings that have one of the given verdicts.
func survivors(findings []*finding, given ...verdict) (mutants []int) {
	for _, f := range findings {
		if f.mutant != mutant.None && slices.Contains(given, f.verdict) {
			mutants = append(mutants, f.mutant)
		}
	}
	return mutants
}
