package whatwg

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/urlspec/urlspec/reference/internal/percent"
	"github.com/urlspec/urlspec/reference/internal/wtf8"
)

// untouchedBytes need neither removal nor a check of their encoding.
var untouchedBytes = asciiBytes.Without(tabOrNewline)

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

// clean makes the input scalar values, without tabs and newlines. Before first it is so already.
func (p *parser) clean(first int) {
	if !utf8.ValidString(p.input[first:]) {
		p.input = wtf8.ToWellFormed(p.input)
	}
	nonASCII := asciiBytes.CountOutside(p.input[first:])
	p.spare += nonASCII * (len("%XX") - 1)
	if untouchedBytes.CountOutside(p.input[first:]) > nonASCII {
		p.input = withoutTabsOrNewlines(p.input)
	}
}

func withoutTabsOrNewlines(s string) string {
	kept := make([]byte, 0, len(s))
	for s != "" {
		run := untouchedBytes.Skip(s, 0)
		for run < len(s) && !isTabOrNewline(s[run]) {
			run++
		}
		kept, s = append(kept, s[:run]...), s[min(run+1, len(s)):]
	}
	return percent.AsString(kept)
}

func isTabOrNewline(c byte) bool { return c == '\t' || c == '\n' || c == '\r' }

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
			if s.keepsTabs || !isTabOrNewline(s.text[at]) {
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
