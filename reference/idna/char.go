package idna

//go:generate go run ../../scripts/idnatables $URLSPEC_OUTSIDE/unicode-17.0.0 tables.go

// properties holds a code point's canonical combining class in its low byte, and the flags below.
// The union of a label's properties tells which checks it needs.
type properties uint32

const combiningClass properties = 0xFF

const (
	// Status in the IDNA Mapping Table. Valid has no flag, and ignored is mapped to nothing.
	mapped properties = 1 << (8 + iota)
	deviation
	disallowed

	separator // U+002E, or mapped to it
	nonASCII
	nonLDH // ASCII, but no lower-case letter, digit or hyphen
	mark   // General_Category=Mark

	// Bidi_Class, merged where RFC 5893 makes no difference.
	bidiL
	bidiR // R, AL
	bidiAN
	bidiEN
	bidiNSM
	bidiNeutral // ES, CS, ET, ON, BN
	bidiOther

	joiner        // U+200C, U+200D
	joinsNext     // Joining_Type L or D
	joinsPrevious // Joining_Type R or D
	transparent   // Joining_Type T

	neverNFC         // NFC_Quick_Check=No
	combinesBackward // NFC_Quick_Check=Maybe
	decomposes       // is in decompositions
)

// has reports whether p has any of the flags.
func (p properties) has(flags properties) bool { return p&flags != 0 }

// A char is a code point above one byte that numbers its entry in propertySets, so that the
// two-stage table is searched once for each code point. Chars sort as their code points do.
type char uint32

func charOf(r rune) char { return char(r)<<8 | char(propertyBlocks[propertyIndex[r>>8]][uint8(r)]) }

func (c char) rune() rune                 { return rune(c >> 8) }
func (c char) properties() properties     { return propertySets[uint8(c)] }
func (c char) has(flags properties) bool  { return c.properties().has(flags) }
func (c char) combiningClass() properties { return c.properties() & combiningClass }

// mapping returns the replacement for a mapped or deviation code point.
// In mappingText, each replacement follows a byte that gives its length.
func mapping(r rune) string {
	text := mappingText[mappingBlocks[mappingIndex[r>>8]][uint8(r)]:]
	return text[1:][:text[0]]
}
