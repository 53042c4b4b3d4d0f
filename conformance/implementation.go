package conformance

import (
	"errors"
	"fmt"
	"maps"
	"slices"
)

// Protocol is the version of the adapter protocol.
const Protocol = 1

// An Implementation answers cases in this process. [Bindings] is the easy way to write one.
type Implementation interface {
	Handshake() Handshake
	Answer(Request) Answer
}

// A Handshake says what an implementation is and what it can be asked.
type Handshake struct {
	Protocol int      `json:"protocol"`
	Name     string   `json:"name"`
	Version  string   `json:"version"`
	Ops      []string `json:"ops"`
	// Fields names, by operation, the outputs that it can show. The default is all.
	Fields map[string][]string `json:"fields,omitempty"`
	// EmptyIsAbsent names, by operation, the outputs for which it cannot tell "" from null.
	EmptyIsAbsent map[string][]string `json:"emptyIsAbsent,omitempty"`
	// NonValidating says that it splits any text, as RFC 3986 §4.1 allows. Whether uri.parse and
	// uri.structure reject what they should is then not judged.
	NonValidating bool `json:"nonValidating,omitzero"`
	// UTF16 says that its strings can hold lone surrogates.
	UTF16 bool `json:"utf16,omitzero"`
}

// Shows reports whether the implementation promises the given output of op.
func (h *Handshake) Shows(op, field string) bool {
	shown, limited := h.Fields[op]
	return !limited || slices.Contains(shown, field)
}

func (h *Handshake) showsNothing(op string) bool {
	shown, limited := h.Fields[op]
	return limited && len(shown) == 0
}

// Check returns an error for a handshake that names an output which does not exist, since
// that would quietly leave the intended one unjudged. Operations of later releases are let be.
func (h *Handshake) Check() error {
	if h.Protocol != Protocol {
		return fmt.Errorf(`"protocol" is %d, but this release speaks %d`, h.Protocol, Protocol)
	}
	for _, byOperation := range []map[string][]string{h.Fields, h.EmptyIsAbsent} {
		for _, op := range Operations() {
			for _, field := range byOperation[op.Name] {
				if !slices.Contains(op.OutputNames(), field) {
					return fmt.Errorf("%s has no output %q", op.Name, field)
				}
			}
		}
	}
	return nil
}

// A Request is one question to an implementation.
type Request struct {
	ID    string `json:"id"`
	Op    string `json:"op"`
	Input Fields `json:"input"`
}

// An Outcome is the kind of an answer.
type Outcome string

// The outcomes. The last three never pass a case, not even one that expects a rejection.
const (
	Answered Outcome = "output"
	Rejected Outcome = "rejected"
	Declined Outcome = "unsupported"
	Crashed  Outcome = "crashed"
	TimedOut Outcome = "timed out"
	// Garbled is a reply that breaks the adapter protocol.
	Garbled Outcome = "garbled"
)

// An Answer is what came of a request.
type Answer struct {
	Outcome Outcome
	// Output is set when the outcome is Answered.
	Output Fields
	// Reason explains any other outcome, and is never judged.
	Reason string
}

// A Func carries out one operation on an input that fits the table of operations.
// An error rejects the input, unless it wraps [errors.ErrUnsupported].
// Outputs may be ordinary Go values: any integer, a slice, or a pointer with nil for null.
type Func func(input Fields) (Fields, error)

// Bindings is an [Implementation] made of one function per operation.
// The fields other than Ops are those of the [Handshake].
type Bindings struct {
	Name, Version string
	Ops           map[string]Func
	Fields        map[string][]string
	EmptyIsAbsent map[string][]string
	NonValidating bool
	UTF16         bool
}

// Handshake offers the bound operations.
func (b Bindings) Handshake() Handshake {
	return Handshake{
		Protocol: Protocol, Name: b.Name, Version: b.Version, Ops: slices.Sorted(maps.Keys(b.Ops)),
		Fields: b.Fields, EmptyIsAbsent: b.EmptyIsAbsent, NonValidating: b.NonValidating, UTF16: b.UTF16,
	}
}

// Answer calls the operation's function. A panic is a crash, not a rejection.
func (b Bindings) Answer(request Request) (answer Answer) {
	run, bound := b.Ops[request.Op]
	if !bound {
		return Answer{Outcome: Declined, Reason: "no " + request.Op}
	}
	defer func() {
		if cause := recover(); cause != nil {
			answer = Answer{Outcome: Crashed, Reason: fmt.Sprint("panic: ", cause)}
		}
	}()
	output, err := run(request.Input)
	switch {
	case errors.Is(err, errors.ErrUnsupported):
		return Answer{Outcome: Declined, Reason: err.Error()}
	case err != nil:
		return Answer{Outcome: Rejected, Reason: err.Error()}
	}
	for name, value := range output {
		if _, plain := value.(string); !plain {
			output[name] = valueOf(value)
		}
	}
	return Answer{Outcome: Answered, Output: output}
}
