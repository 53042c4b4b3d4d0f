package main

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/urlspec/urlspec/scripts/mutate/instrument"
	"github.com/urlspec/urlspec/scripts/mutate/mutant"
)

// problems lists the findings that have no reason, and those whose reason a check has refuted.
func (e *experiment) problems(findings []*finding, unitTested bool) (problems []string) {
	for _, f := range findings {
		if f.verdict == unexplained {
			problems = append(problems, describe(f.Place, "unexplained"))
		}
		if f.mutant == mutant.None || f.verdict == leftOpen {
			continue
		}
		for _, suite := range []string{wptData, generatedInputs} {
			if e.killedBy(f.mutant, suite) {
				problems = append(problems, describe(f.Place, "killed by "+suite)+"\n    "+e.killers[f.mutant][suite])
			}
		}
		if unitTested && f.verdict == apiOnly && !e.killedBy(f.mutant, unitTests) {
			problems = append(problems, describe(f.Place, "no unit test fails"))
		}
	}
	return problems
}

func describe(p instrument.Place, problem string) string {
	return fmt.Sprintf("%s:%d: %s: [%s %s] %s", p.File, p.Line, problem, p.Package, p.Declaration, p.Key)
}

// staleEntries lists the entries that explain more or fewer findings than they say, except those
// about files that were not chosen.
func (e *experiment) staleEntries(entries []*entry, chosen *regexp.Regexp) (problems []string) {
	for _, entry := range entries {
		skipped := slices.ContainsFunc(e.Statements, func(s instrument.Statement) bool {
			return entry.covers(s.Place) && !chosen.MatchString(s.File)
		})
		if !skipped && entry.found != entry.want {
			problems = append(problems, fmt.Sprintf("%s:%d: stale: it matches %d survivors, not %d",
				reasonsFile, entry.line, entry.found, entry.want))
		}
	}
	return problems
}
