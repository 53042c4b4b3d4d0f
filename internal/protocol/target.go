// Package protocol speaks both sides of the adapter protocol of docs/protocol.md: [Serve] puts
// an implementation behind it, and [Start] drives another program through it.
package protocol

import (
	"context"
	"iter"

	"github.com/urlspec/urlspec/conformance"
)

// A Target is an implementation that is ready to be asked, in this process or another.
// It is not safe for concurrent use.
type Target interface {
	Handshake() conformance.Handshake
	// Ask passes each request with its answer to receive, in order, until the requests end or
	// receive returns false. It draws a bounded number of requests ahead, runs requests and
	// receive on the caller's goroutine, and may be called again. A crash or time-out is an
	// answer; an error means that the target is beyond use, or that ctx is done.
	Ask(ctx context.Context, requests iter.Seq[conformance.Request], receive Receiver) error
	// Close ends the target's processes, and returns remarks on misconduct that cost no answer.
	Close() (remarks []string)
}

// A Receiver takes one answer, and returns whether it wants more.
type Receiver func(conformance.Request, conformance.Answer) bool

// InProcess returns a target that calls the implementation directly.
func InProcess(implementation conformance.Implementation) (Target, error) {
	handshake := implementation.Handshake()
	if err := checkHandshake(&handshake); err != nil {
		return nil, err
	}
	return inProcess{implementation}, nil
}

type inProcess struct{ conformance.Implementation }

func (t inProcess) Ask(ctx context.Context, requests iter.Seq[conformance.Request], receive Receiver) error {
	for request := range requests {
		if ctx.Err() != nil {
			return ErrInterrupted
		}
		if !receive(request, t.Answer(request)) {
			break
		}
	}
	return nil
}

func (inProcess) Close() []string { return nil }
