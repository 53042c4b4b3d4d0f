package explain

import (
	"strings"

	"github.com/urlspec/urlspec/conformance"
)

// A Case is a case as the vectors have it, with the place and the words of its rule.
type Case struct {
	conformance.Case
	FeaturePath string `json:"feature"`
	// RuleText holds the paragraphs that describe the rule.
	RuleText []string `json:"ruleText"`
}

// OfCase explains a case and, if it has one, the URL or string that it is about.
func OfCase(c conformance.Case, ruleText []string, steps bool) *Explanation {
	e := &Explanation{Format: Format}
	if request, ok := RequestFor(c.Op, c.Input); ok {
		request.Steps = steps
		// A case is worth showing even if its input is past a limit.
		if ofInput, err := request.Explain(); err == nil {
			e = ofInput
		}
	}
	e.Case = &Case{Case: c, FeaturePath: c.Feature, RuleText: ruleText}
	return e
}

// RequestFor returns the request that explains an operation's input, if one does. None does for
// an operation that goes on to change the URL or to compare it.
func RequestFor(op string, input conformance.Fields) (Request, bool) {
	given := func(name string) *string {
		if !input.Has(name) {
			return nil
		}
		return new(input.String(name))
	}
	if input.Has("changes") || input.Has("calls") || input.Has("other") {
		return Request{}, false
	}
	for _, name := range []string{"url", "uri", "iri"} {
		if input.Has(name) {
			return Request{Input: input.String(name), Base: given("base"), Encoding: given("encoding")}, true
		}
	}
	asText := strings.HasPrefix(op, "js.") && input.Has("text")
	return Request{Input: input.String("text"), AsText: asText}, asText || op == "uri.validate"
}
