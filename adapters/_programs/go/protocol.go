package main

// The urlspec adapter protocol. There is nothing to edit here.

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"maps"
	"os"
	"slices"
	"unicode/utf16"
	"unicode/utf8"
)

// input holds the inputs of every operation that is bound here. Add the ones that you need.
type input struct {
	URL, URI, Other, Text string
	Base, Encoding        *string
	ExcludeFragments      bool
	Changes, Calls, Pairs [][]string
}

// fields are the outputs of an operation. A list must be a []any.
type fields map[string]any

// An operation rejects its input by returning an error, unless that wraps errors.ErrUnsupported.
type operation func(input) (fields, error)

// serve completes the handshake and answers requests until stdin closes.
func serve(handshake fields, operations map[string]operation) {
	out := bufio.NewWriterSize(os.Stdout, 1<<16)
	replies, requests := json.NewEncoder(out), json.NewDecoder(flushingReader{out})
	handshake["protocol"], handshake["ops"] = 1, slices.Sorted(maps.Keys(operations))
	for reply := handshake; ; {
		if err := replies.Encode(reply); err != nil {
			log.Fatal(err)
		}
		var request struct {
			ID, Op string
			Input  input
		}
		if err := requests.Decode(&request); errors.Is(err, io.EOF) {
			return
		} else if err != nil {
			log.Fatal(err)
		}
		reply = answer(operations[request.Op], request.Input)
		reply["id"] = request.ID
	}
}

func answer(run operation, in input) (reply fields) {
	defer func() {
		if cause := recover(); cause != nil {
			reply = fields{"error": fmt.Sprint("panic: ", cause)}
		}
	}()
	if run == nil {
		return fields{"unsupported": "no such operation"}
	}
	output, err := run(in)
	switch {
	case errors.Is(err, errors.ErrUnsupported):
		return fields{"unsupported": err.Error()}
	case err != nil:
		return fields{"rejected": true, "reason": err.Error()}
	}
	for name, value := range output {
		output[name] = toWire(value)
	}
	return fields{"output": output}
}

// toWire shows each byte that is not UTF-8 as a lone surrogate. encoding/json would write
// U+FFFD, which is often the right answer, and so hide the parser's fault.
func toWire(value any) any {
	if list, ok := value.([]any); ok {
		converted := make([]any, len(list))
		for i, item := range list {
			converted[i] = toWire(item)
		}
		return converted
	}
	text, ok := value.(string)
	if !ok || utf8.ValidString(text) {
		return value
	}
	var units []uint16
	for i, point := range text {
		if _, size := utf8.DecodeRuneInString(text[i:]); point == utf8.RuneError && size == 1 {
			units = append(units, 0xDC00+uint16(text[i]))
		} else {
			units = utf16.AppendRune(units, point)
		}
	}
	return fields{"utf16": units}
}

// A flushingReader reads stdin, sending the pending replies before it waits.
type flushingReader struct{ pending *bufio.Writer }

func (r flushingReader) Read(p []byte) (int, error) {
	if err := r.pending.Flush(); err != nil {
		return 0, err
	}
	return os.Stdin.Read(p)
}
