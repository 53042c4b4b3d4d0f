package fuzz

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/cause"
	"github.com/urlspec/urlspec/internal/check"
	"github.com/urlspec/urlspec/internal/export"
	"github.com/urlspec/urlspec/internal/files"
	"github.com/urlspec/urlspec/internal/oracle"
	"github.com/urlspec/urlspec/internal/report"
	"github.com/urlspec/urlspec/steps"
)

// Format is the version of a saved report.
const Format = 1

// A Report is what a run found. Saved as JSON, it is also the known causes of a later run.
type Report struct {
	Format         int                   `json:"format"`
	Implementation conformance.Handshake `json:"implementation"`
	Seed           uint64                `json:"seed"`
	Ops            []string              `json:"ops"`
	Summary        Summary               `json:"summary"`
	// Stopped says why the run ended before its budget did.
	Stopped string   `json:"stopped,omitempty"`
	Notes   []string `json:"notes,omitempty"`
	// Findings has the new first, and among those the most harmful.
	Findings []Finding `json:"findings"`
}

// A Summary counts inputs, and then findings by their standing.
type Summary struct {
	Inputs int `json:"inputs"`
	Passed int `json:"passed"`
	Failed int `json:"failed"`
	// Unsupported counts inputs that either side declined, or whose answer the standards leave open.
	Unsupported        int `json:"unsupported"`
	NewCauses          int `json:"newCauses"`
	NewForms           int `json:"newForms"`
	KnownCauses        int `json:"knownCauses"`
	VersionDifferences int `json:"versionDifferences"`
}

func (s *Summary) count(status conformance.Status) {
	s.Inputs++
	switch status {
	case conformance.Passed:
		s.Passed++
	case conformance.Failed:
		s.Failed++
	default:
		s.Unsupported++
	}
}

// Faulty reports whether the run found something that was not known.
func (r *Report) Faulty() bool { return r.Summary.NewCauses+r.Summary.NewForms > 0 }

// A Standing says what a finding means for the verdict.
type Standing string

// The standings. Only the first two fail a run.
const (
	NewCause Standing = "new cause"
	// NewForm is a cause of which other forms are known.
	NewForm           Standing = "new form"
	VersionDifference Standing = "version difference"
	Known             Standing = "known"
)

var standings = []Standing{NewCause, NewForm, VersionDifference, Known}

// A Finding is the forms of one cause that have one standing.
type Finding struct {
	Standing Standing `json:"standing"`
	Subject  string   `json:"subject"`
	Title    string   `json:"title"`
	// Count is how many of the generated inputs led to it.
	Count int `json:"count"`
	// Forms has the plainest first.
	Forms []Form `json:"forms"`
}

// A Form is a minimal input with its wrong answer.
type Form struct {
	report.Failure `json:",inline"`
	Count          int       `json:"count"`
	Proposal       *Proposal `json:"proposal,omitempty"`
}

// A Proposal states a form with the reference's answer, which nobody has checked.
type Proposal struct {
	Scenario string         `json:"scenario"`
	Vector   jsontext.Value `json:"vector"`
}

func (r *run) report(stopped error) (*Report, error) {
	result := &Report{Format: Format, Implementation: r.handshake, Seed: r.Seed, Ops: r.Ops, Summary: r.summary}
	if stopped != nil {
		result.Stopped = stopped.Error()
	}
	for _, c := range r.sorter.Causes() {
		findings, err := findingsOf(c)
		if err != nil {
			return nil, err
		}
		result.Findings = append(result.Findings, findings...)
	}
	slices.SortStableFunc(result.Findings, func(a, b Finding) int {
		return cmp.Or(slices.Index(standings, a.Standing)-slices.Index(standings, b.Standing),
			a.Forms[0].Severity.Rank()-b.Forms[0].Severity.Rank(), b.Count-a.Count)
	})
	for _, f := range result.Findings {
		switch s := &result.Summary; {
		case f.Standing == NewCause:
			s.NewCauses++
		case f.Standing == NewForm:
			s.NewForms += len(f.Forms)
		case f.Standing == VersionDifference:
			s.VersionDifferences++
		case f.Count > 0:
			s.KnownCauses++
		}
	}
	return result, nil
}

func findingsOf(c *cause.Cause[oracle.Verdict]) (findings []Finding, err error) {
	fresh := NewCause
	if slices.ContainsFunc(c.Forms, func(f *cause.Form[oracle.Verdict]) bool { return f.Known && !laterUnicode(f.Minimal) }) {
		fresh = NewForm
	}
	for _, found := range c.Forms {
		standing := fresh
		if found.Known {
			standing = Known
		} else if laterUnicode(found.Minimal) {
			standing = VersionDifference
		}
		i := slices.IndexFunc(findings, func(f Finding) bool { return f.Standing == standing })
		if i < 0 {
			i, findings = len(findings), append(findings, Finding{Standing: standing, Subject: c.Subject, Title: c.Title})
		}
		proposed := proposedCase(c.Subject, found.Minimal.Evidence.Case)
		form := Form{Failure: check.Failure(proposed, found.Minimal.Evidence.Result), Count: found.Count}
		if standing == fresh {
			if form.Proposal, err = propose(proposed); err != nil {
				return nil, err
			}
		}
		findings[i].Count += found.Count
		findings[i].Forms = append(findings[i].Forms, form)
	}
	return findings, nil
}

const proposalTag = "proposal"

// standardTexts are cited until someone has found the section that decides.
var standardTexts = map[string]string{
	"url":    "https://url.spec.whatwg.org/",
	"uri":    "https://www.rfc-editor.org/rfc/rfc3986",
	"scheme": "https://www.iana.org/assignments/uri-schemes/",
	"js":     "https://tc39.es/ecma262/",
}

func proposedCase(subject string, judged *conformance.Case) *conformance.Case {
	c := *judged
	c.ID, c.Tags, c.Cites = conformance.ID(c.Op, c.Input), []string{proposalTag}, []string{standardTexts[c.Standard()]}
	c.Scenario = "Proposal, not yet checked, for " + subject
	return &c
}

func propose(c *conformance.Case) (*Proposal, error) {
	lines, err := steps.Steps(c)
	scenario := fmt.Sprintf("@%s\nScenario: %s\n  See %s\n\n  %s\n", proposalTag, c.Scenario, c.Cites[0], strings.Join(lines, "\n  "))
	return &Proposal{Scenario: scenario, Vector: export.AppendVector(nil, c)}, err
}

// ReadKnown returns the minimal inputs of a saved report.
func ReadKnown(path string) (known []conformance.Request, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the known causes: %w", err)
	}
	var saved struct {
		Findings *[]struct {
			Forms []conformance.Request `json:"forms"`
		} `json:"findings"`
	}
	if err := files.DecodeVersioned(path, data, Format, &saved); err != nil {
		return nil, err
	}
	if saved.Findings == nil {
		return nil, fmt.Errorf(`%s has no "findings": it is not from urlspec fuzz --save`, path)
	}
	for _, finding := range *saved.Findings {
		for _, request := range finding.Forms {
			op, err := conformance.Lookup(request.Op)
			if err == nil {
				err = op.CheckInput(request.Input)
			}
			if err != nil {
				return nil, fmt.Errorf("%s: %q: %w", path, request.ID, err)
			}
			known = append(known, request)
		}
	}
	return known, nil
}
