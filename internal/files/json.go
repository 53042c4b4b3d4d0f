// Package files reads and writes the files that users keep.
package files

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// DecodeJSON decodes a file's content, which may start with a BOM. An error gives name and line.
func DecodeJSON(name string, data []byte, into any, options ...json.Options) error {
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	err := json.Unmarshal(data, into, options...)
	if err == nil {
		return nil
	}
	var offset int64
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		offset, err = syntax.ByteOffset, fmt.Errorf("not valid JSON: %w", syntax.Err)
	} else if semantic, ok := errors.AsType[*json.SemanticError](err); ok {
		offset, err = semantic.ByteOffset, inPlainWords(semantic)
	}
	line := 1 + bytes.Count(data[:min(offset, int64(len(data)))], []byte("\n"))
	return fmt.Errorf("%s:%d: %w", name, line, err)
}

// inPlainWords leaves out the Go types that the library's message names.
func inPlainWords(err *json.SemanticError) error {
	switch {
	case errors.Is(err.Err, json.ErrUnknownName):
		return fmt.Errorf("unknown key %q", err.JSONPointer.LastToken())
	case err.Err != nil:
		return err.Err
	case err.JSONPointer == "":
		return errors.New("the file must hold one JSON object")
	}
	return fmt.Errorf("the value at %q has the wrong type", err.JSONPointer)
}
