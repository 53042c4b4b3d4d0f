package conformance

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"
)

// A Status is the verdict on one case.
type Status string

// The verdicts. Unsupported means that the case was not judged: it is never a pass.
const (
	Passed      Status = "passed"
	Failed      Status = "failed"
	Unsupported Status = "unsupported"
)

// A Result is the verdict on one answer.
type Result struct {
	Status Status
	Answer Answer
	// Differences lists the output fields that differ from the case's Expect.
	// It is empty unless both are outputs.
	Differences []Difference
	// RightBefore is the tag of the change to a standard before which a failed answer was right.
	RightBefore string
}

// A Difference is one output field with the wrong value.
type Difference struct {
	Field     string
	Want, Got any
	// Missing says that the output lacks a field that the handshake promised.
	Missing bool
}

// Run asks an implementation the case, if its handshake allows, and judges the answer.
func Run(c *Case, implementation Implementation, h *Handshake) Result {
	if reason := WhyUnsupported(c, h); reason != "" {
		return declined(reason)
	}
	return compare(c, h, implementation.Answer(c.Request()))
}

// WhyUnsupported says why the handshake rules the case out, or returns "" if it can be asked.
func WhyUnsupported(c *Case, h *Handshake) string {
	switch {
	case !slices.Contains(h.Ops, c.Op):
		return "no " + c.Op
	case h.showsNothing(c.Op):
		// Judged on the rejections alone, an implementation that rejects everything would conform.
		return "cannot show any output of " + c.Op
	case !h.UTF16 && c.NeedsUTF16():
		return "no lone surrogates"
	case h.NonValidating && c.Expect.Rejected && (c.Op == "uri.parse" || c.Op == "uri.structure"):
		return "does not validate"
	case !c.Expect.Rejected && !showsAny(h, c.Op, c.Expect.Output):
		return "cannot show " + strings.Join(slices.Sorted(maps.Keys(c.Expect.Output)), ", ")
	}
	return ""
}

// Judge compares an answer with what the case accepts, as far as the handshake can show it.
func Judge(c *Case, h *Handshake, answer Answer) Result {
	if reason := WhyUnsupported(c, h); reason != "" {
		return declined(reason)
	}
	return compare(c, h, answer)
}

func declined(reason string) Result {
	return Result{Status: Unsupported, Answer: Answer{Outcome: Declined, Reason: reason}}
}

func compare(c *Case, h *Handshake, answer Answer) Result {
	satisfies := func(e Expect) bool {
		if e.Rejected {
			return answer.Outcome == Rejected
		}
		return answer.Outcome == Answered && showsAny(h, c.Op, e.Output) &&
			len(differences(h, c.Op, e.Output, answer.Output)) == 0
	}
	switch {
	case answer.Outcome == Declined:
		return declined(answer.Reason)
	case satisfies(c.Expect) || slices.ContainsFunc(c.AlsoAccept, satisfies):
		return Result{Status: Passed, Answer: answer}
	}
	result := Result{Status: Failed, Answer: answer}
	if answer.Outcome == Answered {
		result.Differences = differences(h, c.Op, c.Expect.Output, answer.Output)
	}
	if i := slices.IndexFunc(c.Outdated, func(old Outdated) bool { return satisfies(old.Expect) }); i >= 0 {
		result.RightBefore = c.Outdated[i].Before
	}
	return result
}

func showsAny(h *Handshake, op string, output Fields) bool {
	for field := range output {
		if h.Shows(op, field) {
			return true
		}
	}
	return false
}

func differences(h *Handshake, op string, expected, actual Fields) []Difference {
	var found []Difference
	for field, want := range expected {
		got, present := actual[field]
		if present && equal(want, got) || !h.Shows(op, field) {
			continue
		}
		if present && isBlank(want) && isBlank(got) && slices.Contains(h.EmptyIsAbsent[op], field) {
			continue
		}
		found = append(found, Difference{Field: field, Want: want, Got: got, Missing: !present})
	}
	if operation, known := operationsByName[op]; known && len(found) > 1 {
		order := operation.OutputNames()
		slices.SortFunc(found, func(a, b Difference) int {
			return slices.Index(order, a.Field) - slices.Index(order, b.Field)
		})
	}
	return found
}

// equal leaves only lists to go-cmp, whose reflection costs far more than a parse.
func equal(want, got any) bool {
	if _, isList := want.([]any); isList {
		return cmp.Equal(want, got)
	}
	return want == got
}

func isBlank(value any) bool { return value == nil || value == "" }

// Explain describes a result that is not a pass: the case's place and input, then what differs.
func (r Result) Explain(c *Case) string {
	lines := []string{fmt.Sprintf("%s: %s %s", c.Place(), c.ID, AppendJSON(nil, c.Input))}
	for _, d := range r.Differences {
		got := "nothing"
		if !d.Missing {
			got = string(AppendJSON(nil, d.Got))
		}
		lines = append(lines, fmt.Sprintf("%s: want %s, got %s", d.Field, AppendJSON(nil, d.Want), got))
	}
	if len(r.Differences) == 0 {
		lines = append(lines, "want "+c.Expect.String(), "got  "+r.Answer.String())
	}
	if r.RightBefore != "" {
		lines = append(lines, "this answer was right before "+r.RightBefore)
	}
	return strings.Join(lines, "\n    ")
}

// String returns the output as JSON, or the outcome with its reason.
func (a Answer) String() string {
	switch {
	case a.Outcome == Answered:
		return string(AppendJSON(nil, a.Output))
	case a.Reason == "":
		return string(a.Outcome)
	}
	return fmt.Sprintf("%s: %q", a.Outcome, a.Reason)
}
