package conformance

import (
	"errors"
	"fmt"
	"maps"
	"slices"
)

// Merge returns one case for each id, in order of first appearance. Cases about one input pool
// their fields, citations and tags; it is an error if they contradict each other.
func Merge(cases []Case) ([]Case, error) {
	merged := make([]Case, 0, len(cases))
	indexByID := make(map[string]int, len(cases))
	var errs []error
	for _, c := range cases {
		i, seen := indexByID[c.ID]
		if !seen {
			indexByID[c.ID] = len(merged)
			merged = append(merged, c)
		} else if err := merged[i].absorb(&c); err != nil {
			errs = append(errs, fmt.Errorf("%s and %s are both about %s %s, but %w",
				merged[i].Place(), c.Place(), c.Op, AppendJSON(nil, c.Input), err))
		}
	}
	return merged, errors.Join(errs...)
}

func (c *Case) absorb(other *Case) error {
	accepted, err := combineAll(c.Accepted(), other.Accepted())
	if err != nil {
		return err
	}
	tags := union(c.Tags, other.Tags)
	if c.Optional() != other.Optional() {
		binding := c
		if c.Optional() {
			binding = other
		}
		if !slices.EqualFunc(accepted, binding.Accepted(), Expect.equal) {
			return errors.New("the optional one expects more than the required one, and a case is one or the other")
		}
		tags = slices.DeleteFunc(tags, func(tag string) bool { return tag == OptionalTag })
	}
	c.Expect, c.AlsoAccept, c.Tags = accepted[0], accepted[1:], tags
	c.Cites = union(c.Cites, other.Cites)
	for _, old := range other.Outdated {
		if !slices.ContainsFunc(c.Outdated, func(o Outdated) bool { return o.Before == old.Before }) {
			c.Outdated = append(slices.Clip(c.Outdated), old)
		}
	}
	return nil
}

// combineAll returns the answers that both lists accept. Every answer of each list must agree
// with some answer of the other: otherwise one case fails what the other calls legal.
func combineAll(ours, theirs []Expect) ([]Expect, error) {
	for _, lists := range [][2][]Expect{{ours, theirs}, {theirs, ours}} {
		for _, e := range lists[0] {
			if !slices.ContainsFunc(lists[1], e.agrees) {
				return nil, fmt.Errorf("one accepts %s and the other only %s", e, lists[1])
			}
		}
	}
	var combined []Expect
	for _, a := range ours {
		for _, b := range theirs {
			both := Expect{Output: maps.Clone(a.Output), Rejected: a.Rejected}
			if !a.agrees(b) {
				continue
			}
			maps.Copy(both.Output, b.Output)
			if !slices.ContainsFunc(combined, both.equal) {
				combined = append(combined, both)
			}
		}
	}
	return combined, nil
}

func (e Expect) agrees(other Expect) bool {
	for field, ours := range e.Output {
		if theirs, stated := other.Output[field]; stated && !equal(ours, theirs) {
			return false
		}
	}
	return e.Rejected == other.Rejected
}

func (e Expect) equal(other Expect) bool {
	return e.Rejected == other.Rejected && maps.EqualFunc(e.Output, other.Output, equal)
}

func union(first, second []string) []string {
	all := slices.Clone(first)
	for _, item := range second {
		if !slices.Contains(all, item) {
			all = append(all, item)
		}
	}
	return all
}
