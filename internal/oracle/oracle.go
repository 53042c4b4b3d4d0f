// Package oracle judges an answer to any input, by the reference and by the freedom that the
// standards leave. What the features say with "may also be" and @optional for their inputs is
// said here for all.
package oracle

import (
	"maps"
	"slices"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/bindings"
	"github.com/urlspec/urlspec/internal/generate"
)

var reference = bindings.Reference()

// Ask returns the reference's answer.
func Ask(op string, input conformance.Fields) conformance.Answer {
	return reference.Answer(conformance.Request{Op: op, Input: input})
}

// A Verdict is a result with the case that the reference makes of the input.
type Verdict struct {
	conformance.Result
	Case *conformance.Case
	// Objection is the reference's reason, if it rejects the input.
	Objection string
}

// Judge gives Unsupported where the reference has no answer, and for another answer to an
// optional case: the standards require nothing there, except that there is an answer.
func Judge(request conformance.Request, h *conformance.Handshake, answer conformance.Answer) Verdict {
	right := reference.Answer(request)
	c := &conformance.Case{Op: request.Op, Input: request.Input}
	c.Expect = conformance.Expect{Output: right.Output, Rejected: right.Outcome == conformance.Rejected}
	unjudged := Verdict{Result: conformance.Result{Status: conformance.Unsupported, Answer: answer}, Case: c}
	if right.Outcome != conformance.Answered && right.Outcome != conformance.Rejected ||
		!generate.TakesSurrogates(request.Op) && conformance.HasLoneSurrogate(request.Input) {
		return unjudged
	}
	result := conformance.Judge(c, h, answer)
	if result.Status == conformance.Failed {
		// Few answers get this far, so only they pay for working out the alternatives.
		if widen(c, answer) && (answer.Outcome == conformance.Answered || answer.Outcome == conformance.Rejected) {
			return unjudged
		}
		result = conformance.Judge(c, h, answer)
		result.Differences = unexcused(c, h, result)
		if got, isText := answer.Output["uri"].(string); isText && c.Op == "uri.resolve" && result.Status == conformance.Failed {
			result.Differences = []conformance.Difference{targetDifference(c, got)}
		}
	}
	return Verdict{result, c, right.Reason}
}

// unexcused leaves out the differences that an alternative allows, such as a scheme in lower case.
func unexcused(c *conformance.Case, h *conformance.Handshake, result conformance.Result) []conformance.Difference {
	fewest := result.Differences
	for _, other := range c.AlsoAccept {
		remaining := conformance.Judge(&conformance.Case{Op: c.Op, Expect: other}, h, result.Answer).Differences
		if len(remaining) > 0 && (len(remaining) < len(fewest) || len(remaining) == len(fewest) && rightUpTo(remaining[0]) > rightUpTo(fewest[0])) {
			fewest = remaining
		}
	}
	return fewest
}

// rightUpTo returns how many bytes at the start of a text are as wanted.
func rightUpTo(d conformance.Difference) (length int) {
	want, _ := d.Want.(string)
	got, _ := d.Got.(string)
	for length < min(len(want), len(got)) && want[length] == got[length] {
		length++
	}
	return length
}

// A latitude collects what the standards allow for one case.
type latitude struct {
	*conformance.Case
	want, got           conformance.Fields
	optional, mayReject bool
}

// longestRequired is the length past which a parser may refuse a URL.
// https://infra.spec.whatwg.org/#algorithm-limits
const longestRequired = 1<<16 - 1

// widen adds the other answers that the standards allow, and reports whether the case is optional.
func widen(c *conformance.Case, answer conformance.Answer) bool {
	l := &latitude{Case: c, want: c.Expect.Output, got: answer.Output}
	for _, rules := range []map[string]func(*latitude){urlRules, uriRules, schemeRules} {
		if rule := rules[c.Op]; rule != nil {
			rule(l)
		}
	}
	l.rejectableIf(len(l.want.String("href")) > longestRequired)
	if l.mayReject && !c.Expect.Rejected {
		c.AlsoAccept = append(c.AlsoAccept, conformance.Expect{Rejected: true})
	}
	return l.optional
}

func (l *latitude) optionalIf(condition bool) { l.optional = l.optional || condition }

func (l *latitude) rejectableIf(condition bool) { l.mayReject = l.mayReject || condition }

// also allows other texts, booleans or null for a field, in any mixture with the alternatives so far.
func (l *latitude) also(field string, values ...any) {
	for _, value := range values {
		for _, accepted := range l.Accepted() {
			if !accepted.Output.Has(field) || accepted.Output[field] == value {
				continue
			}
			other := conformance.Expect{Output: maps.Clone(accepted.Output)}
			other.Output[field] = value
			if !slices.ContainsFunc(l.Accepted(), func(e conformance.Expect) bool { return e.String() == other.String() }) {
				l.AlsoAccept = append(l.AlsoAccept, other)
			}
		}
	}
}

// alsoSpelt allows the value that was given, if it has the canonical form of an accepted one.
// It serves where the spellings are too many to list.
func (l *latitude) alsoSpelt(field string, canonical func(string) string) {
	got, isText := l.got[field].(string)
	if isText && slices.ContainsFunc(l.Accepted(), func(e conformance.Expect) bool {
		want, isText := e.Output[field].(string)
		return isText && canonical(want) == canonical(got)
	}) {
		l.also(field, got)
	}
}

// alsoRewritten allows what a function makes of a field's text.
func (l *latitude) alsoRewritten(field string, rewrite func(string) string) {
	if want, isText := l.want[field].(string); isText {
		l.also(field, rewrite(want))
	}
}
