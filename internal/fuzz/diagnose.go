package fuzz

import (
	"fmt"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/cause"
	"github.com/urlspec/urlspec/internal/generate"
	"github.com/urlspec/urlspec/internal/oracle"
)

var withoutAnswer = map[conformance.Outcome]string{
	conformance.Rejected: "rejects what is valid",
	conformance.Crashed:  "crashes",
	conformance.TimedOut: "hangs",
	conformance.Garbled:  "breaks the protocol",
}

func diagnose(v oracle.Verdict) (o cause.Observation[oracle.Verdict]) {
	if v.Status != conformance.Failed {
		o.Evidence.Status = v.Status
		return o
	}
	o.Evidence = v
	switch {
	case v.Answer.Outcome != conformance.Answered:
		o.Symptom, o.Costly = withoutAnswer[v.Answer.Outcome], v.Answer.Outcome == conformance.TimedOut
		o.Grave = v.Answer.Outcome != conformance.Rejected
	case v.Case.Expect.Rejected:
		o.Symptom, o.Telling = "accepts what is invalid ("+cause.Objection(v.Objection)+")", true
	default:
		o.Symptom, o.Detail = describe(cause.Narrow(cause.Foremost(v.Differences)))
	}
	return o
}

func describe(d conformance.Difference) (symptom, detail string) {
	switch want := d.Want.(type) {
	case bool:
		return fmt.Sprintf("%s is not %t", d.Field, want), ""
	case []any:
		if got, isList := d.Got.([]any); isList && d.Field == "errors" {
			return errorsSymptom(want, got), ""
		}
	case int:
		return "wrong " + d.Field, ""
	}
	if d.Missing {
		return "wrong " + d.Field, "it is missing"
	}
	return "wrong " + d.Field, cause.Change(d.Want, d.Got)
}

// errorsSymptom names the first validation error that only one list has.
func errorsSymptom(want, got []any) string {
	for _, name := range want {
		if !slices.Contains(got, name) {
			return fmt.Sprint("misses the error ", name)
		}
	}
	for _, item := range got {
		if name, isText := item.(string); isText && !slices.Contains(want, item) {
			return fmt.Sprintf("raises the error %.60s", name)
		}
	}
	return "wrong errors"
}

// laterUnicode reports whether a minimal input needs a code point on which versions of Unicode
// differ, in a place where they matter: a host, or a grapheme cluster.
func laterUnicode(s sighting) bool {
	v := s.Evidence
	if s.Grave {
		return false
	}
	if len(v.Differences) > 0 {
		field := cause.Foremost(v.Differences).Field
		if !slices.Contains([]string{"hostname", "host", "origin", "errors", "valid", "equal", "graphemes"}, field) {
			return false
		}
	}
	return (v.Case.Standard() == "url" && !strings.HasPrefix(s.Op, "percent.") || s.Op == "js.length") &&
		slices.ContainsFunc(generate.Slots(s.Request), func(slot generate.Slot) bool {
			return oracle.DependsOnLaterUnicode(slot.Text(s.Request))
		})
}
