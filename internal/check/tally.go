package check

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/release"
	"github.com/urlspec/urlspec/internal/report"
)

func newReport(suite Suite, selected int) *report.Report {
	return &report.Report{
		Format: report.Format, Release: release.Version, Pinned: suite.Pinned, FilteredOut: len(suite.Cases) - selected,
	}
}

// tally files each outcome under its standard, feature and rule, in the order of the suite.
func tally(r *report.Report, outcomes []outcome) {
	for _, s := range conformance.Standards {
		r.Standards = append(r.Standards, report.Standard{Name: s.Name, Title: s.Title})
	}
	unsupported := map[string]int{}
	for i := range outcomes {
		o := &outcomes[i]
		name, title := o.Standard(), ruleOf(o.Case)
		standard := findOrAdd(&r.Standards, func(s *report.Standard) *string { return &s.Name }, name)
		feature := findOrAdd(&standard.Features, func(f *report.Feature) *string { return &f.Path }, o.Feature)
		rule := findOrAdd(&feature.Rules, func(r *report.Rule) *string { return &r.Title }, title)
		if rule.Counts.Cases == 0 {
			rule.Anchor = conformance.Anchor(title)
		}
		for _, counts := range []*report.Counts{&r.Summary, &standard.Counts, &feature.Counts, &rule.Counts} {
			counts.Add(o.counts())
		}
		if o.failure != nil {
			rule.Failures = append(rule.Failures, *o.failure)
		}
		if o.status == conformance.Unsupported {
			unsupported[o.reason]++
		}
	}
	r.Standards = slices.DeleteFunc(r.Standards, func(s report.Standard) bool { return s.Counts.Cases == 0 })
	for _, reason := range slices.Sorted(maps.Keys(unsupported)) {
		r.Unsupported = append(r.Unsupported, report.Tally{Reason: cmp.Or(reason, "no reason given"), Cases: unsupported[reason]})
	}
	slices.SortStableFunc(r.Unsupported, func(a, b report.Tally) int { return b.Cases - a.Cases })
}

func ruleOf(c *conformance.Case) string { return cmp.Or(c.Rule, c.Scenario) }

// findOrAdd searches from the end, where it finds at once what the previous case added.
func findOrAdd[T any](items *[]T, key func(*T) *string, name string) *T {
	for i := len(*items) - 1; i >= 0; i-- {
		if item := &(*items)[i]; *key(item) == name {
			return item
		}
	}
	*items = append(*items, *new(T))
	added := &(*items)[len(*items)-1]
	*key(added) = name
	return added
}

func (o *outcome) counts() report.Counts {
	counts := report.Counts{Cases: 1}
	switch {
	case o.status == "":
		counts.NotRun = 1
	case o.status == conformance.Unsupported:
		counts.Unsupported = 1
	case o.status == conformance.Passed && o.required():
		counts.Passed = 1
	case o.status == conformance.Passed:
		counts.OptionalPassed = 1
	case !o.required():
		counts.OptionalFailed = 1
	case o.failure.Known:
		counts.Failed, counts.Known = 1, 1
	default:
		counts.Failed = 1
	}
	return counts
}

// conclude gives the verdict. A run that stopped early can show a fault, but never conformance.
func conclude(r *report.Report, stopped error, usable bool) {
	s := r.Summary
	r.Partial = s.Judged() < s.Cases+r.FilteredOut
	if stopped != nil {
		r.Stopped = stopped.Error()
	}
	switch {
	case usable && s.Failed > s.Known:
		r.Verdict = report.DoesNotConform
	case stopped != nil:
		r.Verdict = report.NotJudged
	case r.KnownFailures.Differs():
		r.Verdict = report.NotAsKnown
	case s.Known > 0:
		r.Verdict = report.AsKnown
	default:
		r.Verdict = report.Conforms
	}
}

func anyAnswered(outcomes []outcome) bool {
	return slices.ContainsFunc(outcomes, func(o outcome) bool {
		return o.status == conformance.Passed || o.failure != nil && o.failure.Severity != report.NoAnswer
	})
}

// whyNoVerdict returns an error if a complete run judged nothing that a verdict could rest on.
func whyNoVerdict(outcomes []outcome, h *conformance.Handshake) error {
	var total report.Counts
	for i := range outcomes {
		total.Add(outcomes[i].counts())
	}
	switch {
	case total.Judged() == 0:
		return fmt.Errorf("no case was judged: none of those selected is supported; the adapter offers %s",
			shorten(strings.Join(h.Ops, ", ")))
	case !anyAnswered(outcomes):
		return errors.New("no case was answered")
	case total.Passed+total.Failed == 0 && slices.ContainsFunc(outcomes, func(o outcome) bool { return o.required() }):
		return errors.New("no required case was judged: only optional ones are supported, and they cannot fail")
	}
	return nil
}

// blindSpots says what the handshake keeps from being compared in the selected operations.
func blindSpots(h *conformance.Handshake, outcomes []outcome) []string {
	var hidden, blurred []string
	for _, op := range conformance.Operations() {
		unshown := slices.DeleteFunc(op.OutputNames(), func(field string) bool { return h.Shows(op.Name, field) })
		blank := h.EmptyIsAbsent[op.Name]
		if len(unshown)+len(blank) == 0 || !slices.Contains(h.Ops, op.Name) ||
			!slices.ContainsFunc(outcomes, func(o outcome) bool { return o.Op == op.Name }) {
			continue
		}
		if len(unshown) > 0 {
			hidden = append(hidden, fmt.Sprintf("%s (%s)", op.Name, strings.Join(unshown, ", ")))
		}
		if len(blank) > 0 {
			blurred = append(blurred, fmt.Sprintf("%s (%s)", op.Name, shorten(strings.Join(blank, ", "))))
		}
	}
	var notes []string
	if hidden != nil {
		notes = append(notes, "outputs not shown, so not judged: "+strings.Join(hidden, ", "))
	}
	if blurred != nil {
		notes = append(notes, "empty and absent count as equal in "+strings.Join(blurred, ", "))
	}
	return notes
}
