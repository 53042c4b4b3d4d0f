package main

import (
	"errors"
	"fmt"
	"slices"
)

// verify returns every way in which the runs contradict the notes.
func (n notes) verify(all runs) error {
	var errs []error
	for _, r := range all {
		if failed := r.wpt.Summary.Failed; failed != r.WPT.Failures {
			errs = append(errs, fmt.Errorf("%s fails %d cases of WPT's data, but the notes account for %d: "+
				"read them with -reports, and drop each fault that has the same cause", r.Name, failed, r.WPT.Failures))
		}
		for _, f := range n.Faults {
			if !slices.Contains(f.Parsers, r.Name) {
				continue
			}
			if objection := r.objection(f.Vector); objection != "" {
				errs = append(errs, fmt.Errorf("%s %s %s, listed for: %s", r.Name, objection, f.Vector, f.Cause))
			}
		}
	}
	return errors.Join(errs...)
}

// objection says why a vector shows no fault that WPT misses, or returns "".
func (r run) objection(id string) string {
	failure, failed := r.failures[id]
	_, failedInWPT := r.wptFailures[id]
	switch {
	case !failed:
		return "does not fail"
	case failure.Optional:
		return "is excused from the optional"
	case failure.RightBefore != "":
		return "is only behind the standard in"
	case failedInWPT:
		return "also fails WPT's copy of"
	}
	return ""
}
