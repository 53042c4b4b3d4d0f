package protocol

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"reflect"
	"slices"
	"time"

	"github.com/urlspec/urlspec/conformance"
)

// The defaults of [Options].
const (
	DefaultTimeout      = 10 * time.Second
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
}

// Start runs a command as an adapter and reads its handshake. The target restarts the command
// after a crash, a time-out or a line that breaks the protocol.
func Start(ctx context.Context, argv []string, options Options) (Target, error) {
	options.Timeout = cmp.Or(options.Timeout, DefaultTimeout)
	options.StartTimeout = cmp.Or(options.StartTimeout, DefaultStartTimeout)
	d := &driver{argv: argv, Options: options, stderr: &stderrLog{copy: options.Stderr}}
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
		answer, err := d.await(ctx, request)
		if f, ok := errors.AsType[*fault](err); ok {
			if i == len(sent)-1 && len(next) == 0 {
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
			return errors.Join(original, err)
		}
		answer, err := d.await(ctx, request)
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
	original.Reason = "with this request the oldest in flight, but not when it was asked again: " + original.Reason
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
func (d *driver) await(ctx context.Context, request conformance.Request) (answer conformance.Answer, err error) {
	line, err := d.running.readLine(ctx, d.Timeout)
	if err == nil {
		answer, err = decodeAnswer(line, request.ID)
	}
	if err != nil {
		return answer, d.abandon(ctx, err, "answer", d.Timeout)
	}
	d.patience.answered()
	return answer, nil
}

func (d *driver) launch(ctx context.Context) (handshake conformance.Handshake, err error) {
	d.stderr.forget()
	if d.running, err = startProcess(d.argv, d.stderr); err != nil {
		return handshake, fmt.Errorf("cannot start the adapter: %w", err)
	}
	line, err := d.running.readLine(ctx, d.StartTimeout)
	if err == nil {
		handshake, err = decodeHandshake(line)
	}
	if err == nil {
		return handshake, nil
	}
	err = d.abandon(ctx, err, "handshake", d.StartTimeout)
	if f, ok := errors.AsType[*fault](err); ok {
		err = errors.New(f.Reason)
	}
	return handshake, err
}

func (d *driver) restart(ctx context.Context) error {
	handshake, err := d.launch(ctx)
	if err == nil && !reflect.DeepEqual(handshake, d.handshake) {
		err = d.abandon(ctx, errors.New("its handshake changed"), "handshake", 0)
	}
	if err != nil {
		return fmt.Errorf("cannot restart the adapter: %w", err)
	}
	return nil
}

// abandon ends the process after a failed wait for something, and names the cause.
func (d *driver) abandon(ctx context.Context, cause error, awaited string, waited time.Duration) error {
	p := d.running
	d.running = nil
	switch {
	case errors.Is(cause, errSilent):
		heldBack := p.speaksAtEnd(ctx)
		p.stop(0)
		if heldBack {
			return fmt.Errorf("the %s came only after %v, when stdin was closed: "+
				"end each line with a newline and flush stdout before reading on", awaited, waited)
		}
		return newFault(conformance.TimedOut, "no %s within %v%s", awaited, waited, d.stderr.recent())
	case errors.Is(cause, io.EOF):
		ending := p.stop(exitGrace)
		return newFault(conformance.Crashed, "no %s: the adapter %s%s", awaited, ending, d.stderr.recent())
	}
	p.stop(0)
	return cause
}

func (d *driver) Close() (remarks []string) {
	if p := d.running; p != nil {
		d.running = nil
		p.closeStdin()
		if line, err := p.readLine(context.Background(), exitGrace); err == nil {
			remarks = append(remarks, "noise on stdout after the last answer: "+excerpt(line))
		}
		if ending := p.stop(exitGrace); !p.command.ProcessState.Success() {
			remarks = append(remarks, "after its last answer the adapter "+ending)
		}
	}
	return append(remarks, d.stderr.remarks()...)
}
