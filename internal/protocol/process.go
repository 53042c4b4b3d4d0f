package protocol

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"
)

// exitGrace is how long a process gets to end by itself, and again after it is asked to.
const exitGrace = time.Second

var errSilent = errors.New("the adapter is silent")

// A process is one run of an adapter. Goroutines own its pipes, so that no call blocks for
// longer than its time limit whatever the adapter does.
type process struct {
	command    *exec.Cmd
	family     family
	input      chan []byte
	closeStdin func()
	stdout     *os.File
	output     chan []byte
	exited     chan struct{}
	// unread is output that is not yet returned as a line. Its first scanned bytes hold no newline.
	unread  []byte
	scanned int
}

func startProcess(argv []string, stderr io.Writer) (*process, error) {
	// Unlike StdoutPipe, this pipe stays readable after Wait.
	stdout, childEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer childEnd.Close()
	p := &process{
		command: exec.Command(argv[0], argv[1:]...), stdout: stdout,
		input: make(chan []byte, window), output: make(chan []byte, 16), exited: make(chan struct{}),
	}
	p.closeStdin = sync.OnceFunc(func() { close(p.input) })
	p.command.Stdout, p.command.Stderr, p.command.WaitDelay = childEnd, stderr, exitGrace/4
	stdin, err := p.command.StdinPipe()
	if err == nil {
		p.family, err = startFamily(p.command)
	}
	if err != nil {
		stdout.Close()
		return nil, err
	}
	go p.feed(stdin)
	go p.collect()
	go func() {
		_ = p.command.Wait() // ProcessState says how it ended.
		p.family.kill()
		close(p.exited)
	}()
	return p, nil
}

func (p *process) feed(stdin io.WriteCloser) {
	defer stdin.Close()
	for lines := range p.input {
		_, _ = stdin.Write(lines) // A failed write shows as a missing answer.
	}
}

func (p *process) collect() {
	defer close(p.output)
	buffer := make([]byte, bufferSize)
	for {
		n, err := p.stdout.Read(buffer)
		if err != nil {
			return
		}
		p.output <- bytes.Clone(buffer[:n])
	}
}

// write queues lines without blocking: the queue holds as many as can be in flight.
func (p *process) write(lines []byte) { p.input <- lines }

// readLine returns the next line that is not blank, valid until the next call. Its error is
// io.EOF, errSilent, ErrInterrupted or a fault.
func (p *process) readLine(ctx context.Context, timeout time.Duration) ([]byte, error) {
	var deadline <-chan time.Time
	for {
		if line := p.bufferedLine(); line != nil {
			return line, nil
		}
		if len(p.unread) > MaxLine {
			return nil, garbled("an endless line: over %d MiB with no newline: %s", MaxLine>>20, excerpt(p.unread))
		}
		if deadline == nil {
			deadline = time.After(timeout)
		}
		select {
		case chunk, open := <-p.output:
			if !open {
				return nil, io.EOF
			}
			p.unread = append(p.unread, chunk...)
		case <-deadline:
			return nil, errSilent
		case <-ctx.Done():
			return nil, ErrInterrupted
		}
	}
}

func (p *process) bufferedLine() []byte {
	for {
		length := bytes.IndexByte(p.unread[p.scanned:], '\n')
		if length < 0 {
			p.scanned = len(p.unread)
			return nil
		}
		end := p.scanned + length
		line := trimLine(p.unread[:end])
		p.unread, p.scanned = p.unread[end+1:], 0
		if len(line) > 0 {
			return line
		}
	}
}

// speaksAtEnd closes stdin, and reports whether that brings out what a buffer was holding back.
func (p *process) speaksAtEnd(ctx context.Context, within time.Duration) bool {
	p.closeStdin()
	_, err := p.readLine(ctx, within)
	return err == nil || errors.Is(err, io.EOF) && len(trimLine(p.unread)) > 0
}

// stop gives the process some time to end, then ends it with all that it started.
// It says how the process ended.
func (p *process) stop(grace time.Duration) (ending string) {
	p.closeStdin()
	go func() {
		for range p.output { //nolint:revive // Draining lets the process and collect end.
		}
	}()
	defer p.stdout.Close()
	if p.endsWithin(grace) {
		return "ended with " + p.command.ProcessState.String()
	}
	p.family.terminate()
	if !p.endsWithin(exitGrace) {
		_ = p.command.Process.Kill() // It fails only if the process has just ended.
		<-p.exited
	}
	return "did not exit, and was stopped"
}

func (p *process) endsWithin(grace time.Duration) bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(grace):
		return false
	}
}
