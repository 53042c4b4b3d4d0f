package protocol

import (
	"errors"
	"fmt"

	"github.com/urlspec/urlspec/conformance"
)

// ErrInterrupted says that the context ended the run.
var ErrInterrupted = errors.New("interrupted")

// A fault is misconduct that costs the adapter its process and one request its answer.
type fault conformance.Answer

func newFault(outcome conformance.Outcome, format string, args ...any) *fault {
	return &fault{Outcome: outcome, Reason: fmt.Sprintf(format, args...)}
}

func garbled(format string, args ...any) *fault {
	return newFault(conformance.Garbled, format, args...)
}

func (f *fault) Error() string { return string(f.Outcome) + ": " + f.Reason }

func (f *fault) answer() conformance.Answer { return conformance.Answer(*f) }

// patience decides when restarting an adapter is no longer worth the wait.
type patience struct {
	everAnswered             bool
	faults, inARow, timeouts int
}

func (p *patience) answered() { p.everAnswered, p.inARow = true, 0 }

func (p *patience) spend(f *fault) error {
	p.faults++
	p.inARow++
	if f.Outcome == conformance.TimedOut {
		p.timeouts++
	}
	// One bug can crash a whole sweep, so an adapter that has shown that it works gets more.
	maxInARow, maxTimeouts, maxFaults := 10, 2, 1000
	if p.everAnswered {
		maxInARow, maxTimeouts = 200, 5
	}
	if p.inARow < maxInARow && p.timeouts < maxTimeouts && p.faults < maxFaults {
		return nil
	}
	return fmt.Errorf("gave up on the adapter after %d faults; the last: %v", p.faults, f) //nolint:errorlint // Giving up is no fault to recover from.
}
