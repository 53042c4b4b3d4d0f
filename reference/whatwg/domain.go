package whatwg

import (
	"errors"
	"strings"

	"github.com/urlspec/urlspec/reference/idna"
	"github.com/urlspec/urlspec/reference/internal/ascii"
	"github.com/urlspec/urlspec/reference/internal/percent"
)

// idnaOptions returns the options of https://url.spec.whatwg.org/#domain-parser-toascii.
func idnaOptions(beStrict bool) idna.Options {
	return idna.Options{
		CheckBidi: true, CheckJoiners: true,
		CheckHyphens: beStrict, UseSTD3ASCIIRules: beStrict, VerifyDNSLength: beStrict,
	}
}

// strictDomain runs the domain parser with beStrict set.
func strictDomain(domain string) (result string, ok bool) {
	result, err := idna.ToASCII(domain, idnaOptions(true))
	return result, err == nil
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

// domain writes the ASCII form of the domain input[from:to]. Whatever fails here fails the strict
// rules as well, so noteDomainErrors has recorded the error.
//
// https://url.spec.whatwg.org/#concept-domain-to-ascii
func (p *parser) domain(from, to int) bool {
	domain := percentDecode(p.input[from:to])
	p.cut(from, to)
	if isASCII(domain) {
		p.done = ascii.AppendLower(p.done, domain)
	} else if !p.appendIDNA(domain) {
		return p.stop(DomainToASCII, from)
	}
	result := percent.AsString(p.done[p.hostStart:])
	if result == "" || domainBytes.Skip(result, 0) < len(result) {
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
	last := domain[strings.LastIndexByte(domain, '.')+1:]
	if hex, ok := strings.CutPrefix(last, "0x"); ok {
		return hexDigitBytes.SkipFew(hex, 0) == len(hex)
	}
	return last != "" && digitBytes.SkipFew(last, 0) == len(last)
}

// mayEndInNumber rules out most domains by their last byte, without the cost of a call.
func mayEndInNumber(domain string) bool { return numberEndBytes.Has(domain[len(domain)-1]) }
