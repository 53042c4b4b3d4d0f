package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os/exec"

	"github.com/go-json-experiment/json"

	"github.com/urlspec/urlspec/scripts/mutate/instrument"
	"github.com/urlspec/urlspec/scripts/mutate/worker"
)

// An experiment is an instrumented build, and what has been found about its mutants.
type experiment struct {
	*instrument.Program
	worker string
	// killers has, for each mutant and by suite, the case that failed.
	killers []map[string]string
	// reached has, by suite, the statements that ran.
	reached  map[string][]int
	progress func(done, total int)
}

func newExperiment(root, pattern, workerPackage, scratch string) (*experiment, error) {
	program, err := instrument.Packages(root, pattern, scratch)
	if err != nil {
		return nil, err
	}
	e := &experiment{Program: program, reached: map[string][]int{}, progress: func(int, int) {}}
	for range program.Mutants {
		e.killers = append(e.killers, map[string]string{})
	}
	e.worker, err = program.Build(workerPackage, false)
	return e, err
}

// judge tries mutants against suites. A mutant that brings the worker down is killed by the suite
// that was running, and a new worker takes it through the suites that are left.
func (e *experiment) judge(mutants []int, suites ...worker.Suite) error {
	for done := 0; done < len(mutants); {
		finished, fatal, err := e.runWorker(mutants[done:], suites, func(n int) { e.progress(done+n, len(mutants)) })
		if done += finished; err != nil || fatal == "" {
			return err
		}
		if rest := suitesAfter(fatal, suites); len(rest) > 0 {
			if err := e.judge(mutants[done:done+1], rest...); err != nil {
				return err
			}
		}
		done++
	}
	return nil
}

func suitesAfter(killer string, suites []worker.Suite) (rest []worker.Suite) {
	passed := false
	for _, s := range suites {
		if passed && !s.Fallback {
			rest = append(rest, s)
		}
		passed = passed || s.Name == killer
	}
	return rest
}

// runWorker returns how many mutants one process finished and, if it died, in which suite.
func (e *experiment) runWorker(mutants []int, suites []worker.Suite, progress func(int)) (finished int, fatal string, err error) {
	job, err := json.Marshal(e.job(mutants, suites))
	if err != nil {
		return 0, "", err
	}
	var stderr bytes.Buffer
	command := exec.Command(e.worker)
	command.Stdin, command.Stderr = bytes.NewReader(job), &stderr
	stdout, err := command.StdoutPipe()
	if err != nil {
		return 0, "", err
	}
	if err := command.Start(); err != nil {
		return 0, "", err
	}
	running := ""
	lines := bufio.NewScanner(stdout)
	for lines.Buffer(nil, 1<<24); lines.Scan(); {
		var message worker.Message
		if err := json.Unmarshal(lines.Bytes(), &message); err != nil {
			return 0, "", errors.Join(err, command.Process.Kill(), command.Wait())
		}
		switch {
		case message.Done:
			finished, running = finished+1, ""
			progress(finished)
		case message.Killer != "":
			e.killers[mutants[finished]][running] = message.Killer
		case message.Trying != "":
			running = message.Trying
		}
		for suite, statements := range message.Reached {
			e.reached[suite] = statements
		}
	}
	if err := command.Wait(); err != nil && running == "" {
		return 0, "", fmt.Errorf("the worker failed (%w): %s", err, &stderr)
	}
	if running != "" {
		e.killers[mutants[finished]][running] = fmt.Sprintf("the process died: %.100s", &stderr)
	}
	return finished, running, nil
}

func (e *experiment) job(mutants []int, suites []worker.Suite) worker.Job {
	job := worker.Job{Suites: suites}
	for _, statement := range e.Statements {
		job.Packages = append(job.Packages, statement.Package)
	}
	for _, id := range mutants {
		job.Trials = append(job.Trials, worker.Trial{Mutant: id, Statement: e.Mutants[id].Statement})
	}
	return job
}

func (e *experiment) killedBy(id int, suites ...string) bool {
	for _, suite := range suites {
		if e.killers[id][suite] != "" {
			return true
		}
	}
	return false
}
