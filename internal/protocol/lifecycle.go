package protocol

import (
	"context"
	"errors"
	"fmt"
	"io"
	"reflect"
	"time"

	"github.com/urlspec/urlspec/conformance"
)

// launch starts the process and reads its handshake. After an error no process is left.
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
	if errors.Is(err, errSilent) && d.running.speaksAtEnd(ctx, exitGrace/2) {
		err = fmt.Errorf("no handshake within %v, and then output when stdin closed: %s", d.StartTimeout, flushAdvice)
	}
	err = d.abandon(err, "handshake", d.StartTimeout)
	if f, ok := errors.AsType[*fault](err); ok {
		// There is no request to charge it to.
		err = errors.New(f.Reason)
	}
	return handshake, err
}

func (d *driver) restart(ctx context.Context) error {
	handshake, err := d.launch(ctx)
	if err == nil && !reflect.DeepEqual(handshake, d.handshake) {
		d.discard()
		err = errors.New("its handshake changed")
	}
	if err != nil {
		return fmt.Errorf("cannot restart the adapter: %w", err)
	}
	return nil
}

// abandon ends the process after a failed wait for something, and names the cause.
func (d *driver) abandon(cause error, awaited string, waited time.Duration) error {
	if errors.Is(cause, io.EOF) {
		p := d.running
		d.running = nil
		ending := p.stop(exitGrace)
		if unfinished := trimLine(p.unread); len(unfinished) > 0 {
			ending += ", and no newline after " + excerpt(unfinished)
		}
		return newFault(conformance.Crashed, "no %s: the adapter %s%s", awaited, ending, d.stderr.recent())
	}
	d.discard()
	if errors.Is(cause, errSilent) {
		return newFault(conformance.TimedOut, "no %s within %v%s", awaited, waited, d.stderr.recent())
	}
	return cause
}

func (d *driver) discard() {
	d.running.stop(0)
	d.running = nil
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
