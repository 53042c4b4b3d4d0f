package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/conformance"
)

// A Standing says how much a failure weighs in the verdict, whatever its severity.
type Standing int

// The standings, gravest first.
const (
	Fault Standing = iota
	// MaybeLag is a case that a change to a standard touched, with an answer that no edition is known to give.
	MaybeLag
	// Lag is an answer that an older edition of the standard required.
	Lag
	Optional
	Listed
)

// Standing classifies the failure.
func (f *Failure) Standing() Standing {
	switch {
	case f.Known:
		return Listed
	case f.Optional:
		return Optional
	case f.RightBefore != "":
		return Lag
	case len(f.ChangedBy) > 0 && f.Severity != NoAnswer:
		return MaybeLag
	}
	return Fault
}

// A Group is one rule's failures in one section, worst first and then shortest input first.
type Group struct {
	Feature  string
	Rule     string
	Failures []*Failure
}

// A Section is the groups of one standing or, for faults, of one severity.
// Those that everyday URLs can hit come first, then the largest.
type Section struct {
	Title    string
	Standing Standing
	Groups   []Group
}

// Cases counts the failures of all its groups.
func (s Section) Cases() (n int) {
	for _, group := range s.Groups {
		n += len(group.Failures)
	}
	return n
}

// Sections returns all failures, grouped by the rule that they break, worst first.
func (r *Report) Sections() []Section {
	sections := []Section{
		{Title: "Crashes, hangs or breaks the protocol"},
		{Title: "Finds another host"},
		{Title: "Accepts what is invalid"},
		{Title: "Rejects what is valid"},
		{Title: "Other differences"},
		{Title: "Perhaps only behind the standard", Standing: MaybeLag},
		{Title: "Behind the standard", Standing: Lag},
		{Title: "Optional, not counted", Standing: Optional},
		{Title: "Known failures", Standing: Listed},
	}
	for feature, rule := range r.Rules() {
		bySection := make([][]*Failure, len(sections))
		for _, f := range WorstFirst(rule.Failures) {
			bySection[f.section()] = append(bySection[f.section()], f)
		}
		for i, failures := range bySection {
			if failures != nil {
				sections[i].Groups = append(sections[i].Groups, Group{feature.Path, rule.Title, failures})
			}
		}
	}
	for _, section := range sections {
		slices.SortStableFunc(section.Groups, func(a, b Group) int {
			return cmp.Or(a.remoteness()-b.remoteness(), len(b.Failures)-len(a.Failures))
		})
	}
	return slices.DeleteFunc(sections, func(s Section) bool { return len(s.Groups) == 0 })
}

// remoteness is 0 if the group's first failure merely reads an http or https URL, 1 if it edits
// one, and otherwise 2. It outranks a count, which mostly shows how wide a sweep is.
func (g Group) remoteness() int {
	input := g.Failures[0].Input
	switch url := cmp.Or(input.String("base"), input.String("url"), input.String("uri")); {
	case !strings.HasPrefix(url, "http"):
		return 2
	case input.Has("changes") || input.Has("calls"):
		return 1
	}
	return 0
}

// section counts a section for each severity of fault, then one for each other standing.
func (f *Failure) section() int {
	if f.Standing() == Fault {
		return f.Severity.Rank()
	}
	return len(Severities) + int(f.Standing()-MaybeLag)
}

// WorstFirst orders failures by severity, and then by the length of their input.
func WorstFirst(failures []Failure) []*Failure {
	sorted, length := make([]*Failure, len(failures)), make(map[*Failure]int, len(failures))
	for i := range failures {
		sorted[i] = &failures[i]
		length[sorted[i]] = len(conformance.AppendJSON(nil, failures[i].Input))
	}
	slices.SortStableFunc(sorted, func(a, b *Failure) int {
		return cmp.Or(a.Severity.Rank()-b.Severity.Rank(), length[a]-length[b])
	})
	return sorted
}
