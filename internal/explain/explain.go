// Package explain says how the reference reads a URL, a string or a case, and why.
//
// An [Explanation] is the data, and its JSON is the command's. [Explanation.Sections] words it and
// escapes it, for [Render] to lay out in a terminal or for the playground to lay out in a page.
// The package is compiled to WebAssembly, so it imports neither godog nor the vectors.
package explain

import (
	"errors"
	"fmt"
	"sync"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/bindings"
	"github.com/urlspec/urlspec/internal/notation"
	"github.com/urlspec/urlspec/internal/terminal"
)

// Format is the version of the JSON form.
const Format = 1

// MaxInput is the most bytes that a URL, base or string may have.
const MaxInput = 1 << 20

// An Explanation is of a URL, of a string, or of a case together with its URL or string.
type Explanation struct {
	Format int   `json:"format"`
	Case   *Case `json:"case,omitempty"`
	URL    *URL  `json:"url,omitempty"`
	Text   *Text `json:"text,omitempty"`
}

// A Request is what a user typed.
type Request struct {
	Input string `json:"input"`
	// AsText makes Input a string to encode and measure, and not a URL.
	AsText bool `json:"asText"`
	// Base and Encoding are those of url.parse. Nil is absent.
	Base     *string `json:"base"`
	Encoding *string `json:"encoding"`
	// Escapes has \u{...} in Input and Base decoded.
	Escapes bool `json:"escapes"`
	// Steps asks for the states of the URL Standard's parser.
	Steps bool `json:"steps"`
}

// Explain explains the request. A rejected URL is an explanation like any other, not an error.
func (r Request) Explain() (*Explanation, error) {
	input, err := r.decode("the input", r.Input)
	if err != nil {
		return nil, err
	}
	if r.AsText {
		return &Explanation{Format: Format, Text: ofText(input)}, nil
	}
	fields := conformance.Fields{"url": input}
	if r.Base != nil {
		if fields["base"], err = r.decode("the base", *r.Base); err != nil {
			return nil, err
		}
	}
	if r.Encoding != nil {
		fields["encoding"] = *r.Encoding
	}
	u, err := ofURL(fields, r.Steps)
	return &Explanation{Format: Format, URL: u}, err
}

var errNotUTF8 = errors.New(`is not UTF-8; write a byte of a URL as %XX, or a character as \u{...} with escapes on`)

func (r Request) decode(name, text string) (string, error) {
	switch {
	case len(text) > MaxInput:
		return "", fmt.Errorf("%s is longer than %s", name, terminal.Count(MaxInput, "byte"))
	case !utf8.ValidString(text) && conformance.FromCodePoints(conformance.CodePoints(text)...) != text:
		return "", fmt.Errorf("%s %w", name, errNotUTF8)
	case r.Escapes:
		return notation.Decode(text)
	}
	return text, nil
}

// JSON returns the explanation as one object. Strings are written as in the vectors: in ASCII, so
// that they are safe to print, or as {"utf16": [...]} if they hold a lone surrogate.
func (e *Explanation) JSON() ([]byte, error) {
	asASCII := json.MarshalFunc(func(s string) ([]byte, error) { return conformance.AppendJSON(nil, s), nil })
	data, err := json.Marshal(e, json.WithMarshalers(asASCII), jsontext.PreserveRawStrings(true), jsontext.WithIndent(" "))
	return append(data, '\n'), err
}

var reference = sync.OnceValue(bindings.Reference)

func ask(op string, input conformance.Fields) conformance.Answer {
	return reference().Answer(conformance.Request{Op: op, Input: input})
}
