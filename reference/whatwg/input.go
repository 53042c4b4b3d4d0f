package whatwg

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/urlspec/urlspec/reference/internal/byteclass"
	"github.com/urlspec/urlspec/reference/internal/percent"
	"github.com/urlspec/urlspec/reference/internal/wtf8"
)

var (
	unremovedBytes = byteclass.AllBut(tabOrNewline)
	// untouchedBytes need neither removal nor a check of their encoding.
	untouchedBytes = asciiBytes.Without(tabOrNewline)
)

// trimmedSpan returns the bounds of s without leading and trailing C0 controls and spaces.
func trimmedSpan(s string) (start, end int) {
	end = len(s)
	for start < end && s[start] <= ' ' {
		start++
	}
	for start < end && s[end-1] <= ' ' {
		end--
	}
	return start, end
}

// cleaned returns s as scalar values, without tabs and newlines. It is known to be so before from.
func cleaned(s string, from int) string {
	if untouchedBytes.Skip(s, from) == len(s) {
		return s
	}
	return withoutTabsOrNewlines(wtf8.ToWellFormed(s))
}

func withoutTabsOrNewlines(s string) string {
	end := unremovedBytes.Skip(s, 0)
	if end == len(s) {
		return s
	}
	kept := append(make([]byte, 0, len(s)), s[:end]...)
	for end < len(s) {
		start := end + 1
		end = unremovedBytes.Skip(s, start)
		kept = append(kept, s[start:end]...)
	}
	return percent.AsString(kept)
}

// inputErrors returns the validation errors of trimming input and removing its tabs and newlines.
// It adds one for ill-formed UTF-8, which is no URL unit though the U+FFFD that the parser reads is.
func inputErrors(input string) []ValidationError {
	var errs []ValidationError
	start, end := trimmedSpan(input)
	if start > 0 {
		errs = append(errs, ValidationError{InvalidURLUnit, 0})
	} else if end < len(input) {
		errs = append(errs, ValidationError{InvalidURLUnit, end})
	}
	if i := strings.IndexAny(input[start:end], tabOrNewline); i >= 0 {
		errs = append(errs, ValidationError{InvalidURLUnit, start + i})
	}
	for i, r := range input {
		if r == utf8.RuneError && !strings.HasPrefix(input[i:], string(utf8.RuneError)) {
			return append(errs, ValidationError{InvalidURLUnit, i})
		}
	}
	return errs
}

// A source is the caller's text, of which the parser read text[start:end].
type source struct {
	text       string
	start, end int
	keepsTabs  bool
}

func trimmedSource(text string) source {
	start, end := trimmedSpan(text)
	return source{text: text, start: start, end: end}
}

// restoreOffsets turns offsets into what the parser read into offsets into the caller's text.
func (s source) restoreOffsets(offsets ...*int) {
	slices.SortFunc(offsets, func(a, b *int) int { return *a - *b })
	at, read := s.start, 0
	for _, offset := range offsets {
		for at < s.end {
			r, size := wtf8.DecodeRune(s.text[at:s.end])
			if s.keepsTabs || unremovedBytes.Has(s.text[at]) {
				if read >= *offset {
					break
				}
				read += len(string(r))
			}
			at += size
		}
		*offset = at
	}
}
