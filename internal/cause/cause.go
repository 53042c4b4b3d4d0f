// Package cause shrinks the inputs on which something goes wrong, and sorts them by what does.
//
// There are two levels. A [Cause] is a kind of wrong answer, read from a minimal input: its
// operation, its setter and its symptom. It is coarse, so that a report is short. A [Form] is one
// way to bring a cause about: the classes of characters that each component of a minimal input
// needs. It is fine, and only forms are ever known, so that a new fault cannot hide in an old cause.
package cause

import (
	"context"

	"github.com/urlspec/urlspec/conformance"
)

// An Observation is what came of one input. E is whatever the caller needs to report it.
type Observation[E any] struct {
	// Symptom is empty if nothing is wrong. Shrinking keeps it the same.
	Symptom string
	// Telling says that the symptom names a cause by itself.
	Telling bool
	// Detail refines the symptom of a minimal input. With neither, its odd components do.
	Detail string
	// Remark ends the title of a minimal input's cause.
	Remark string
	// Costly says that the input is not to be asked again, and so is not shrunk.
	Costly bool
	// Grave says that it is reported even if the run ends before it is shrunk.
	Grave    bool
	Evidence E
}

// An Observer asks about inputs. With an error it returns the observations made until then.
type Observer[E any] func(context.Context, []conformance.Request) ([]Observation[E], error)

// A Sighting is an input with a symptom.
type Sighting[E any] struct {
	conformance.Request
	Observation[E]
}

// A Cause is the forms that show the same kind of wrong answer.
type Cause[E any] struct {
	// Subject is the operation, with the setter or method if it has one.
	Subject string
	Title   string
	// Count is how many inputs led to it, whatever their form.
	Count int
	// Forms has the plainest first.
	Forms []*Form[E]

	forms map[string]*Form[E]
}

// A Form is the minimal inputs of a cause that need the same ingredients.
type Form[E any] struct {
	// Minimal is the plainest of them, and First the first input that led to one.
	Minimal, First Sighting[E]
	Count          int
	Known          bool

	ingredients string
	cost        int
}

// Sightings pairs the observations that have a symptom with their requests.
func Sightings[E any](requests []conformance.Request, observations []Observation[E]) (sightings []Sighting[E]) {
	for i, observation := range observations {
		if observation.Symptom != "" {
			sightings = append(sightings, Sighting[E]{requests[i], observation})
		}
	}
	return sightings
}
