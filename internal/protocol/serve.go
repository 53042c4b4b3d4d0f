package protocol

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json"

	"github.com/urlspec/urlspec/conformance"
)

const bufferSize = 64 << 10

// Serve writes the handshake and answers requests until in ends. A malformed request gets an
// "error" answer that gives its line; Serve goes on, and returns the first such error at the end.
func Serve(implementation conformance.Implementation, in io.Reader, out io.Writer) error {
	handshake, err := json.Marshal(implementation.Handshake(), json.Deterministic(true))
	if err != nil {
		return err
	}
	answers := bufio.NewWriterSize(out, bufferSize)
	// The writer keeps its first error for Flush to return.
	_, _ = answers.Write(append(handshake, '\n'))
	lines := bufio.NewScanner(flushingReader{in, answers})
	lines.Buffer(make([]byte, bufferSize), MaxLine)

	var firstMalformed error
	number := 1
	for ; lines.Scan(); number++ {
		line := trimLine(lines.Bytes())
		if len(line) == 0 {
			continue
		}
		var answer conformance.Answer
		request, err := decodeRequest(line)
		if err == nil {
			answer = implementation.Answer(request)
		} else {
			err = fmt.Errorf("line %d: %w", number, err)
			answer = conformance.Answer{Outcome: conformance.Garbled, Reason: err.Error()}
		}
		if firstMalformed == nil {
			firstMalformed = err
		}
		_, _ = answers.Write(appendAnswer(answers.AvailableBuffer(), request.ID, answer))
	}
	if err := answers.Flush(); err != nil {
		return err
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d is longer than %d MiB", number, MaxLine>>20)
	}
	return errors.Join(firstMalformed, lines.Err())
}

// A flushingReader flushes the answers before each read, which is as late as the protocol allows.
type flushingReader struct {
	in      io.Reader
	answers *bufio.Writer
}

func (r flushingReader) Read(p []byte) (int, error) {
	if err := r.answers.Flush(); err != nil {
		return 0, err
	}
	return r.in.Read(p)
}
