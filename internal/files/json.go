// Package files reads and writes the files that users keep.
package files

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"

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
		offset = syntax.ByteOffset
	} else if semantic, ok := errors.AsType[*json.SemanticError](err); ok {
		offset = semantic.ByteOffset
	}
	line := 1 + bytes.Count(data[:min(offset, int64(len(data)))], []byte("\n"))
	return fmt.Errorf("%s:%d: %w", name, line, InPlainWords(err))
}

// InPlainWords leaves out the Go types that the JSON library's message names.
func InPlainWords(err error) error {
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return fmt.Errorf("not valid JSON: %w", syntax.Err)
	}
	semantic, ok := errors.AsType[*json.SemanticError](err)
	switch {
	case !ok:
		return err
	case errors.Is(semantic.Err, json.ErrUnknownName):
		return fmt.Errorf("unknown key %q", semantic.JSONPointer.LastToken())
	case semantic.Err != nil && !errors.Is(semantic.Err, strconv.ErrSyntax):
		return semantic.Err
	case semantic.JSONPointer == "":
		return errors.New("it must hold one JSON object")
	}
	return fmt.Errorf("the value at %q has the wrong type", semantic.JSONPointer)
}

// DecodeVersioned is [DecodeJSON] for a file whose "format" must be the given one.
func DecodeVersioned(name string, data []byte, format int, into any, options ...json.Options) error {
	var header struct {
		Format int `json:"format"`
	}
	switch err := DecodeJSON(name, data, &header); {
	case err != nil:
		return err
	case header.Format == 0:
		return fmt.Errorf(`%s: the file has no "format"`, name)
	case header.Format != format:
		return fmt.Errorf("%s: the file has format %d, but this release reads format %d", name, header.Format, format)
	}
	return DecodeJSON(name, data, into, options...)
}
