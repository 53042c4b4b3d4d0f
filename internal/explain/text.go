package explain

import (
	"strings"

	"github.com/clipperhouse/uax29/v2/graphemes"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/reference/ecma"
)

// A Text is one string, measured and put through each encoder and decoder.
type Text struct {
	Input string `json:"input"`
	// Lengths is the output of js.length.
	Lengths    conformance.Fields `json:"lengths"`
	WellFormed bool               `json:"wellFormed"`
	Encoders   []Conversion       `json:"encoders"`
	Decoders   []Conversion       `json:"decoders"`
	CodePoints []CodePoint        `json:"codePoints"`
}

// A Conversion is the result of one function, or the reason why it throws.
type Conversion struct {
	Name   string  `json:"name"`
	Result *string `json:"result,omitzero"`
	Error  string  `json:"error,omitempty"`
}

// A CodePoint is one code point of a string, with its code units.
type CodePoint struct {
	CodePoint rune `json:"codePoint"`
	// Grapheme is the index of the grapheme cluster that it is in.
	Grapheme int      `json:"grapheme"`
	UTF16    []uint16 `json:"utf16"`
	// UTF8 is empty for a lone surrogate.
	UTF8 []int `json:"utf8"`
}

var (
	encoders = []string{"escape", "encodeURI", "encodeURIComponent"}
	decoders = []string{"unescape", "decodeURI", "decodeURIComponent"}
)

func ofText(text string) *Text {
	input := conformance.Fields{"text": text}
	call := func(functions []string) (all []Conversion) {
		for _, name := range functions {
			all = append(all, conversion(name, ask("js."+name, input)))
		}
		return all
	}
	formEncoded := ask("percent.encode", conformance.Fields{"text": text, "set": "form"})
	// A form is split at "&" before it is decoded, so the text is given as one value.
	formDecoded := ask("form.parse", conformance.Fields{"text": "=" + strings.ReplaceAll(text, "&", "%26")})
	return &Text{
		Input: text, Lengths: ask("js.length", input).Output, WellFormed: ecma.IsWellFormed(text),
		Encoders:   append(call(encoders), conversion("form encoding", formEncoded)),
		Decoders:   append(call(decoders), Conversion{Name: "form decoding", Result: &formDecoded.Output.Rows("pairs")[0][1]}),
		CodePoints: codePointsOf(text),
	}
}

func conversion(name string, answer conformance.Answer) Conversion {
	if answer.Outcome != conformance.Answered {
		return Conversion{Name: name, Error: strings.TrimPrefix(answer.Reason, "ecma: ")}
	}
	return Conversion{Name: name, Result: new(answer.Output.String("text"))}
}

func codePointsOf(text string) []CodePoint {
	var points []CodePoint
	// U+FFFD is as long as the lone surrogate that it replaces, so offsets carry over.
	clusters := graphemes.FromString(ecma.ToWellFormed(text))
	for cluster := 0; clusters.Next(); cluster++ {
		for r := range ecma.CodePoints(text[clusters.Start():clusters.End()]) {
			point := CodePoint{CodePoint: r, Grapheme: cluster, UTF16: ecma.ToUTF16(conformance.FromCodePoints(r))}
			for _, b := range ecma.FormsOf(r).UTF8 {
				point.UTF8 = append(point.UTF8, int(b))
			}
			points = append(points, point)
		}
	}
	return points
}
