package rfc3986

import (
	"github.com/urlspec/urlspec/reference/internal/percent"
)

// Encode percent-encodes every octet of data but the unreserved characters, so that the result is
// plain data in any component that allows percent-encoding.
//
// https://www.rfc-editor.org/rfc/rfc3986#section-2.1
func Encode(data string) string {
	return string(percent.AppendEncoded(make([]byte, 0, scratchSize), data, &unreservedBytes))
}

// Decode returns the octets that a component stands for, which need not be UTF-8. Split a URI
// first and decode each piece once (§2.4). A "+" stays as it is. A "%" without two hex digits
// gets a [*SyntaxError].
func Decode(component string) (string, error) {
	octets, rest := percent.AppendDecodedPrefix(make([]byte, 0, scratchSize), component)
	if rest != "" {
		return "", &SyntaxError{Input: component, Offset: len(component) - len(rest), Rule: "pct-encoded"}
	}
	return string(octets), nil
}
