package protocol

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"time"

	"github.com/urlspec/urlspec/conformance"
)

// The defaults of [Options].
const (
	DefaultTimeout      = 5 * time.Second
	DefaultStartTimeout = 30 * time.Second
)

// window is the most requests in flight. Half of it is sent at a time, so neither side idles.
const window = 512

// Options adjusts how an adapter's process is run. The zero value has the defaults.
type Options struct {
	// Timeout is the longest wait for one answer, and StartTimeout that for the handshake.
	Timeout, StartTimeout time.Duration
	// Stderr, if set, gets all that the adapter writes there, unescaped.
	Stderr io.Writer
	// SlowStart, if set, is called on another goroutine when the first handshake keeps a person waiting.
	SlowStart func()
}

// Start runs a command as an adapter and reads its handshake. The target restarts the command
// after a crash, a time-out or a line that breaks the protocol.
func Start(ctx context.Context, argv []string, options Options) (Target, error) {
	options.Timeout = cmp.Or(options.Timeout, DefaultTimeout)
	options.StartTimeout = cmp.Or(options.StartTimeout, DefaultStartTimeout)
	d := &driver{argv: argv, Options: options, stderr: &stderrLog{copy: options.Stderr}}
	if options.SlowStart != nil {
		defer time.AfterFunc(3*time.Second, options.SlowStart).Stop()
	}
	var err error
	if d.handshake, err = d.launch(ctx); err != nil {
		return nil, err
	}
	return d, nil
}

type driver struct {
	Options
	argv      []string
	handshake conformance.Handshake
	// running is nil from a fault until the next request.
	running  *process
	stderr   *stderrLog
	patience patience
}

func (d *driver) Handshake() conformance.Handshake { return d.handshake }

func (d *driver) Ask(ctx context.Context, requests iter.Seq[conformance.Request], receive Receiver) error {
	// Answers that are no longer wanted are still read, to leave the adapter ready for the next call.
	wanted := true
	deliver := func(request conformance.Request, answer conformance.Answer) {
		wanted = wanted && receive(request, answer)
	}
	var sent, unsent []conformance.Request
	for request := range requests {
		if unsent = append(unsent, request); len(unsent) < window/2 {
			continue
		}
		var err error
		if sent, err = d.exchange(ctx, sent, unsent, deliver); err != nil {
			return err
		}
		if unsent = make([]conformance.Request, 0, window/2); !wanted {
			break
		}
	}
	sent, err := d.exchange(ctx, sent, unsent, deliver)
	if err == nil {
		_, err = d.exchange(ctx, sent, nil, deliver)
	}
	return err
}

type deliverer func(conformance.Request, conformance.Answer)

// exchange sends the next requests, reads the answers to those sent before, and returns the
// requests that are still in flight.
func (d *driver) exchange(ctx context.Context, sent, next []conformance.Request, deliver deliverer) ([]conformance.Request, error) {
	if err := d.send(ctx, next...); err != nil {
		return nil, err
	}
	for i, request := range sent {
		alone := i == len(sent)-1 && len(next) == 0
		answer, err := d.await(ctx, request, alone)
		if f, ok := errors.AsType[*fault](err); ok {
			if alone {
				return nil, d.charge(request, f, deliver)
			}
			return nil, d.findCulprit(ctx, slices.Concat(sent[i:], next), f, deliver)
		}
		if err != nil {
			return nil, err
		}
		deliver(request, answer)
	}
	return next, nil
}

// findCulprit asks the suspects again one at a time, because a process that dies may take the
// answers to earlier requests with it. A fault that does not recur is charged to the first.
func (d *driver) findCulprit(ctx context.Context, suspects []conformance.Request, original *fault, deliver deliverer) error {
	var held []conformance.Answer
	release := func() {
		for i, answer := range held {
			deliver(suspects[i], answer)
		}
		held = nil
	}
	recurred := false
	for _, request := range suspects {
		if err := d.send(ctx, request); err != nil {
			return fmt.Errorf("%w; before that: %s", err, original.Error())
		}
		answer, err := d.await(ctx, request, true)
		if f, ok := errors.AsType[*fault](err); ok {
			release()
			recurred, err = true, d.charge(request, f, deliver)
		} else if err == nil && recurred {
			deliver(request, answer)
		} else if err == nil {
			held = append(held, answer)
		}
		if err != nil {
			return err
		}
	}
	if recurred {
		return nil
	}
	original.Reason = "once, though not when asked again: " + original.Reason
	held[0] = original.answer()
	release()
	return d.patience.spend(original)
}

func (d *driver) charge(request conformance.Request, f *fault, deliver deliverer) error {
	deliver(request, f.answer())
	return d.patience.spend(f)
}

func (d *driver) send(ctx context.Context, requests ...conformance.Request) error {
	if len(requests) == 0 {
		return nil
	}
	if d.running == nil {
		if err := d.restart(ctx); err != nil {
			return err
		}
	}
	lines := make([]byte, 0, 128*len(requests))
	for _, request := range requests {
		lines = appendRequest(lines, request)
	}
	d.running.write(lines)
	return nil
}

// await reads the answer to the oldest request in flight. After an error no process is left.
func (d *driver) await(ctx context.Context, request conformance.Request, alone bool) (answer conformance.Answer, err error) {
	line, err := d.running.readLine(ctx, d.Timeout)
	if err == nil {
		answer, err = DecodeAnswer(line, request.ID)
	}
	if err == nil {
		d.patience.answered()
		return answer, nil
	}
	heldBack := alone && errors.Is(err, errSilent) && d.running.speaksAtEnd(ctx, exitGrace/2)
	err = d.abandon(err, "answer", d.Timeout)
	if heldBack && d.answersAtEnd(ctx, request) {
		err = fmt.Errorf("answers come only when stdin closes: %s", flushAdvice)
	}
	return answer, err
}

const flushAdvice = "end each line with a newline, and flush stdout before reading on"

// answersAtEnd tells a buffer that is not flushed from an answer that was only just too slow.
func (d *driver) answersAtEnd(ctx context.Context, request conformance.Request) bool {
	if d.send(ctx, request) != nil {
		return false
	}
	defer d.discard()
	return d.running.speaksAtEnd(ctx, d.Timeout/2)
}
