package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/urlspec/urlspec/scripts/mutate/mutant"
)

// A unitTest is a test, example or fuzz target that passes in the instrumented build.
type unitTest struct {
	binary, folder, name string
	reaches              map[int]bool
	cpu, elapsed         time.Duration
}

// judgeByUnitTests runs, for each mutant, those tests of its package that reach it, cheapest first.
func (e *experiment) judgeByUnitTests(mutants []int) error {
	byPackage := map[string][]*unitTest{}
	for done, id := range mutants {
		m := e.Mutants[id]
		tests, known := byPackage[m.Package]
		if !known {
			var err error
			if tests, err = e.unitTestsIn(e.Folders[m.Package]); err != nil {
				return err
			}
			byPackage[m.Package] = tests
		}
		// No trace shows which tests read a variable, so a change to one is put to all.
		inVariable := e.Statements[m.Statement].Initializer
		for _, test := range tests {
			if (inVariable || test.reaches[m.Statement]) && !test.passes(mutant.ActiveVariable, strconv.Itoa(id), time.Minute+20*test.elapsed) {
				e.killers[id][unitTests] = test.name
				break
			}
		}
		e.progress(done+1, len(mutants))
	}
	return nil
}

func (e *experiment) unitTestsIn(folder string) ([]*unitTest, error) {
	binary, err := e.Build(folder, true)
	if err != nil {
		return nil, err
	}
	names, err := exec.Command(binary, "-test.list", "^(Test|Example|Fuzz)").Output()
	if err != nil {
		return nil, fmt.Errorf("listing the tests in %s: %w", folder, err)
	}
	var tests []*unitTest
	for name := range strings.FieldsSeq(string(names)) {
		test := &unitTest{binary: binary, folder: folder, name: name, reaches: map[int]bool{}}
		// Instrumented code allocates more, so tests of allocation drop out here.
		if !test.passes(mutant.TraceVariable, binary+".trace", time.Hour) {
			continue
		}
		trace, err := os.ReadFile(binary + ".trace")
		if err != nil {
			return nil, err
		}
		for field := range strings.FieldsSeq(string(trace)) {
			statement, _ := strconv.Atoi(field)
			test.reaches[statement] = true
		}
		tests = append(tests, test)
	}
	slices.SortFunc(tests, func(a, b *unitTest) int { return cmp.Compare(a.cpu, b.cpu) })
	return tests, nil
}

// passes runs the test with one more environment variable, and without outside data.
func (t *unitTest) passes(variable, value string, limit time.Duration) bool {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	command := exec.CommandContext(ctx, t.binary, "-test.run", "^"+t.name+"$")
	command.Dir = t.folder
	command.Env = append(os.Environ(), variable+"="+value,
		"URLSPEC_OUTSIDE=", "URLSPEC_NO_SKIP=", "URLSPEC_FULL=", "URLSPEC_REGENERATE=", "RAPID_NOFAILFILE=true", "RAPID_SHRINKTIME=0s")
	start := time.Now()
	if command.Run() != nil {
		return false
	}
	t.cpu, t.elapsed = command.ProcessState.UserTime(), time.Since(start)
	return true
}
