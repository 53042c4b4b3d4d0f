package rfc3986

import (
	"strings"

	"github.com/urlspec/urlspec/reference/internal/byteclass"
)

// The character rules of https://www.rfc-editor.org/rfc/rfc3986#appendix-A.
const (
	upperAlpha = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	alpha      = upperAlpha + "abcdefghijklmnopqrstuvwxyz"
	digit      = "0123456789"
	unreserved = alpha + digit + "-._~"
	genDelims  = ":/?#[]@"
	subDelims  = "!$&'()*+,;="
	pchar      = unreserved + subDelims + ":@"
)

var (
	alphaBytes        = byteclass.Of(alpha)
	digitBytes        = byteclass.Of(digit)
	hexBytes          = byteclass.Of(digit + "ABCDEFabcdef")
	unreservedBytes   = byteclass.Of(unreserved)
	schemeBytes       = byteclass.Of(alpha + digit + "+-.")
	userinfoBytes     = byteclass.Of(unreserved + subDelims + ":")
	regNameBytes      = byteclass.Of(unreserved + subDelims)
	firstSegmentBytes = byteclass.Of(unreserved + subDelims + "@")
	pathBytes         = byteclass.Of(pchar + "/")
	queryBytes        = byteclass.Of(pchar + "/?")
	literalBytes      = byteclass.Of(unreserved + genDelims + subDelims)
	lowerLiteralBytes = literalBytes.Without(upperAlpha)
	uriBytes          = literalBytes.With("%")
)

// A Class is the part that a character plays in URIs.
type Class string

// The classes of RFC 3986 §2 and RFC 3987 §2.2. The reserved characters are GenDelim and SubDelim.
const (
	Unreserved Class = "unreserved" // data anywhere, and equivalent to its percent-encoding
	GenDelim   Class = "gen-delims" // separates the generic components
	SubDelim   Class = "sub-delims" // left to schemes and applications as a separator
	UCSChar    Class = "ucschar"    // unreserved in an IRI; percent-encoded in a URI
	IPrivate   Class = "iprivate"   // allowed in the query of an IRI only
	Other      Class = "other"      // data only when percent-encoded; includes "%"
)

// ClassOf returns the class of r.
func ClassOf(r rune) Class {
	switch {
	case among(unreserved, r):
		return Unreserved
	case among(genDelims, r):
		return GenDelim
	case among(subDelims, r):
		return SubDelim
	case isUCSChar(r):
		return UCSChar
	case isIPrivate(r):
		return IPrivate
	}
	return Other
}

func among(characters string, r rune) bool { return strings.ContainsRune(characters, r) }

// https://www.rfc-editor.org/rfc/rfc3987#section-2.2
func isUCSChar(r rune) bool {
	return 0xA0 <= r && r <= 0xD7FF || 0xF900 <= r && r <= 0xFDCF || 0xFDF0 <= r && r <= 0xFFEF ||
		(0x10000 <= r && r < 0xE0000 || 0xE1000 <= r && r < 0xF0000) && !endsPlane(r)
}

func isIPrivate(r rune) bool {
	return 0xE000 <= r && r <= 0xF8FF || 0xF0000 <= r && r <= 0x10FFFD && !endsPlane(r)
}

// endsPlane reports whether r is one of the two noncharacters at the end of each plane.
func endsPlane(r rune) bool { return r&0xFFFF > 0xFFFD }
