package whatwg

import (
	"errors"
	"fmt"
	"strconv"
)

// MaxLength is the most bytes that the parser's input or a serialized URL may have.
const MaxLength = 1 << 30

var errTooLong = fmt.Errorf("%w: it is longer than 1 GiB", ErrLimit)

var (
	// ErrLimit marks input that this library refuses to process, though the standard may accept it.
	// The limits are [MaxLength] and that of [idna.ErrLimit], which the error then wraps as well.
	ErrLimit = errors.New("whatwg: input is past a limit of this library")

	// ErrIgnored is what a setter returns when the standard has it leave the URL as it is, without
	// naming a validation error.
	ErrIgnored = errors.New("whatwg: the URL cannot take this change")
)

// A ValidationError is a place where input departs from valid input. Most do not stop the parser.
//
// https://url.spec.whatwg.org/#validation-error
type ValidationError struct {
	Type ErrorType
	// Offset counts the bytes before the place, in the input as the caller gave it. An error about a
	// host that had to be percent-decoded or mapped to ASCII is at the start of the host.
	Offset int
}

// String gives the name, the place and the description.
func (e ValidationError) String() string {
	return fmt.Sprintf("%s at byte %d: %s", e.Type.String(), e.Offset, e.Type.Description())
}

// A ParseError is the standard's failure. It unwraps to its [ErrorType], so that
// errors.Is(err, whatwg.PortOutOfRange) works.
type ParseError struct {
	Input string
	ValidationError
}

// Error quotes no more than the start of a long input.
func (e *ParseError) Error() string {
	const longest = 200
	quoted := strconv.Quote(e.Input[:min(len(e.Input), longest)])
	if len(e.Input) > longest {
		quoted += "..."
	}
	return "whatwg: cannot parse " + quoted + ": " + e.String()
}

// Unwrap returns the cause.
func (e *ParseError) Unwrap() error { return e.Type }
