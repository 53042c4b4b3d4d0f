package check

import (
	"fmt"
	"strings"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/report"
)

// maxKept is how many bytes a report keeps of an adapter's words, or of an output beyond what
// its case could explain.
const maxKept = 2 << 10

// Failure describes a failed result for a report.
func Failure(c *conformance.Case, result conformance.Result) report.Failure {
	f := report.Failure{
		ID: c.ID, Op: c.Op, Input: c.Input, Expected: c.Expect, AlsoAccept: c.AlsoAccept, Actual: report.Actual(result.Answer),
		Severity: Severity(c, result), RightBefore: result.RightBefore, RightUnder: otherStandard(c, result),
		Scenario: c.Scenario, Why: c.Why, Cites: c.Cites, Line: c.Line,
	}
	// A standard may leave the answer open, but none leaves a crash open.
	f.Optional = c.Excuses(result.Answer)
	f.Actual.Reason = shorten(f.Actual.Reason)
	for _, difference := range result.Differences {
		f.Differing = append(f.Differing, difference.Field)
	}
	for _, tag := range c.Tags {
		if strings.HasPrefix(tag, "revision-") || strings.HasPrefix(tag, "unicode-") {
			f.ChangedBy = append(f.ChangedBy, tag)
		}
	}
	// A getter can repeat the input, and percent-encoding can make it three times as long.
	const growth = 20
	if output := conformance.AppendJSON(nil, f.Actual.Output); len(output) > maxKept &&
		len(output) > maxKept+growth*(len(conformance.AppendJSON(nil, c.Input))+len(c.Expect.String())) {
		f.Actual.Output, f.Differing = nil, nil
		f.Actual.Reason = shorten(fmt.Sprintf("%d bytes, too long to keep: %.*s", len(output), maxKept, output))
	}
	return f
}

func shorten(text string) string {
	if len(text) <= maxKept {
		return text
	}
	return strings.ToValidUTF8(text[:maxKept], "") + "..."
}

// Severity classifies a failed result.
func Severity(c *conformance.Case, result conformance.Result) report.Severity {
	switch outcome := result.Answer.Outcome; {
	case outcome == conformance.Rejected:
		return report.RejectsValid
	case outcome != conformance.Answered:
		return report.NoAnswer
	case c.Expect.Rejected:
		return report.AcceptsInvalid
	case c.Op != "host.toUnicode" && differentHosts(c.Expect.Output, result.Answer.Output):
		return report.AnotherHost
	}
	for _, d := range result.Differences {
		if d.Field == "valid" && d.Got == true {
			return report.AcceptsInvalid
		}
		if d.Field == "valid" && d.Got == false {
			return report.RejectsValid
		}
	}
	return report.OtherDifference
}

// differentHosts compares the most direct statement of the host that both outputs have.
// Letter case and a missing host against an empty one lead to no other server.
func differentHosts(a, b conformance.Fields) bool {
	for _, field := range []string{"hostname", "host", "href", "uri", "iri", "origin"} {
		if a.Has(field) && b.Has(field) {
			ours, theirs := hostIn(field, a), hostIn(field, b)
			// Folding also joins K and the Kelvin sign, which the lengths tell apart.
			return len(ours) != len(theirs) || !strings.EqualFold(ours, theirs)
		}
	}
	return false
}

func hostIn(field string, output conformance.Fields) string {
	value := output.String(field)
	if strings.HasPrefix(field, "host") {
		return value
	}
	return Cut(value).String("host")
}
