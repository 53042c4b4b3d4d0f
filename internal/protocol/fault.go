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
	answers, inARow            int
	crashes, timeouts, garbled int
}

func (p *patience) answered() { p.answers, p.inARow = p.answers+1, 0 }

func (p *patience) spend(f *fault) error {
	p.inARow++
	switch f.Outcome {
	case conformance.TimedOut:
		p.timeouts++
	case conformance.Garbled:
		p.garbled++
	default:
		p.crashes++
	}
	if !p.exhausted() {
		return nil
	}
	return fmt.Errorf("gave up on the adapter after %d faults; the last: %s", p.crashes+p.timeouts+p.garbled, f.Error())
}

func (p *patience) exhausted() bool {
	if p.answers == 0 {
		return p.inARow >= 10 || p.timeouts >= 2
	}
	// One bug in a parser can crash a whole sweep, so crashes get the most room.
	const sweep = 200
	return p.inARow >= sweep || p.crashes >= sweep+p.answers/10 || p.timeouts >= 5 || p.garbled >= 10
}
