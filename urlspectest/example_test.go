package urlspectest_test

import (
	"errors"
	"testing"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/reference/whatwg"
	"github.com/urlspec/urlspec/urlspectest"
)

// parser stands for yours. It shows only the href, and declines a base and an encoding.
var parser = conformance.Bindings{
	Name:   "myparser",
	Fields: map[string][]string{"url.parse": {"href"}},
	Ops: map[string]conformance.Func{
		"url.parse": func(input conformance.Fields) (conformance.Fields, error) {
			if input.Has("base") || input.Has("encoding") {
				return nil, errors.ErrUnsupported
			}
			u, err := whatwg.Parse(input.String("url"))
			return conformance.Fields{"href": u.Href()}, err
		},
	},
}

func TestVectors(t *testing.T) {
	urlspectest.Vectors(t, parser, urlspectest.Options{})
}

func ExampleVectors() {
	// In a file of your own: func TestConformance(t *testing.T)
	_ = func(t *testing.T) {
		urlspectest.Vectors(t, parser, urlspectest.Options{KnownFailures: "testdata/known-failures.json"})
	}
}

func ExampleFeatures() {
	// In a file of your own: func TestConformance(t *testing.T)
	_ = func(t *testing.T) {
		urlspectest.Features(t, parser, urlspectest.Options{
			Features:    []string{"testdata/features"},
			Filter:      urlspectest.Filter{Standards: []string{"url"}},
			GodogFormat: "progress,cucumber:cucumber.json",
		})
	}
}
