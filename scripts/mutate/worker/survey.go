package worker

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/urlspec/urlspec/scripts/mutate/mutant"
)

// A case is in an endless loop once it has run slowdown times its usual statements, plus spareFuel.
const (
	slowdown  = 100
	spareFuel = 100_000
)

const killersKept = 64

// A survey is a suite with what its cases do in the unchanged code.
type survey struct {
	Suite
	// These list the cases that reach a statement, and any statement of a package.
	byStatement [][]int32
	byPackage   map[string][]int32
	fuel        []int64
	killers     []int32
}

// survey returns, by suite, the statements that its cases or the initialization run.
func (j *judge) survey(suites []Suite) (map[string][]int, error) {
	defer func() { mutant.Trace = nil }()
	j.feeds = make([][]string, len(j.packages))
	all := slices.Sorted(maps.Keys(mutant.Resets))
	for _, name := range all {
		mutant.Trace = func(statement int) { j.feed(statement, name) }
		reset([]string{name})
	}
	initial := slices.Clone(j.feeds)
	reached := map[string][]int{}
	for _, suite := range suites {
		mutant.Trace = nil
		reset(all)
		s, err := j.surveyOne(suite)
		if err != nil {
			return nil, err
		}
		j.suites = append(j.suites, s)
		for statement, cases := range s.byStatement {
			if len(cases)+len(initial[statement]) > 0 {
				reached[s.Name] = append(reached[s.Name], statement)
			}
		}
	}
	return reached, nil
}

func (j *judge) feed(statement int, name string) {
	if !slices.Contains(j.feeds[statement], name) {
		j.feeds[statement] = append(j.feeds[statement], name)
	}
}

// surveyOne runs a suite twice. A statement that runs more often the first time fills a cache.
func (j *judge) surveyOne(suite Suite) (*survey, error) {
	s := &survey{Suite: suite, byStatement: make([][]int32, len(j.packages)), byPackage: map[string][]int32{}}
	extra := make([]int64, len(j.packages))
	for i := range s.Cases {
		mutant.Trace = func(statement int) {
			extra[statement]++
			if addOnce(&s.byStatement[statement], int32(i)) {
				cases := s.byPackage[j.packages[statement]]
				addOnce(&cases, int32(i))
				s.byPackage[j.packages[statement]] = cases
			}
		}
		if failure := j.run(&s.Cases[i], math.MaxInt64); failure != "" {
			return nil, fmt.Errorf("the unchanged code fails a case of %s: %s", s.Name, failure)
		}
	}
	mutant.Trace = func(statement int) { extra[statement]-- }
	for i := range s.Cases {
		j.run(&s.Cases[i], math.MaxInt64)
		s.fuel = append(s.fuel, slowdown*(math.MaxInt64-mutant.Fuel)+spareFuel)
	}
	cacheFuel := map[string]int64{}
	for statement, count := range extra {
		if name := j.packages[statement]; count > 0 {
			j.feed(statement, name)
			cacheFuel[name] += count
		}
	}
	for name, fuel := range cacheFuel {
		for _, i := range s.byPackage[name] {
			s.fuel[i] += 2 * fuel
		}
	}
	return s, nil
}

func addOnce(cases *[]int32, i int32) bool {
	isNew := len(*cases) == 0 || (*cases)[len(*cases)-1] != i
	if isNew {
		*cases = append(*cases, i)
	}
	return isNew
}

// candidates lists in order the cases that reach a statement, or a package whose variables it fills.
func (s *survey) candidates(statement int, fed []string) []int32 {
	cases := s.byStatement[statement]
	for _, name := range fed {
		if len(cases) == 0 {
			cases = s.byPackage[name]
			continue
		}
		cases = slices.Concat(cases, s.byPackage[name])
		slices.Sort(cases)
		cases = slices.Compact(cases)
	}
	return cases
}

func (s *survey) remember(killer int32) {
	others := slices.DeleteFunc(s.killers, func(i int32) bool { return i == killer })
	s.killers = slices.Insert(others[:min(len(others), killersKept)], 0, killer)
}
