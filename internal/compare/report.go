package compare

import (
	"slices"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/cause"
	"github.com/urlspec/urlspec/internal/report"
)

// Format is the version of the JSON report.
const Format = 1

// A Report is what a comparison found. Whatever comes in twos is in the order of the targets.
type Report struct {
	Format          int                      `json:"format"`
	Names           [2]string                `json:"names"`
	Implementations [2]conformance.Handshake `json:"implementations"`
	Ops             []string                 `json:"ops"`
	Summary         Summary                  `json:"summary"`
	// Stopped says why not all inputs were compared.
	Stopped string   `json:"stopped,omitempty"`
	Notes   []string `json:"notes,omitempty"`
	// Causes has different hosts first, and within a relation the most frequent.
	Causes []Cause `json:"causes"`
}

// A Summary counts inputs. Agreed, Spelling, Disagreed and Unsupported add up to Inputs.
type Summary struct {
	Inputs int `json:"inputs"`
	Agreed int `json:"agreed"`
	// Spelling counts inputs that two standards read alike and only write differently.
	Spelling  int `json:"spelling"`
	Disagreed int `json:"disagreed"`
	// DifferentHosts counts the disagreements in which the hosts differ, or only one side has one.
	DifferentHosts int `json:"differentHosts"`
	Unsupported    int `json:"unsupported"`
}

func (s *Summary) count(relation Relation) {
	s.Inputs++
	switch relation {
	case same:
		s.Agreed++
	case spelling:
		s.Spelling++
	case uncompared:
		s.Unsupported++
	case DifferentHosts, HostWithin, OneHost:
		s.DifferentHosts++
		fallthrough
	default:
		s.Disagreed++
	}
}

// A Cause is a kind of disagreement.
type Cause struct {
	Relation Relation `json:"relation"`
	Subject  string   `json:"subject"`
	Title    string   `json:"title"`
	Count    int      `json:"count"`
	Forms    []Form   `json:"forms"`
}

// A Form is a minimal input, with the first of the given inputs that led to it.
type Form struct {
	Count   int     `json:"count"`
	Minimal Example `json:"minimal"`
	First   Example `json:"first"`
}

// An Example is an input with both answers.
type Example struct {
	// From is the line of the list or the id of the vector.
	From  string             `json:"from,omitempty"`
	Op    string             `json:"op"`
	Input conformance.Fields `json:"input"`
	// Field is the component or output that differs, if both answers are outputs.
	Field   string    `json:"field,omitempty"`
	Answers [2]Answer `json:"answers"`
}

// An Answer is one side's, judged by the standard that it follows.
type Answer struct {
	report.Actual `json:",inline"`
	// Value is that of the example's field.
	Value    any    `json:"-"`
	Op       string `json:"op"`
	Standard string `json:"standard"`
	// Verdict is "right", "wrong", or "open" if the standard requires no answer.
	Verdict string `json:"verdict"`
	// Expected is the reference's answer, if this one is wrong.
	Expected *conformance.Expect `json:"expected,omitempty"`

	differences []conformance.Difference
}

var verdicts = map[conformance.Status]string{conformance.Passed: "right", conformance.Failed: "wrong", conformance.Unsupported: "open"}

var standardNames = map[string]string{"url": "the URL Standard", "uri": "RFC 3986", "scheme": "the scheme's RFC", "js": "ECMAScript"}

func (r *Report) finish(causes []*cause.Cause[evidence], stopped error) {
	if stopped != nil {
		r.Stopped = stopped.Error()
	}
	for _, found := range causes {
		c := Cause{Relation: found.Forms[0].Minimal.Evidence.relation, Subject: found.Subject, Title: found.Title, Count: found.Count}
		for _, form := range found.Forms {
			minimal := example(form.Minimal)
			minimal.From = ""
			c.Forms = append(c.Forms, Form{form.Count, minimal, example(form.First)})
		}
		slices.SortStableFunc(c.Forms, func(a, b Form) int { return b.Count - a.Count })
		r.Causes = append(r.Causes, c)
	}
	slices.SortStableFunc(r.Causes, func(a, b Cause) int {
		return slices.Index(disagreements, a.Relation) - slices.Index(disagreements, b.Relation)
	})
}

func example(s cause.Sighting[evidence]) Example {
	e := Example{From: s.ID, Op: s.Op, Input: s.Input, Field: s.Evidence.field}
	for n, v := range s.Evidence.verdicts {
		e.Answers[n] = Answer{
			Actual: report.Actual(s.Evidence.replies[n].Answer), Value: s.Evidence.values[n], Op: v.Case.Op,
			Standard: standardNames[v.Case.Standard()], Verdict: verdicts[v.Status], differences: v.Differences,
		}
		if v.Status == conformance.Failed {
			e.Answers[n].Expected = &v.Case.Expect
		}
	}
	return e
}
