package check

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/report"
	"github.com/urlspec/urlspec/internal/terminal"
)

// Two patterns stand for the thousands of cases that a handshake can rule out.
const (
	wholeOperation = "/*"
	loneSurrogates = "*/utf16"
)

// ErrNoKnownFailures says that the known-failures file does not exist yet.
var ErrNoKnownFailures = errors.New("there is no known-failures file")

func (j Job) readKnown() (*knownFailures, error) {
	if j.KnownFailures == "" {
		return nil, nil
	}
	known, err := readKnownFile(j.KnownFailures)
	switch missing := errors.Is(err, fs.ErrNotExist); {
	case missing && j.Update:
		return &knownFailures{entries: map[string]entry{}}, nil
	case missing:
		return nil, fmt.Errorf("%w at %s", ErrNoKnownFailures, j.KnownFailures)
	}
	return known, err
}

// applyKnown compares the outcomes with the file, after rewriting it if the job says so.
func (j Job) applyKnown(known *knownFailures, outcomes []outcome, r *report.Report, complete bool) error {
	unknown := known.unknownKeys(j.Suite.Cases)
	switch {
	case j.Update && !complete:
		r.Notes = append(r.Notes, j.KnownFailures+" is left as it was, because the run stopped early")
	case j.Update:
		updated := known.updated(outcomes, &r.Implementation, unknown)
		if err := updated.write(j.KnownFailures); err != nil {
			return err
		}
		r.Notes = append(r.Notes, fmt.Sprintf("wrote %s: %s added, %s removed", j.KnownFailures,
			terminal.Count(updated.countNotIn(known), "id"), terminal.Number(known.countNotIn(updated))))
		known, unknown = updated, nil
	}
	r.KnownFailures = known.compare(outcomes, &r.Implementation)
	r.KnownFailures.File = j.KnownFailures
	for _, key := range unknown {
		r.KnownFailures.Unknown = append(r.KnownFailures.Unknown, known.entries[key].id)
	}
	return nil
}

// unknownKeys returns the entries that name nothing in the whole suite, whatever the filter.
func (k *knownFailures) unknownKeys(suite []conformance.Case) []string {
	unknown := maps.Clone(k.entries)
	delete(unknown, loneSurrogates)
	for _, op := range conformance.Operations() {
		delete(unknown, keyOf(op.Name+wholeOperation))
	}
	for i := range suite {
		delete(unknown, keyOf(suite[i].ID))
	}
	return slices.Sorted(maps.Keys(unknown))
}

// covering returns the entries that name a case, by its id or by a pattern.
func (k *knownFailures) covering(c *conformance.Case) []entry {
	var found []entry
	for _, id := range []string{c.ID, c.Op + wholeOperation, loneSurrogates} {
		if e, listed := k.entries[keyOf(id)]; listed && (id != loneSurrogates || c.NeedsUTF16()) {
			found = append(found, e)
		}
	}
	return found
}

// entryFor returns what the file should say of a failed or unsupported case.
func entryFor(o *outcome, h *conformance.Handshake) entry {
	switch {
	case o.status == conformance.Failed:
		return entry{id: o.ID, status: o.status, about: terminal.Escape(o.Feature + ": " + ruleOf(o.Case))}
	case !slices.Contains(h.Ops, o.Op):
		return entry{id: o.Op + wholeOperation, status: o.status, about: "operations that are not offered"}
	case !h.UTF16 && o.NeedsUTF16():
		return entry{id: loneSurrogates, status: o.status, about: o.reason}
	}
	return entry{id: o.ID, status: o.status, about: terminal.Clip(terminal.Escape(o.reason), 100)}
}

// compare marks the known failures and lists the other differences. Cases that were not run
// are not compared, nor are optional ones, which cannot change a verdict.
func (k *knownFailures) compare(outcomes []outcome, h *conformance.Handshake) *report.Known {
	var known report.Known
	for i := range outcomes {
		o := &outcomes[i]
		if o.status == "" || !o.required() {
			continue
		}
		listed := false
		for _, e := range k.covering(o.Case) {
			switch {
			case e.status == o.status:
				listed = true
			case e.status == conformance.Unsupported:
				known.NowSupported = append(known.NowSupported, e.id)
			case o.status == conformance.Passed:
				known.NowPassing = append(known.NowPassing, e.id)
			}
		}
		if o.failure != nil {
			o.failure.Known = listed
		} else if o.status == conformance.Unsupported && !listed {
			known.NowUnsupported = append(known.NowUnsupported, entryFor(o, h).id)
		}
	}
	for _, ids := range []*[]string{&known.NowPassing, &known.NowSupported, &known.NowUnsupported} {
		slices.Sort(*ids)
		*ids = slices.Compact(*ids)
	}
	return &known
}

// updated returns the file that matches the outcomes. Entries for cases outside the run stay.
func (k *knownFailures) updated(outcomes []outcome, h *conformance.Handshake, unknown []string) *knownFailures {
	next := &knownFailures{k.comment, maps.Clone(k.entries)}
	for _, key := range unknown {
		delete(next.entries, key)
	}
	current := map[string]entry{}
	for i := range outcomes {
		o := &outcomes[i]
		for _, old := range k.covering(o.Case) {
			// A pattern also speaks for cases outside the run, so only a judged case disproves it.
			if !strings.Contains(old.id, "*") || o.status != conformance.Unsupported {
				delete(next.entries, keyOf(old.id))
			}
		}
		if o.status != conformance.Passed && o.required() {
			e := entryFor(o, h)
			e.reason = k.entries[keyOf(e.id)].reason
			current[keyOf(e.id)] = e
		}
	}
	maps.Copy(next.entries, current)
	return next
}

func (k *knownFailures) countNotIn(other *knownFailures) (n int) {
	for key, e := range k.entries {
		if other.entries[key].status != e.status {
			n++
		}
	}
	return n
}
