package idna

import (
	"errors"
	"fmt"
)

// MaxLabelLength is the most code points that a label may have after mapping. The DNS allows 63,
// and UTS #46 any number; the bound keeps Punycode, which is quadratic in a label, from making the
// cost of a domain quadratic. The number of labels is not limited.
const MaxLabelLength = 4096

// ErrLimit reports a label longer than [MaxLabelLength]. It is no verdict on the domain, which
// may be valid. With VerifyDNSLength such a label is certainly invalid, and breaks [LabelLength].
var ErrLimit = errors.New("idna: a label exceeds this implementation's limit of 4096 code points")

// An Error reports a rule that a domain breaks. Of several, it is the first in the order of the
// labels, except that [Bidi] comes after all others.
type Error struct {
	Rule  Rule
	Label string // as the input spells it
}

func (e *Error) Error() string { return fmt.Sprintf("idna: label %.80q %s", e.Label, e.Rule) }

// A Rule is a requirement of UTS #46. Its value says how a label breaks it.
type Rule string

// The rules, with the status codes that Unicode's IdnaTestV2.txt gives them.
const (
	Punycode      Rule = `starts with "xn--" but is not the Punycode of non-ASCII text`   // P4
	Normalized    Rule = "decodes to text that is not in NFC"                             // V1
	Hyphens34     Rule = "has hyphens in its third and fourth places"                     // V2
	HyphenAtEdge  Rule = "starts or ends with a hyphen"                                   // V3
	DoubleEncoded Rule = `decodes to text that starts with "xn--"`                        // V4
	LeadingMark   Rule = "starts with a combining mark"                                   // V6
	Disallowed    Rule = "has a code point that is not allowed"                           // V7
	STD3          Rule = "has ASCII other than letters, digits and hyphens"               // U1
	Joiners       Rule = "has a zero width joiner or non-joiner where it has no effect"   // C1, C2
	Bidi          Rule = "breaks the rule for domains with right-to-left text (RFC 5893)" // B1 to B6
	DomainLength  Rule = "makes the domain longer than 253 bytes in ASCII"                // A4_1
	LabelLength   Rule = "is empty, or longer than 63 bytes in ASCII"                     // A4_2, X4_2

	overLimit Rule = "is over the limit" // surfaces as ErrLimit
)
