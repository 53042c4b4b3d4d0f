package cause

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/conformance"
)

// maxForms bounds the memory of a cause. Known forms do not count, so they crowd out no new one.
const maxForms = 200

// A Sorter gathers causes. The same sightings in the same order give the same causes.
type Sorter[E any] struct {
	observe  Observer[E]
	shrinker *shrinker
	causes   map[[2]string]*Cause[E]
	unknown  map[*Cause[E]]int
	// placed remembers where each minimal input belongs.
	placed map[key]place[E]
	// sequels gives the place of the crashes that follow from a form.
	sequels  map[*Form[E]]place[E]
	learning bool
}

type place[E any] struct {
	cause *Cause[E]
	form  *Form[E]
}

// NewSorter returns a sorter that shrinks by asking observe.
func NewSorter[E any](observe Observer[E]) *Sorter[E] {
	return &Sorter[E]{
		observe: observe, shrinker: newShrinker(),
		causes: map[[2]string]*Cause[E]{}, unknown: map[*Cause[E]]int{},
		placed: map[key]place[E]{}, sequels: map[*Form[E]]place[E]{},
	}
}

// Learn marks the forms of the sightings as known, and counts nothing. Call it before [Sorter.Add].
func (s *Sorter[E]) Learn(ctx context.Context, sightings []Sighting[E]) error {
	s.learning = true
	defer func() { s.learning = false }()
	return s.Add(ctx, sightings)
}

// Add shrinks and counts the sightings. After an error only the grave ones are sure to be counted.
func (s *Sorter[E]) Add(ctx context.Context, sightings []Sighting[E]) error {
	places, err := s.sort(ctx, sightings, false)
	for i, p := range places {
		s.count(p, sightings[i])
		if !sightings[i].Grave || p.form == nil || p.form.Minimal.Grave {
			continue
		}
		// A crash that follows from a milder fault is a finding of its own. Each crash costs a
		// restart, so only the first from each such fault is shrunk as a crash.
		if _, seen := s.sequels[p.form]; !seen {
			sequel, sequelErr := s.sort(ctx, sightings[i:i+1], true)
			s.sequels[p.form], err = sequel[0], cmp.Or(err, sequelErr)
		}
		s.count(s.sequels[p.form], sightings[i])
	}
	return err
}

func (s *Sorter[E]) count(p place[E], sighting Sighting[E]) {
	if p.form == nil || s.learning {
		return
	}
	p.cause.Count++
	if p.form.Count++; p.form.Count == 1 {
		p.form.First = sighting
	}
}

func (s *Sorter[E]) sort(ctx context.Context, sightings []Sighting[E], strict bool) ([]place[E], error) {
	if len(s.placed) > remembered/10 {
		clear(s.placed)
	}
	minimal, err := s.minimize(ctx, sightings, strict)
	places := make([]place[E], len(sightings))
	for i, sighting := range minimal {
		id := s.shrinker.keyOf(sighting.Request)
		if _, placed := s.placed[id]; !placed && (err == nil || sighting.Grave) {
			sighting.Costly = sighting.Costly || err != nil
			s.placed[id] = s.place(sighting)
		}
		places[i] = s.placed[id]
	}
	return places, err
}

// minimize returns the minimal sighting for each. It has no observation if it is already placed.
func (s *Sorter[E]) minimize(ctx context.Context, sightings []Sighting[E], strict bool) ([]Sighting[E], error) {
	var starts []state
	var indexes []int
	for i, sighting := range sightings {
		if !sighting.Costly {
			starts, indexes = append(starts, state{sighting.Request, sighting.Symptom, strict}), append(indexes, i)
		}
	}
	ends, err := s.shrinker.shrink(ctx, starts, s.symptoms)
	// The searches kept only symptoms, so each new minimal input is asked once more.
	var fresh []conformance.Request
	turn := map[key]int{}
	for _, end := range ends {
		id := s.shrinker.keyOf(end.best)
		_, placed := s.placed[id]
		if _, listed := turn[id]; !placed && !listed {
			turn[id], fresh = len(fresh), append(fresh, end.best)
		}
	}
	var observations []Observation[E]
	if err == nil {
		observations, err = s.observe(ctx, fresh)
	}
	minimal := slices.Clone(sightings)
	for i, end := range ends {
		// An input that did not fail again leaves its sighting as it was.
		if n, isFresh := turn[s.shrinker.keyOf(end.best)]; !isFresh {
			minimal[indexes[i]] = Sighting[E]{Request: end.best}
		} else if n < len(observations) && observations[n].Symptom != "" {
			minimal[indexes[i]] = Sighting[E]{end.best, observations[n]}
		}
	}
	return minimal, err
}

func (s *Sorter[E]) symptoms(ctx context.Context, requests []conformance.Request) ([]string, error) {
	observations, err := s.observe(ctx, requests)
	symptoms := make([]string, len(observations))
	for i, observation := range observations {
		symptoms[i] = observation.Symptom
	}
	return symptoms, err
}

func (s *Sorter[E]) place(sighting Sighting[E]) place[E] {
	a := dissect(sighting.Request)
	subject, title := strings.TrimSpace(sighting.Op+" "+a.action), sighting.Symptom
	if sighting.Detail != "" {
		title += ": " + sighting.Detail
	} else if len(a.places) > 0 && !sighting.Telling && !sighting.Costly {
		title += ", depending on the " + strings.Join(a.places, " and ")
	}
	if sighting.Remark != "" {
		title += "; " + sighting.Remark
	}
	c := s.causes[[2]string{subject, title}]
	if c == nil {
		c = &Cause[E]{Subject: subject, Title: title, forms: map[string]*Form[E]{}}
		s.causes[[2]string{subject, title}] = c
	}
	found := &Form[E]{Minimal: sighting, Known: s.learning, ingredients: strings.Join(a.ingredients, "; "), cost: cost(sighting.Request)}
	switch form := c.forms[found.ingredients]; {
	case form != nil:
		if found.cost < form.cost {
			form.Minimal, form.cost = sighting, found.cost
		}
		return place[E]{c, form}
	case s.learning:
		c.forms[found.ingredients] = found
	case s.unknown[c] < maxForms:
		c.forms[found.ingredients] = found
		s.unknown[c]++
	}
	return place[E]{c, found}
}

// Causes returns the causes so far, the most frequent first.
func (s *Sorter[E]) Causes() []*Cause[E] {
	for _, c := range s.causes {
		c.Forms = slices.SortedFunc(maps.Values(c.forms), func(a, b *Form[E]) int {
			return cmp.Or(a.cost-b.cost, strings.Compare(a.ingredients, b.ingredients))
		})
	}
	return slices.SortedFunc(maps.Values(s.causes), func(a, b *Cause[E]) int {
		return cmp.Or(b.Count-a.Count, strings.Compare(a.Subject, b.Subject), strings.Compare(a.Title, b.Title))
	})
}
