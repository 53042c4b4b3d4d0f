package whatwg

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// This file follows the grammar of https://url.spec.whatwg.org/#url-writing, and not the parser.

// IsValid reports whether input is a valid URL string: one that a conforming document may contain.
// The parser accepts much more. Relative input is valid only with a base; the zero URL means none.
// Ill-formed UTF-8 is never valid.
//
// https://url.spec.whatwg.org/#valid-url-string
func IsValid(input string, base URL) bool {
	beforeFragment, fragment, hasFragment := strings.Cut(input, "#")
	rest, query, _ := strings.Cut(beforeFragment, "?")
	if !utf8.ValidString(input) || !isURLUnits(query) || !isURLUnits(fragment) {
		return false
	}
	if scheme, afterScheme, ok := strings.Cut(rest, ":"); ok && isScheme(scheme) {
		kind, _ := specialScheme(strings.ToLower(scheme) + ":")
		return (!kind.isSpecial() || strings.HasPrefix(afterScheme, "//")) && isValidAfterScheme(afterScheme, kind)
	}
	if base.HasOpaquePath() {
		return !base.IsZero() && hasFragment && beforeFragment == ""
	}
	return isValidAfterScheme(rest, base.scheme())
}

// isValidAfterScheme checks what comes between the scheme and the query. With "?" and "#" gone, every
// kind of path (opaque, relative or absolute) is any run of URL units that does not start with "//".
func isValidAfterScheme(s string, scheme schemeKind) bool {
	s, schemeRelative := strings.CutPrefix(s, "//")
	if !schemeRelative {
		return isURLUnits(s)
	}
	authority, path, _ := strings.Cut(s, "/")
	return isValidAuthority(authority, scheme) && isURLUnits(path)
}

// https://url.spec.whatwg.org/#scheme-relative-special-url-string
// https://url.spec.whatwg.org/#scheme-relative-file-url-string
// https://url.spec.whatwg.org/#opaque-host-and-port-string
func isValidAuthority(authority string, scheme schemeKind) bool {
	if scheme == schemeFile {
		return authority == "" || IsValidHost(authority)
	}
	host, port := splitPort(authority)
	if scheme.isSpecial() {
		return IsValidHost(host) && isValidPort(port)
	}
	return authority == "" || isValidOpaqueHost(host) && isValidPort(port)
}

// https://url.spec.whatwg.org/#url-port-string
func isValidPort(s string) bool {
	_, err := strconv.ParseUint(s, 10, 16)
	return s == "" || err == nil
}

func isURLUnits(s string) bool { return nextNonURLUnit(s, 0) == len(s) }

// IsValidHost reports whether s is a valid domain, IPv4 address or bracketed IPv6 address.
//
// https://url.spec.whatwg.org/#valid-host-string
func IsValidHost(s string) bool { return isValidIPv4(s) || isValidIPv6Literal(s) || IsValidDomain(s) }

// IsValidDomain reports whether s passes the strict rules of IDNA and does not end in a number.
//
// https://url.spec.whatwg.org/#valid-domain
func IsValidDomain(s string) bool {
	ascii, ok := strictDomain(s)
	return ok && !endsInNumber(ascii)
}

// https://url.spec.whatwg.org/#valid-opaque-host-string
func isValidOpaqueHost(s string) bool {
	return isValidIPv6Literal(s) || s != "" && isURLUnits(s) && !strings.ContainsAny(s, forbiddenHostCodePoints)
}

// https://url.spec.whatwg.org/#valid-ipv4-address-string
func isValidIPv4(s string) bool { return countShortestNumbers(s, ".", 10, 8) == 4 }

// https://url.spec.whatwg.org/#valid-ipv6-address-string
func isValidIPv6Literal(s string) bool {
	s, opened := strings.CutPrefix(s, "[")
	s, closed := strings.CutSuffix(s, "]")
	if !opened || !closed {
		return false
	}
	// An IPv4 address at the end has the effective length of two pieces.
	if last := strings.LastIndexByte(s, ':') + 1; isValidIPv4(s[last:]) {
		s = s[:last] + "0:0"
	}
	before, after, compressed := strings.Cut(s, "::")
	piecesBefore, piecesAfter := countShortestNumbers(before, ":", 16, 16), countShortestNumbers(after, ":", 16, 16)
	if !compressed {
		return piecesBefore == 8
	}
	return piecesBefore >= 0 && piecesAfter >= 0 && piecesBefore+piecesAfter <= 7
}

// countShortestNumbers returns how many separated numbers s is, or -1 unless each fits in bitSize
// and has no leading zero.
func countShortestNumbers(s, separator string, radix, bitSize int) int {
	if s == "" {
		return 0
	}
	count := 0
	for number := range strings.SplitSeq(s, separator) {
		if _, err := strconv.ParseUint(number, radix, bitSize); err != nil || len(number) > 1 && number[0] == '0' {
			return -1
		}
		count++
	}
	return count
}
