package main

import (
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/urlspec/urlspec/scripts/mutate/instrument"
)

var urlPackages = []string{"whatwg", "charset", "idna"}

func count(mutants []int, test func(id int) bool) int { return len(where(mutants, test)) }

func where(mutants []int, test func(id int) bool) []int {
	return slices.DeleteFunc(slices.Clone(mutants), func(id int) bool { return !test(id) })
}

func (e *experiment) killed(suites ...string) func(id int) bool {
	return func(id int) bool { return e.killedBy(id, suites...) }
}

func share(part, whole int) string {
	// Rounding down keeps 100% for the whole.
	return fmt.Sprintf("%d (%.1f%%)", part, float64(1000*part/max(whole, 1))/10)
}

// printPackages writes a Markdown table of what became of the mutants of each package.
func (e *experiment) printPackages(w io.Writer, mutants []int, findings []*finding) {
	ran := e.ran(allVectors...)
	fmt.Fprintln(w, "| Package | Statements run | Mutants | Killed | `same` | `api` | `open` | `huge` | `asm` | Unexplained |")
	fmt.Fprintln(w, "|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|")
	for _, name := range append(slices.Sorted(maps.Keys(e.Folders)), "all") {
		inRow := func(p instrument.Place) bool { return name == "all" || p.Package == name }
		isOwn := func(id int) bool { return inRow(e.Mutants[id].Place) }
		own := where(mutants, isOwn)
		if len(own) == 0 {
			continue
		}
		statements := where(indexes(e.Statements), func(id int) bool { return inRow(e.Statements[id].Place) })
		fmt.Fprintf(w, "| %s | %d of %d | %d | %s |", name, count(statements, func(id int) bool { return ran[id] }),
			len(statements), len(own), share(count(own, e.killed(allVectors...)), len(own)))
		for _, v := range append(verdicts, unexplained) {
			fmt.Fprintf(w, " %d |", count(survivors(findings, v), isOwn))
		}
		fmt.Fprintln(w)
	}
	fmt.Fprintf(w, "\n%d of the kills need an optional vector.\n", count(mutants, e.killed(optionalVectors)))
}

// printComparison writes a Markdown table that sets the required URL vectors against WPT.
func (e *experiment) printComparison(w io.Writer, mutants []int) {
	fmt.Fprintln(w, "\n| Mutants | Count | Killed by the vectors | Killed by WPT's data |\n|---|--:|--:|--:|")
	row := func(title string, mutants []int) {
		fmt.Fprintf(w, "| %s | %d | %s | %s |\n", title, len(mutants),
			share(count(mutants, e.killed(parsingVectors, urlVectors)), len(mutants)),
			share(count(mutants, e.killed(wptData)), len(mutants)))
	}
	own := where(mutants, func(id int) bool { return slices.Contains(urlPackages, e.Mutants[id].Package) })
	row("All in whatwg, charset and idna", own)
	row("Those that either suite kills", where(own, e.killed(parsingVectors, urlVectors, wptData)))
	// A mutant that only WPT kills counts here too, so that the choice cannot hide a miss of ours.
	parsing := where(own, func(id int) bool {
		return e.killedBy(id, parsingVectors) || e.killedBy(id, wptData) && !e.killedBy(id, urlVectors)
	})
	row("Those that change parsing or a setter, in UTF-8", parsing)
	for _, kind := range []instrument.Kind{
		instrument.Condition, instrument.Operator, instrument.Constant, instrument.Deletion, instrument.Member,
	} {
		row("… of the kind "+string(kind), where(parsing, func(id int) bool { return e.Mutants[id].Kind == kind }))
	}
}

func indexes[T any](items []T) []int {
	all := make([]int, len(items))
	for i := range all {
		all[i] = i
	}
	return all
}
