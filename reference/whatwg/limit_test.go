package whatwg

import (
	"errors"
	"testing"

	"github.com/urlspec/urlspec/reference/internal/percent"
)

func TestMaxLength(t *testing.T) {
	// Nothing reads these pages, so they take no memory.
	huge := percent.AsString(make([]byte, MaxLength+1))
	var u URL
	_, parseErr := Parse(huge)
	_, reportErr := Options{Report: new(Report)}.Parse(huge)
	for _, err := range []error{parseErr, reportErr, u.store(huge, u.offsets)} {
		if !errors.Is(err, ErrLimit) {
			t.Errorf("got %v, want a limit", err)
		}
	}
	if err := u.store(huge[1:], u.offsets); err != nil {
		t.Errorf("a URL of MaxLength bytes: %v", err)
	}
}
