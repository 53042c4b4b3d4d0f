// Package cases finds the case that an id names, and the words of its rule. It is apart from
// package explain because it needs the vectors and the features.
package cases

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/features"
	"github.com/urlspec/urlspec/internal/check"
	"github.com/urlspec/urlspec/internal/explain"
	"github.com/urlspec/urlspec/steps"
)

var idForm = regexp.MustCompile(`^([\w.]+)/[[:xdigit:]]+$`)

// IsID reports whether text is the name of an operation, a slash and hex digits.
func IsID(text string) bool {
	match := idForm.FindStringSubmatch(text)
	if match == nil {
		return false
	}
	_, err := conformance.Lookup(match[1])
	return err == nil
}

// A Source says where cases come from, as in [check.Load].
type Source struct {
	Vectors  string
	Features []string
}

// Explain explains the case with the given id.
func (s Source) Explain(id string, withSteps bool) (*explain.Explanation, error) {
	suite, err := check.Load(s.Vectors, s.Features...)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(suite.Cases, func(c conformance.Case) bool { return strings.EqualFold(c.ID, id) })
	if i < 0 {
		return nil, fmt.Errorf("there is no case %s; if it is one of your own, add --features or --vectors", id)
	}
	own, err := check.ReadFeatures(s.Features...)
	if err != nil {
		return nil, err
	}
	c := suite.Cases[i]
	return explain.OfCase(c, ruleText(c, own, features.FS), withSteps), nil
}

// ruleText returns the description of the case's rule in the first source that has its feature.
// Vectors of a user's own may come with none.
func ruleText(c conformance.Case, sources ...fs.FS) []string {
	for _, source := range sources {
		documents, err := steps.Suite{FS: source, Paths: []string{c.Feature}}.Documents()
		if err != nil {
			continue
		}
		for _, child := range documents[0].Children {
			if child.Rule != nil && child.Rule.Name == c.Rule {
				paragraphs, _ := steps.Prose(child.Rule.Description)
				return paragraphs
			}
		}
	}
	return nil
}
