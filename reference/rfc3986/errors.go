package rfc3986

import (
	"errors"
	"fmt"
	"unicode/utf8"
)

// ErrRelativeBase is returned by [URI.Resolve] for a base without a scheme.
var ErrRelativeBase = errors.New("rfc3986: the base has no scheme")

// A SyntaxError says where text stops matching the grammar.
type SyntaxError struct {
	Input  string
	Offset int    // in bytes; len(Input) if the text ends too soon
	Rule   string // the rule that failed there, named as in RFC 3986 Appendix A
}

// Error quotes only the character at fault, because the input may be long or hold a password.
func (e *SyntaxError) Error() string {
	found := "end of input"
	if _, size := utf8.DecodeRuneInString(e.Input[e.Offset:]); size > 0 {
		found = fmt.Sprintf("%+q", e.Input[e.Offset:e.Offset+size])
	}
	return fmt.Sprintf("rfc3986: invalid %s: %s at byte %d", e.Rule, found, e.Offset)
}
