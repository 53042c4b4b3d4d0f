package whatwg

import "strings"

// An ErrorType is one of the standard's named validation errors.
type ErrorType uint8

// The validation errors, in the order of the standard's table.
const (
	DomainToASCII ErrorType = iota + 1
	DomainPercentEncoded
	HostInvalidCodePoint
	IPv4EmptyPart
	IPv4TooFewParts
	IPv4TooManyParts
	IPv4NonNumericPart
	IPv4NonDecimalPart
	IPv4OutOfRangePart
	IPv4NonASCIIInput
	IPv6Unclosed
	IPv6InvalidCompression
	IPv6TooManyPieces
	IPv6MultipleCompression
	IPv6InvalidCodePoint
	IPv6TooFewPieces
	IPv6PieceLeadingZero
	IPv4InIPv6TooManyPieces
	IPv4InIPv6InvalidCodePoint
	IPv4InIPv6OutOfRangePart
	IPv4InIPv6TooFewParts
	InvalidURLUnit
	SpecialSchemeMissingFollowingSolidus
	MissingSchemeNonRelativeURL
	InvalidReverseSolidus
	InvalidCredentials
	HostMissing
	PortOutOfRange
	PortInvalid
	FileInvalidWindowsDriveLetter
	FileInvalidWindowsDriveLetterHost
)

var errorTypes = [...]struct{ name, description string }{
	DomainToASCII:                        {"domain-to-ASCII", "the domain breaks the strict rules of IDNA"},
	DomainPercentEncoded:                 {"domain-percent-encoded", "the domain has a percent-encoded byte"},
	HostInvalidCodePoint:                 {"host-invalid-code-point", "the opaque host has a character that no host may have"},
	IPv4EmptyPart:                        {"IPv4-empty-part", "the IPv4 address has a trailing dot"},
	IPv4TooFewParts:                      {"IPv4-too-few-parts", "the IPv4 address is written in under four parts"},
	IPv4TooManyParts:                     {"IPv4-too-many-parts", "the host ends in a number but has over four parts"},
	IPv4NonNumericPart:                   {"IPv4-non-numeric-part", "the host ends in a number but this part is not one"},
	IPv4NonDecimalPart:                   {"IPv4-non-decimal-part", "this IPv4 part is in hexadecimal or octal"},
	IPv4OutOfRangePart:                   {"IPv4-out-of-range-part", "this IPv4 part is above 255"},
	IPv4NonASCIIInput:                    {"IPv4-non-ASCII-input", "the IPv4 address is written with characters outside ASCII"},
	IPv6Unclosed:                         {"IPv6-unclosed", "the host opens with [ but does not close with ]"},
	IPv6InvalidCompression:               {"IPv6-invalid-compression", "the IPv6 address starts with a single colon"},
	IPv6TooManyPieces:                    {"IPv6-too-many-pieces", "the IPv6 address goes on after eight pieces"},
	IPv6MultipleCompression:              {"IPv6-multiple-compression", "the IPv6 address has a second ::"},
	IPv6InvalidCodePoint:                 {"IPv6-invalid-code-point", "the IPv6 address has a stray character or stops after a colon"},
	IPv6TooFewPieces:                     {"IPv6-too-few-pieces", "the IPv6 address has under eight pieces and no ::"},
	IPv6PieceLeadingZero:                 {"IPv6-piece-leading-zero", "this IPv6 piece is padded with a zero"},
	IPv4InIPv6TooManyPieces:              {"IPv4-in-IPv6-too-many-pieces", "the IPv6 address has no room left for an IPv4 address"},
	IPv4InIPv6InvalidCodePoint:           {"IPv4-in-IPv6-invalid-code-point", "the IPv4 address in an IPv6 address is not plain dotted decimal"},
	IPv4InIPv6OutOfRangePart:             {"IPv4-in-IPv6-out-of-range-part", "this IPv4 part in an IPv6 address is above 255"},
	IPv4InIPv6TooFewParts:                {"IPv4-in-IPv6-too-few-parts", "the IPv4 address in an IPv6 address has under four parts"},
	InvalidURLUnit:                       {"invalid-URL-unit", "this character has to be percent-encoded or left out"},
	SpecialSchemeMissingFollowingSolidus: {"special-scheme-missing-following-solidus", "a special scheme takes exactly // before its host"},
	MissingSchemeNonRelativeURL:          {"missing-scheme-non-relative-URL", "there is no scheme, and no base URL that can supply one"},
	InvalidReverseSolidus:                {"invalid-reverse-solidus", "a backslash stands for a slash"},
	InvalidCredentials:                   {"invalid-credentials", "an @ marks a username or password, which no valid URL has"},
	HostMissing:                          {"host-missing", "a host is needed here"},
	PortOutOfRange:                       {"port-out-of-range", "the port is above 65535"},
	PortInvalid:                          {"port-invalid", "the port has a character that is not a digit"},
	FileInvalidWindowsDriveLetter:        {"file-invalid-Windows-drive-letter", "a relative path starts with a drive letter, which discards the base's path"},
	FileInvalidWindowsDriveLetterHost:    {"file-invalid-Windows-drive-letter-host", "a drive letter stands where the host belongs"},
}

// ErrorTypes returns every validation error, in the order of the standard's table.
func ErrorTypes() []ErrorType {
	var all []ErrorType
	for t := DomainToASCII; int(t) < len(errorTypes); t++ {
		all = append(all, t)
	}
	return all
}

// String returns the standard's name for t, such as "port-out-of-range".
func (t ErrorType) String() string { return entry(errorTypes[:], int(t)).name }

// Error returns the same as String.
func (t ErrorType) Error() string { return t.String() }

// Description says in one line what is wrong.
func (t ErrorType) Description() string { return entry(errorTypes[:], int(t)).description }

// Link returns the address of the definition of t.
func (t ErrorType) Link() string {
	anchor := strings.ToLower(t.String())
	if t == DomainToASCII {
		anchor = "validation-error-" + anchor
	}
	return standardLink + anchor
}

const standardLink = "https://url.spec.whatwg.org/#"

// entry returns table[i], or the zero value for a number that names no constant.
func entry[T any](table []T, i int) (found T) {
	if i < len(table) {
		found = table[i]
	}
	return found
}
