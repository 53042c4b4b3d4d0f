package whatwg

import (
	"net/netip"
	"strings"

	"github.com/urlspec/urlspec/reference/internal/percent"
	"github.com/urlspec/urlspec/reference/internal/wtf8"
)

// A HostKind says which of the standard's kinds of host a [Host] is.
type HostKind uint8

// The kinds of host.
const (
	NoHost     HostKind = iota // as in "mailto:a@b"
	EmptyHost                  // as in "file:///"
	DomainHost                 // a name, in a special URL
	IPv4Host                   // only in a special URL
	IPv6Host                   // in any URL
	OpaqueHost                 // a name, in a URL that is not special
)

var hostKindNames = [...]string{
	NoHost: "none", EmptyHost: "empty", DomainHost: "domain", IPv4Host: "IPv4", IPv6Host: "IPv6", OpaqueHost: "opaque",
}

// String returns "none", "empty", "domain", "IPv4", "IPv6" or "opaque".
func (k HostKind) String() string { return entry(hostKindNames[:], int(k)) }

// A Host is a parsed host. Hosts can be compared with ==. The zero value has the kind NoHost.
//
// https://url.spec.whatwg.org/#concept-host
type Host struct {
	text string
	kind HostKind
}

// ParseHost parses the host of a special URL: a domain or an IP address.
//
// https://url.spec.whatwg.org/#concept-host-parser
func ParseHost(input string) (Host, error) { return parseHost(input, schemeHTTP) }

// ParseOpaqueHost parses the host of a URL that is not special: an opaque host, the empty host or
// an IPv6 address.
func ParseOpaqueHost(input string) (Host, error) { return parseHost(input, schemeOther) }

func parseHost(input string, scheme schemeKind) (Host, error) {
	var p parser
	p.input, p.scheme = wtf8.ToWellFormed(input), scheme
	end := len(p.input)
	if p.lacksHost(0, end, end) {
		return Host{}, &ParseError{input, ValidationError{HostMissing, 0}}
	}
	if !p.host(0, domainBytes.Skip(p.input, 0), end) {
		return Host{}, p.errorIn(source{text: input, end: len(input), keepsTabs: true})
	}
	return hostOf(p.result(), scheme), nil
}

// hostOf tells the kind of a serialized host.
func hostOf(text string, scheme schemeKind) Host {
	switch {
	case text == "":
		return Host{text, EmptyHost}
	case text[0] == '[':
		return Host{text, IPv6Host}
	case !scheme.isSpecial():
		return Host{text, OpaqueHost}
	case endsInNumber(text):
		return Host{text, IPv4Host}
	}
	return Host{text, DomainHost}
}

// Kind returns the kind of h.
func (h Host) Kind() HostKind { return h.kind }

// String returns the serialization of h, which is ASCII.
//
// https://url.spec.whatwg.org/#concept-host-serializer
func (h Host) String() string { return h.text }

// Unicode returns a domain as [DomainToUnicode] does, and any other host as String does.
func (h Host) Unicode() string {
	if h.kind != DomainHost {
		return h.text
	}
	return DomainToUnicode(h.text)
}

// Addr returns the address of h, if it is an IP address.
func (h Host) Addr() (addr netip.Addr, ok bool) {
	if h.kind != IPv4Host && h.kind != IPv6Host {
		return netip.Addr{}, false
	}
	addr, err := netip.ParseAddr(strings.Trim(h.text, "[]"))
	return addr, err == nil
}

// host reads the host input[from:to], whose bytes before plain are all domainBytes.
//
// https://url.spec.whatwg.org/#concept-host-parser
func (p *parser) host(from, plain, to int) bool {
	switch {
	case from == to:
		return true
	case p.input[from] == '[':
		return p.ipv6Host(from, to)
	case !p.scheme.isSpecial():
		return p.opaqueHost(from, plain, to)
	case p.report != nil:
		p.noteDomainErrors(from, to)
	}
	domain := p.input[from:to]
	if plain < to {
		if !p.domain(from, to) {
			return false
		}
		domain = percent.AsString(p.done[p.hostStart:])
	}
	return !mayEndInNumber(domain) || !endsInNumber(domain) || p.ipv4Host(from, to, domain)
}

// https://url.spec.whatwg.org/#concept-opaque-host-parser
func (p *parser) opaqueHost(from, plain, to int) bool {
	if i := strings.IndexAny(p.input[plain:to], forbiddenHostCodePoints); i >= 0 {
		return p.fail(HostInvalidCodePoint, plain+i)
	}
	if p.report != nil {
		p.noteFirstNonURLUnit(from, to, false)
		p.noteFirstNonURLUnit(from, to, true)
	}
	p.encode(plain, to, C0ControlSet.kept())
	return true
}

// noteFirstNonURLUnit records the first stray "%" of input[from:to], or else the first other code
// point that is not a URL unit.
func (p *parser) noteFirstNonURLUnit(from, to int, percentSign bool) {
	for i := range nonURLUnits(p.input[:to], from) {
		if (p.input[i] == '%') == percentSign {
			p.note(InvalidURLUnit, i)
			return
		}
	}
}
