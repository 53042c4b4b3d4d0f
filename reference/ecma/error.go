package ecma

import "strconv"

// A Cause says why JavaScript throws a URIError. It is an error itself, so
// errors.Is(err, ecma.ErrInvalidUTF8) tests for one.
type Cause string

// The causes of a [URIError].
const (
	// ErrLoneSurrogate is the encoders' only failure: UTF-8 has no form for a surrogate.
	ErrLoneSurrogate Cause = "lone surrogate"
	// ErrMalformedEscape is a "%" that two hex digits do not follow.
	ErrMalformedEscape Cause = "malformed escape"
	// ErrInvalidUTF8 is a run of escapes that is not the UTF-8 form of a code
	// point: cut short, overlong, a surrogate, above U+10FFFF or with no lead byte.
	ErrInvalidUTF8 Cause = "invalid UTF-8 in escapes"
)

func (c Cause) Error() string { return string(c) }

// A URIError is returned wherever JavaScript throws one.
type URIError struct {
	Cause Cause
	// Index is where the fault starts in the argument, in code units.
	Index int
	// Offset is the same place in bytes. If the argument was ill-formed UTF-8
	// other than by lone surrogates, it refers to the repaired text.
	Offset int
}

func newURIError(cause Cause, before string) *URIError {
	return &URIError{Cause: cause, Index: Length(before), Offset: len(before)}
}

func (e *URIError) Error() string {
	return "URIError: " + string(e.Cause) + " at index " + strconv.Itoa(e.Index)
}

// Unwrap returns the cause.
func (e *URIError) Unwrap() error { return e.Cause }
