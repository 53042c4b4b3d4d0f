package whatwg

import (
	"slices"
	"strings"
	"unicode/utf8"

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

// read gives the parser its input: s as scalar values, without tabs and newlines.
func (p *parser) read(s string) {
	p.input = s
	if first := untouchedBytes.Skip(s, 0); first < len(s) {
		p.clean(first)
	}
}

// clean is the part of read that only unusual input needs. The input before first is untouched.
func (p *parser) clean(first int) {
	s := p.input
	if !utf8.ValidString(s[first:]) {
		s = wtf8.ToWellFormed(s)
	}
	nonASCII, removable := 0, 0
	for _, c := range []byte(s[first:]) {
		nonASCII += int(c / utf8.RuneSelf)
		if isTabOrNewline(c) {
			removable++
		}
	}
	if removable > 0 {
		s = asString(slices.DeleteFunc([]byte(s), isTabOrNewline))
	}
	p.input = s
	p.spare += nonASCII * (len("%XX") - 1)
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
