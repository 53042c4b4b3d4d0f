// Package idna converts international domain names between their Unicode and ASCII forms, as
// UTS #46 (https://www.unicode.org/reports/tr46/) describes.
//
// The package has tables of its own, for mapping and for NFC, generated from the Unicode version
// that [UnicodeVersion] names. Those of golang.org/x/net/idna and golang.org/x/text/unicode/norm
// change with the Go release, and norm inserts U+034F into long runs of combining marks, which
// gives a different domain. The tables are static data: importing the package runs no code for them.
//
// A byte that is not part of valid UTF-8 counts as U+FFFD, which no domain may contain.
// Time and memory are linear in the length of the domain; see [MaxLabelLength].
package idna

// Options are the flags of UTS #46, under the names that it gives them.
//
// The zero value makes only the checks that cannot be turned off. The URL Standard parses hosts
// with CheckBidi and CheckJoiners, and judges their validity with CheckHyphens, UseSTD3ASCIIRules
// and VerifyDNSLength as well.
type Options struct {
	// CheckHyphens refuses a label with a hyphen at either end, or in both its third and fourth place.
	CheckHyphens bool
	// CheckBidi applies RFC 5893's rule to each label of a domain that has right-to-left text.
	CheckBidi bool
	// CheckJoiners allows U+200C and U+200D only where RFC 5892 does.
	CheckJoiners bool
	// UseSTD3ASCIIRules refuses ASCII other than letters, digits and hyphens.
	UseSTD3ASCIIRules bool
	// TransitionalProcessing maps ß, ς, U+200C and U+200D as IDNA2003 did. UTS #46 deprecates it.
	TransitionalProcessing bool
	// VerifyDNSLength requires an ASCII form of at most 253 bytes whose labels have 1 to 63, so a
	// final dot is refused. ToUnicode has no ASCII form to measure: like Unicode's conformance
	// tests, it refuses only an empty label, and allows the final dot.
	VerifyDNSLength bool
	// IgnoreInvalidPunycode keeps an ASCII label that starts with "xn--" but does not decode.
	IgnoreInvalidPunycode bool
}

// The limits of the DNS, in bytes.
const (
	maxDNSLabel  = 63
	maxDNSDomain = 253
)

// ToASCII returns the form of domain that the DNS uses: "Bücher.example" gives
// "xn--bcher-kva.example". The error is an [*Error] or [ErrLimit].
//
// https://www.unicode.org/reports/tr46/#ToASCII
func ToASCII(domain string, o Options) (string, error) {
	ascii, err := AppendASCII(make([]byte, 0, maxDNSDomain), domain, o)
	return string(ascii), err
}

// AppendASCII appends what [ToASCII] returns to dst. On an error it returns dst at its old length.
// If dst has room, it allocates nothing for a valid domain whose labels fit the DNS.
func AppendASCII(dst []byte, domain string, o Options) ([]byte, error) {
	p := processor{Options: o}
	var room labelRoom
	ascii := dst
	for p.more(domain) {
		label := p.next(room[:0], domain)
		if p.failure.rule != "" {
			break
		}
		start := len(ascii)
		ascii = label.appendASCII(ascii)
		if o.VerifyDNSLength {
			p.require(len(ascii) > start && len(ascii)-start <= maxDNSLabel, LabelLength)
			p.require(len(ascii)-len(dst) <= maxDNSDomain, DomainLength)
		}
		ascii = p.appendSeparator(ascii, domain)
	}
	if err := p.err(domain); err != nil {
		return dst, err
	}
	return ascii, nil
}

// ToUnicode returns the form of domain that people read: "xn--bcher-kva.example" gives
// "bücher.example". Along with an [*Error] it returns as much as could be converted, which is
// not safe to show as a domain. Along with [ErrLimit] the text is incomplete.
//
// https://www.unicode.org/reports/tr46/#ToUnicode
func ToUnicode(domain string, o Options) (string, error) {
	p := processor{Options: o}
	var room labelRoom
	text := make([]byte, 0, maxDNSDomain)
	for p.more(domain) {
		label := p.next(room[:0], domain)
		isRoot := len(text) > 0 && !p.more(domain)
		p.require(!o.VerifyDNSLength || len(label.chars) > 0 || isRoot, LabelLength)
		text = p.appendSeparator(label.appendUTF8(text), domain)
	}
	return string(text), p.err(domain)
}
