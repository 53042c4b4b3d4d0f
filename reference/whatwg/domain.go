package whatwg

import (
	"errors"
	"strings"

	"github.com/urlspec/urlspec/reference/idna"
)

// idnaOptions returns the options of https://url.spec.whatwg.org/#domain-parser-toascii.
func idnaOptions(beStrict bool) idna.Options {
	return idna.Options{
		CheckBidi: true, CheckJoiners: true,
		CheckHyphens: beStrict, UseSTD3ASCIIRules: beStrict, VerifyDNSLength: beStrict,
	}
}

// strictDomain runs the domain parser with beStrict set.
func strictDomain(domain string) (ascii string, ok bool) {
	ascii, err := idna.ToASCII(domain, idnaOptions(true))
	return ascii, err == nil
}

// DomainToUnicode returns a parsed domain with its Punycode labels decoded. A domain that breaks the
// rules of IDNA, or passes a limit of package idna, comes back unchanged.
//
// https://url.spec.whatwg.org/#concept-domain-to-unicode
func DomainToUnicode(domain string) string {
	result, err := idna.ToUnicode(domain, idnaOptions(false))
	if err != nil {
		return domain
	}
	return result
}

// domainOrIPv4Host is the part of the host parser that is for special URLs.
func (p *parser) domainOrIPv4Host(from, plain, to int) bool {
	written := p.input[from:to]
	if p.report != nil {
		p.noteDomainErrors(from, to)
	}
	domain, ascii := written, written
	if plain < to {
		domain = percentDecode(written)
		if !p.domain(from, to, domain) {
			return false
		}
		ascii = asString(p.done[p.url.hostStart:])
	}
	if !endsInNumber(ascii) {
		p.url.hostKind = DomainHost
		return true
	}
	if p.report != nil && !isASCII(domain) {
		p.note(IPv4NonASCIIInput, from)
	}
	p.url.hostKind = IPv4Host
	return p.ipv4Host(from, to, ascii)
}

func (p *parser) noteDomainErrors(from, to int) {
	for i := from; i < to; i++ {
		if isPercentEncodedByte(p.input[:to], i) {
			p.note(DomainPercentEncoded, i)
			break
		}
	}
	if _, ok := strictDomain(percentDecode(p.input[from:to])); !ok {
		p.note(DomainToASCII, from)
	}
}

// domain writes the ASCII form of domain for input[from:to]. Whatever fails here fails the strict
// rules as well, so noteDomainErrors has recorded the error.
//
// https://url.spec.whatwg.org/#concept-domain-to-ascii
func (p *parser) domain(from, to int, domain string) bool {
	p.cut(from, to)
	if isASCII(domain) {
		p.done = appendLowercase(p.done, domain)
	} else if !p.appendIDNA(domain) {
		return p.stop(DomainToASCII, from)
	}
	ascii := asString(p.done[p.url.hostStart:])
	if ascii == "" || domainBytes.Skip(ascii, 0) < len(ascii) {
		return p.stop(DomainToASCII, from)
	}
	return true
}

func (p *parser) appendIDNA(domain string) bool {
	done, err := idna.AppendASCII(p.done, domain, idnaOptions(false))
	if err != nil {
		if errors.Is(err, idna.ErrLimit) {
			p.limit = err
		}
		return false
	}
	p.done = done
	return true
}

// https://url.spec.whatwg.org/#ends-in-a-number-checker
func endsInNumber(domain string) bool {
	domain = strings.TrimSuffix(domain, ".")
	start := len(domain)
	for start > 0 && numberBytes.Has(domain[start-1]) {
		start--
	}
	if start == len(domain) || start > 0 && domain[start-1] != '.' {
		return false
	}
	last := domain[start:]
	_, _, ok := parseIPv4Number(last)
	return ok || isDigits(last)
}

func isDigits(s string) bool { return strings.TrimLeft(s, digits) == "" }
