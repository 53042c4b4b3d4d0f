package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"
)

// A runner is a side that is at work on one list.
type runner struct {
	side
	results []string
	cmd     *exec.Cmd
	in      io.WriteCloser
	out     *bufio.Reader

	clock    time.Duration // the process's CPU time at the end of the last pass
	roundSum int           // the sum of the results' sizes in one round
	rounds   int           // how many fill a pass
	total    tally
}

// A tally is what some passes took.
type tally struct {
	cpu                time.Duration
	items, allocations int
}

func (t tally) nanoseconds() float64 { return float64(t.cpu) / float64(t.items) }

// startAll starts the sides on a list. The caller stops the runners, even after an error.
func (b *bench) startAll(sides []side, job string, items []item) ([]*runner, error) {
	var content bytes.Buffer
	for _, fields := range items {
		for _, field := range fields {
			content.WriteString(field + "\x1f")
		}
		content.WriteByte(0)
	}
	path := filepath.Join(b.scratch, "items")
	if err := os.WriteFile(path, content.Bytes(), 0o600); err != nil {
		return nil, err
	}
	var runners []*runner
	for _, s := range sides {
		r := &runner{side: s, results: make([]string, len(items))}
		runners = append(runners, r)
		if err := r.start(job, path); err != nil {
			return runners, fmt.Errorf("%s gave no results: %w", s.name, err)
		}
	}
	return runners, nil
}

func (r *runner) start(job, path string) (err error) {
	r.cmd = exec.Command(r.argv[0], slices.Concat(r.argv[1:], []string{r.jobPrefix + job, path})...)
	r.cmd.Stderr = os.Stderr
	if r.in, err = r.cmd.StdinPipe(); err != nil {
		return err
	}
	stdout, err := r.cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := r.cmd.Start(); err != nil {
		return err
	}
	r.out = bufio.NewReader(stdout)
	for i := range r.results {
		result, err := r.out.ReadString(0)
		if err != nil {
			return err
		}
		r.results[i] = result[:len(result)-1]
	}
	return nil
}

func stopAll(runners []*runner) {
	for _, r := range runners {
		if r.cmd.Process != nil {
			_ = r.cmd.Process.Kill() // It has nothing more to say, or has already ended.
			_ = r.cmd.Wait()
		}
	}
}

// pass runs some rounds. Its time starts where the last pass ended, so it has any collection
// that went on in the background meanwhile.
func (r *runner) pass(rounds int) (tally, error) {
	var clock time.Duration
	var sum, allocations int
	_, err := fmt.Fprintln(r.in, rounds)
	if err == nil {
		_, err = fmt.Fscanln(r.out, &clock, &sum, &allocations)
	}
	if err != nil {
		return tally{}, fmt.Errorf("%s stopped: %w", r.name, err)
	}
	if r.roundSum == 0 && rounds > 0 {
		r.roundSum = sum / rounds
	}
	if sum != r.roundSum*rounds {
		return tally{}, fmt.Errorf("the results of %s changed between rounds", r.name)
	}
	t := tally{clock - r.clock, rounds * len(r.results), allocations}
	r.clock = clock
	return t, nil
}

// warmUp lets heaps grow and compilers settle, and finds how many rounds fill a pass.
func (r *runner) warmUp(length time.Duration) error {
	if _, err := r.pass(0); err != nil { // This takes the time spent starting off the clock.
		return err
	}
	for r.rounds = 1; ; r.rounds *= 2 {
		if t, err := r.pass(r.rounds); err != nil || t.cpu >= length {
			return err
		}
	}
}

// timeAll lets the runners take turns, in an order that rotates.
func timeAll(runners []*runner, passes int, length time.Duration) error {
	for _, r := range runners {
		if err := r.warmUp(length); err != nil {
			return err
		}
	}
	for pass := range passes {
		for i := range runners {
			r := runners[(pass+i)%len(runners)]
			t, err := r.pass(r.rounds)
			if err != nil {
				return err
			}
			r.total = tally{r.total.cpu + t.cpu, r.total.items + t.items, r.total.allocations + t.allocations}
		}
	}
	return nil
}
