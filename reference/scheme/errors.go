package scheme

import "fmt"

// A Cause is a kind of fault. Test for one with [errors.Is].
type Cause string

// The causes.
const (
	ErrWrongScheme Cause = "belongs to another parser"
	ErrMissing     Cause = "is missing"
	ErrForbidden   Cause = "is not allowed in this scheme"
	ErrCharacter   Cause = "has a character that is not allowed there"
	ErrValue       Cause = "is not one of the allowed values"
	ErrLength      Cause = "has the wrong length"
	ErrEncoding    Cause = "is not percent-encoded UTF-8"
)

func (c Cause) Error() string { return string(c) }

// An Error says which part of a URI breaks a rule of its scheme, and where.
type Error struct {
	Part   string // such as "host", "typecode" or "NID"
	Offset int    // in bytes: of the fault, or of where a missing part belongs
	Cause  Cause
	Want   string // what the scheme takes there; may be empty
}

// Error quotes nothing of the input, which may be long or hold a password.
func (e *Error) Error() string {
	message := fmt.Sprintf("scheme: at byte %d, the %s %s", e.Offset, e.Part, e.Cause)
	if e.Want != "" {
		message += ": want " + e.Want
	}
	return message
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Cause }
