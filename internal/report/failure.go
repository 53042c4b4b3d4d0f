package report

import (
	"slices"

	"github.com/urlspec/urlspec/conformance"
)

// A Failure is one case with the wrong answer that it got.
type Failure struct {
	ID         string               `json:"id"`
	Op         string               `json:"op"`
	Input      conformance.Fields   `json:"input"`
	Expected   conformance.Expect   `json:"expected"`
	AlsoAccept []conformance.Expect `json:"alsoAccept,omitempty"`
	Actual     Actual               `json:"actual"`
	// Differing names the output fields that differ, if both answers are outputs.
	Differing []string `json:"differing,omitempty"`
	Severity  Severity `json:"severity"`
	// Optional says that the failure is counted apart and cannot fail the run.
	Optional bool `json:"optional,omitzero"`
	// Known says that the known-failures file lists it.
	Known bool `json:"known,omitzero"`
	// RightBefore is the tag of the change to a standard before which this very answer was right.
	RightBefore string `json:"rightBefore,omitempty"`
	// ChangedBy lists the tags of the changes that touched the case, whatever the answer.
	ChangedBy []string `json:"changedBy,omitempty"`
	// RightUnder names another standard that gives this answer.
	RightUnder string   `json:"rightUnder,omitempty"`
	Scenario   string   `json:"scenario"`
	Why        string   `json:"why,omitempty"`
	Cites      []string `json:"cites"`
	// Link is the address of its rule on a site, if one was given.
	Link string `json:"link,omitempty"`
	// Line is the line in the feature file, for a case that was read from one.
	Line int `json:"line,omitzero"`
}

// An Actual is a [conformance.Answer] as a report stores it.
type Actual struct {
	Outcome conformance.Outcome `json:"outcome"`
	Output  conformance.Fields  `json:"output,omitzero"`
	Reason  string              `json:"reason,omitempty"`
}

// A Severity is the kind of harm that a wrong answer can do.
type Severity string

// The severities.
const (
	// NoAnswer is a crash, a time-out or a reply that breaks the protocol.
	NoAnswer        Severity = "no answer"
	AnotherHost     Severity = "another host"
	AcceptsInvalid  Severity = "accepts what is invalid"
	RejectsValid    Severity = "rejects what is valid"
	OtherDifference Severity = "other difference"
)

// Severities lists them worst first.
var Severities = []Severity{NoAnswer, AnotherHost, AcceptsInvalid, RejectsValid, OtherDifference}

// Rank is 0 for the worst severity and grows from there.
func (s Severity) Rank() int { return slices.Index(Severities, s) }
