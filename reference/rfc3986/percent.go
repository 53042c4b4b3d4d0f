package rfc3986

import (
	"strings"

	"github.com/urlspec/urlspec/reference/internal/percent"
)

// Encode percent-encodes every octet of data but the unreserved characters, so that the result is
// plain data in any component that allows percent-encoding.
//
// https://www.rfc-editor.org/rfc/rfc3986#section-2.1
func Encode(data string) string {
	return string(percent.AppendEncoded(make([]byte, 0, scratchSize), data, unreservedBytes))
}

// Decode returns the octets that a component stands for, which need not be UTF-8. Split a URI
// first and decode each piece once (§2.4). A "+" stays as it is. A "%" without two hex digits
// gets a [*SyntaxError].
func Decode(component string) (string, error) {
	for i := 0; ; i++ {
		next := strings.IndexByte(component[i:], '%')
		if next < 0 {
			return string(percent.AppendDecoded(make([]byte, 0, scratchSize), component)), nil
		}
		i += next
		if _, ok := percent.ByteAt(component, i); !ok {
			return "", &SyntaxError{Input: component, Offset: i, Rule: "pct-encoded"}
		}
	}
}
