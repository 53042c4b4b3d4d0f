package check

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/conformance"
)

// A Filter selects the cases that match some value of each list that is not empty.
// Letter case does not matter.
type Filter struct {
	// Standards are names such as "url".
	Standards []string
	// Paths are folders or feature files, such as "url/ports.feature" or "url/ports".
	Paths []string
	// Ops are operations. A final * matches any ending, as in "js.*".
	Ops []string
	// Tags are written with or without @. A final * matches any ending, as in "revision-*".
	Tags []string
	// SkipTags leaves out the cases that have any of these tags.
	SkipTags []string
	// Rules are given by title, by anchor, or by the id of any of their cases.
	Rules []string
	IDs   []string
}

// NamesCases reports whether the filter picks single rules or cases, which are wanted in full detail.
func (f Filter) NamesCases() bool { return len(f.Rules)+len(f.IDs) > 0 }

type matcher func(*conformance.Case) bool

// A criterion is one list of a filter.
type criterion struct {
	what    string
	values  []string
	compile func(value string) matcher
	exclude bool
}

// Select returns the matching cases. A value that matches no case at all is an error, since a
// misspelling would otherwise narrow the run in silence.
func (f Filter) Select(cases []conformance.Case) ([]*conformance.Case, error) {
	all := make([]*conformance.Case, len(cases))
	for i := range cases {
		all[i] = &cases[i]
	}
	selected := slices.Clone(all)
	for _, c := range []criterion{
		{what: "standard", values: f.Standards, compile: byStandard},
		{what: "path", values: f.Paths, compile: byPath},
		{what: "operation", values: f.Ops, compile: byOp},
		{what: "tag", values: f.Tags, compile: byTag},
		{what: "tag", values: f.SkipTags, compile: byTag, exclude: true},
		{what: "rule", values: f.Rules, compile: func(value string) matcher { return byRule(value, all) }},
		{what: "id", values: f.IDs, compile: byID},
	} {
		var err error
		if selected, err = c.narrow(selected, all); err != nil {
			return nil, err
		}
	}
	if len(selected) == 0 {
		return nil, errors.New("no case matches all the filters together")
	}
	return selected, nil
}

func (c criterion) narrow(selected, all []*conformance.Case) ([]*conformance.Case, error) {
	if len(c.values) == 0 {
		return selected, nil
	}
	matchers := make([]matcher, len(c.values))
	for i, value := range c.values {
		if matchers[i] = c.compile(strings.TrimSpace(value)); !slices.ContainsFunc(all, matchers[i]) {
			return nil, fmt.Errorf("no case has the %s %q%s", c.what, value, choices(c.what, all))
		}
	}
	return slices.DeleteFunc(selected, func(candidate *conformance.Case) bool {
		return slices.ContainsFunc(matchers, func(matches matcher) bool { return matches(candidate) }) == c.exclude
	}), nil
}

// choices lists the values that exist, for the filters that have few enough.
func choices(what string, cases []*conformance.Case) string {
	var values []string
	for _, c := range cases {
		values = append(values, map[string][]string{
			"standard": {c.Standard()}, "path": {c.Feature}, "operation": {c.Op}, "tag": c.Tags,
		}[what]...)
	}
	if slices.Sort(values); values == nil {
		return ""
	}
	return "; there are " + strings.Join(slices.Compact(values), ", ")
}

func byStandard(name string) matcher {
	return func(c *conformance.Case) bool { return strings.EqualFold(c.Standard(), name) }
}

func byID(id string) matcher {
	return func(c *conformance.Case) bool { return strings.EqualFold(c.ID, id) }
}

func byOp(pattern string) matcher {
	return func(c *conformance.Case) bool { return matches(pattern, c.Op) }
}

func byTag(pattern string) matcher {
	pattern = strings.TrimPrefix(pattern, "@")
	return func(c *conformance.Case) bool {
		return slices.ContainsFunc(c.Tags, func(tag string) bool { return matches(pattern, tag) })
	}
}

func matches(pattern, name string) bool {
	if prefix, open := strings.CutSuffix(pattern, "*"); open {
		return strings.EqualFold(prefix, name[:min(len(name), len(prefix))])
	}
	return strings.EqualFold(pattern, name)
}

// byPath also takes the paths that a shell completes in a clone, such as "vectors/url/ports.json".
func byPath(written string) matcher {
	topic := func(name string) string {
		name = strings.ToLower(name)
		for _, suffix := range []string{".feature", ".json", ".utf16"} {
			name = strings.TrimSuffix(name, suffix)
		}
		return name + "/"
	}
	_, written = locate(written)
	wanted := topic(written)
	inClone := strings.TrimPrefix(strings.TrimPrefix(wanted, "features/"), "vectors/")
	return func(c *conformance.Case) bool {
		name := topic(c.Feature)
		return strings.HasPrefix(name, wanted) || inClone != "" && strings.HasPrefix(name, inClone)
	}
}

func byRule(value string, all []*conformance.Case) matcher {
	if i := slices.IndexFunc(all, byID(value)); i >= 0 {
		return func(c *conformance.Case) bool { return c.Feature == all[i].Feature && ruleOf(c) == ruleOf(all[i]) }
	}
	anchor := conformance.Anchor(value)
	return func(c *conformance.Case) bool { return conformance.Anchor(ruleOf(c)) == anchor }
}
