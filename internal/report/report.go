// Package report holds the outcome of a check, and writes it as text, JSON, JUnit or Markdown.
//
// Every string in a report is untrusted: it comes from an adapter, a user's feature or a file.
package report

import (
	"iter"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/vectors"
)

// Format is the version of the JSON report, which docs/report.schema.json describes.
const Format = 1

// A Report is the outcome of judging one implementation.
type Report struct {
	Format  int    `json:"format"`
	Release string `json:"release"`
	// Pinned is absent for vectors that have no manifest.
	Pinned vectors.Pinned `json:"pinned,omitzero"`
	// Implementation is absent if there was no handshake.
	Implementation conformance.Handshake `json:"implementation,omitzero"`
	Verdict        Verdict               `json:"verdict"`
	// Partial says that some case of the suite was filtered out, unsupported or not run.
	Partial bool `json:"partial"`
	// Stopped says why the run ended early.
	Stopped string `json:"stopped,omitempty"`
	// Summary counts the selected cases, and FilteredOut the others.
	Summary       Counts     `json:"summary"`
	FilteredOut   int        `json:"filteredOut"`
	Rerun         Rerun      `json:"rerun,omitzero"`
	Notes         []string   `json:"notes,omitempty"`
	Unsupported   []Tally    `json:"unsupported,omitempty"`
	KnownFailures *Known     `json:"knownFailures,omitempty"`
	Standards     []Standard `json:"standards"`
}

// A Verdict sums up a report.
type Verdict string

// The verdicts.
const (
	Conforms       Verdict = "conforms"
	DoesNotConform Verdict = "does not conform"
	// AsKnown is a run whose failures are exactly those of its known-failures file.
	AsKnown Verdict = "fails only as known"
	// NotAsKnown is a run with no new failure that still differs from that file.
	NotAsKnown Verdict = "differs from its known failures"
	NotJudged  Verdict = "could not be judged"
)

// Accepted reports whether the verdict lets a build pass.
func (v Verdict) Accepted() bool { return v == Conforms || v == AsKnown }

// Counts puts each of Cases in one of the six counts that follow it.
type Counts struct {
	Cases          int `json:"cases"`
	Passed         int `json:"passed"`
	Failed         int `json:"failed"`
	OptionalPassed int `json:"optionalPassed"`
	OptionalFailed int `json:"optionalFailed"`
	Unsupported    int `json:"unsupported"`
	NotRun         int `json:"notRun"`
	// Known is the part of Failed that the known-failures file lists.
	Known int `json:"known"`
}

// Add adds other counts to c.
func (c *Counts) Add(other Counts) {
	c.Cases += other.Cases
	c.Passed += other.Passed
	c.Failed += other.Failed
	c.OptionalPassed += other.OptionalPassed
	c.OptionalFailed += other.OptionalFailed
	c.Unsupported += other.Unsupported
	c.NotRun += other.NotRun
	c.Known += other.Known
}

// Judged returns how many cases passed or failed, optional ones included.
func (c Counts) Judged() int { return c.Cases - c.Unsupported - c.NotRun }

// A Standard holds the cases whose operations belong to one standard.
type Standard struct {
	Name     string    `json:"name"`
	Title    string    `json:"title"`
	Counts   Counts    `json:"counts"`
	Features []Feature `json:"features"`
}

// A Feature holds a standard's cases from one feature file.
type Feature struct {
	Path   string `json:"path"`
	Counts Counts `json:"counts"`
	Rules  []Rule `json:"rules"`
}

// A Rule holds the cases of one rule, or of one scenario that is in no rule.
type Rule struct {
	Title string `json:"title"`
	// Anchor is the fragment of the rule's link within its feature.
	Anchor   string    `json:"anchor"`
	Counts   Counts    `json:"counts"`
	Failures []Failure `json:"failures,omitempty"`
}

// A Tally counts the cases that were unsupported for one reason.
type Tally struct {
	Reason string `json:"reason"`
	Cases  int    `json:"cases"`
}

// Known lists, by id or pattern, how a run differs from its known-failures file, apart from new failures.
type Known struct {
	File           string   `json:"file"`
	NowPassing     []string `json:"nowPassing"`
	NowUnsupported []string `json:"nowUnsupported"`
	NowSupported   []string `json:"nowSupported"`
	Unknown        []string `json:"unknown"`
}

// Differs reports whether any list has an entry. A nil Known has none.
func (k *Known) Differs() bool {
	return k != nil && len(k.NowPassing)+len(k.NowUnsupported)+len(k.NowSupported)+len(k.Unknown) > 0
}

// Rerun holds the command of the run in two parts, between which a filter can go.
type Rerun struct {
	Command []string `json:"command"`
	Target  []string `json:"target"`
}

// Rules yields every rule with its feature.
func (r *Report) Rules() iter.Seq2[*Feature, *Rule] {
	return func(yield func(*Feature, *Rule) bool) {
		for _, standard := range r.Standards {
			for i := range standard.Features {
				feature := &standard.Features[i]
				for j := range feature.Rules {
					if !yield(feature, &feature.Rules[j]) {
						return
					}
				}
			}
		}
	}
}
