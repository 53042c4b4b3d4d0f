// Package worker judges mutants inside the instrumented build, one after another in one process.
package worker

import (
	"fmt"
	"math"
	"os"
	"runtime/debug"
	"slices"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/scripts/mutate/mutant"
)

// A Suite is a set of cases that the unchanged code passes.
type Suite struct {
	Name  string
	Cases []conformance.Case
	// Fallback spares the suite any mutant that an earlier suite has killed.
	Fallback bool
}

// A Trial is a mutant to judge, and the statement that it changes.
type Trial struct{ Mutant, Statement int }

// A Job is what a worker reads from its standard input.
type Job struct {
	Suites []Suite
	// Packages has the package of each statement.
	Packages []string
	Trials   []Trial
}

// A Message is a line of a worker's standard output. The first has Reached. Then come the kills of
// each trial, and Done.
type Message struct {
	// Reached has, by suite, the statements that run.
	Reached map[string][]int `json:",omitzero"`
	// Trying names the suite that starts, so that it gets the kill if the process dies.
	Trying string `json:",omitzero"`
	// Killer describes the case of that suite that failed.
	Killer string `json:",omitzero"`
	Done   bool   `json:",omitzero"`
}

// stuckAfter ends a loop that burns no fuel because it is in a library.
const stuckAfter = 5 * time.Minute

// Main does a job for an implementation that calls instrumented packages.
func Main(implementation conformance.Implementation) {
	debug.SetGCPercent(200)
	go mutant.LimitMemory()
	if err := work(implementation); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

type judge struct {
	implementation conformance.Implementation
	handshake      conformance.Handshake
	packages       []string
	// feeds has, for each statement, the packages whose variables it helps to fill.
	feeds  [][]string
	suites []*survey
}

func work(implementation conformance.Implementation) error {
	var job Job
	if err := json.UnmarshalRead(os.Stdin, &job); err != nil {
		return err
	}
	j := &judge{implementation: implementation, handshake: implementation.Handshake(), packages: job.Packages}
	reached, err := j.survey(job.Suites)
	if err != nil {
		return err
	}
	send(Message{Reached: reached})
	stuck := time.AfterFunc(stuckAfter, func() { panic("stuck") })
	for _, trial := range job.Trials {
		stuck.Reset(stuckAfter)
		j.try(trial)
		send(Message{Done: true})
	}
	return nil
}

func send(message Message) {
	line, err := json.Marshal(message)
	if err == nil {
		_, err = os.Stdout.Write(append(line, '\n'))
	}
	if err != nil {
		panic(err)
	}
}

func (j *judge) try(trial Trial) {
	stale := j.feeds[trial.Statement]
	defer func() {
		mutant.Active = mutant.None
		reset(stale)
	}()
	mutant.Active = trial.Mutant
	killed := false
	for _, s := range j.suites {
		candidates := s.candidates(trial.Statement, stale)
		if len(candidates) == 0 || killed && s.Fallback {
			continue
		}
		send(Message{Trying: s.Name})
		killer := reset(stale)
		if killer == "" {
			killer = j.firstFailure(s, candidates)
		}
		if killer != "" {
			killed = true
			send(Message{Killer: killer})
		}
	}
}

// reset initializes packages again, and describes a panic.
func reset(packages []string) (failure string) {
	defer func() {
		mutant.Fuel = math.MaxInt64
		if cause := recover(); cause != nil {
			failure = fmt.Sprint("panic in initialization: ", cause)
		}
	}()
	mutant.Fuel = 10 * spareFuel
	for _, name := range packages {
		mutant.Resets[name]()
	}
	return ""
}

// firstFailure starts with the latest killers and goes on from the last of them, since
// neighbouring mutants fall to neighbouring cases.
func (j *judge) firstFailure(s *survey, candidates []int32) string {
	var recent []int32
	for _, i := range s.killers {
		if _, reaches := slices.BinarySearch(candidates, i); reaches {
			recent = append(recent, i)
		}
	}
	start := 0
	if len(recent) > 0 {
		start, _ = slices.BinarySearch(candidates, recent[0])
	}
	for _, part := range [][]int32{recent, candidates[start:], candidates[:start]} {
		for _, i := range part {
			if failure := j.run(&s.Cases[i], s.fuel[i]); failure != "" {
				s.remember(i)
				return failure
			}
		}
	}
	return ""
}

// run describes the failure of a case, or returns "" if it passes.
func (j *judge) run(c *conformance.Case, fuel int64) string {
	mutant.Fuel = fuel
	if result := conformance.Run(c, j.implementation, &j.handshake); result.Status != conformance.Passed {
		return fmt.Sprintf("%.600s", result.Explain(c))
	}
	return ""
}
