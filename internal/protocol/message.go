package protocol

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/files"
)

// MaxLine is the most bytes that either side reads as one line.
const MaxLine = 16 << 20

// trimLine removes white space, CR included, and a byte order mark.
func trimLine(line []byte) []byte { return bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\uFEFF"))) }

// excerpt quotes the start of what an adapter wrote.
func excerpt(line []byte) string {
	const shown = 100
	if len(line) > shown {
		return fmt.Sprintf("%#q...", line[:shown])
	}
	return fmt.Sprintf("%#q", line)
}

func decodeHandshake(line []byte) (conformance.Handshake, error) {
	var handshake conformance.Handshake
	if line[0] != '{' {
		return handshake, fmt.Errorf("noise on stdout in place of the handshake: %s; write logs to stderr", excerpt(line))
	}
	if err := json.Unmarshal(line, &handshake); err != nil {
		return handshake, fmt.Errorf("bad handshake: %w: %s", files.InPlainWords(err), excerpt(line))
	}
	if handshake.Protocol == 0 {
		return handshake, fmt.Errorf(`no handshake: the first line lacks "protocol": %s`, excerpt(line))
	}
	return handshake, checkHandshake(&handshake)
}

func checkHandshake(handshake *conformance.Handshake) error {
	if err := handshake.Check(); err != nil {
		return fmt.Errorf("bad handshake: %w", err)
	}
	if !slices.ContainsFunc(handshake.Ops, isOperation) {
		return fmt.Errorf(`bad handshake: "ops" names no known operation, such as "url.parse": %.40q`,
			handshake.Ops[:min(len(handshake.Ops), 10)])
	}
	return nil
}

func isOperation(name string) bool {
	_, err := conformance.Lookup(name)
	return err == nil
}

func appendRequest(dst []byte, request conformance.Request) []byte {
	dst = conformance.AppendJSON(append(dst, `{"id":`...), request.ID)
	dst = conformance.AppendJSON(append(dst, `,"op":`...), request.Op)
	dst = conformance.AppendJSON(append(dst, `,"input":`...), request.Input)
	return append(dst, "}\n"...)
}

// decodeRequest returns as much of a malformed request as it could read.
func decodeRequest(line []byte) (conformance.Request, error) {
	var request conformance.Request
	if err := json.Unmarshal(line, &request); err != nil {
		return request, files.InPlainWords(err)
	}
	if request.ID == "" || request.Op == "" || request.Input == nil {
		return request, errors.New(`a request needs "id", "op" and "input"`)
	}
	if op, unknown := conformance.Lookup(request.Op); unknown == nil {
		return request, op.CheckInput(request.Input)
	}
	return request, nil
}

func appendAnswer(dst []byte, id string, answer conformance.Answer) []byte {
	dst = conformance.AppendJSON(append(dst, `{"id":`...), id)
	switch answer.Outcome {
	case conformance.Answered:
		dst = conformance.AppendJSON(append(dst, `,"output":`...), answer.Output)
	case conformance.Rejected:
		dst = conformance.AppendJSON(append(dst, `,"rejected":true,"reason":`...), answer.Reason)
	case conformance.Declined:
		dst = conformance.AppendJSON(append(dst, `,"unsupported":`...), answer.Reason)
	default:
		dst = conformance.AppendJSON(append(dst, `,"error":`...), answer.Reason)
	}
	return append(dst, "}\n"...)
}

type answerLine struct {
	ID          string             `json:"id"`
	Output      conformance.Fields `json:"output"`
	Rejected    bool               `json:"rejected"`
	Reason      string             `json:"reason"`
	Unsupported *string            `json:"unsupported"`
	Error       *string            `json:"error"`
}

// DecodeAnswer reads the line that should answer the request with the given id. It returns a
// fault if the line is not about that request, since later lines cannot be trusted either.
func DecodeAnswer(line []byte, id string) (conformance.Answer, error) {
	var decoded answerLine
	err := json.Unmarshal(line, &decoded)
	switch {
	case decoded.ID == id && err != nil:
		return garbled("unreadable answer: %v: %s", files.InPlainWords(err), excerpt(line)).answer(), nil
	case decoded.ID == id:
		return decoded.answer(line), nil
	case line[0] != '{':
		return conformance.Answer{}, garbled("noise on stdout: %s; write logs to stderr", excerpt(line))
	case err != nil:
		return conformance.Answer{}, garbled("unreadable answer: %v: %s", files.InPlainWords(err), excerpt(line))
	}
	return conformance.Answer{}, garbled("wrong id %.40q in place of %q; answer each request once, in order: %s",
		decoded.ID, id, excerpt(line))
}

func (a *answerLine) answer(line []byte) conformance.Answer {
	found := make([]conformance.Answer, 0, 4)
	if a.Output != nil {
		found = append(found, conformance.Answer{Outcome: conformance.Answered, Output: a.Output})
	}
	if a.Rejected {
		found = append(found, conformance.Answer{Outcome: conformance.Rejected, Reason: a.Reason})
	}
	if a.Unsupported != nil {
		found = append(found, conformance.Answer{Outcome: conformance.Declined, Reason: *a.Unsupported})
	}
	if a.Error != nil {
		found = append(found, conformance.Answer{Outcome: conformance.Crashed, Reason: *a.Error})
	}
	if len(found) != 1 {
		return garbled(`an answer needs exactly one of "output", "rejected", "unsupported" and "error": %s`,
			excerpt(line)).answer()
	}
	return found[0]
}
