package whatwg

import (
	"net/netip"
	"strings"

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
	p.input, p.url.scheme = wtf8.ToWellFormed(input), scheme
	if end := len(p.input); !p.hostBeforePort(0, domainBytes.Skip(p.input, 0), end, end) {
		return Host{}, p.errorIn(source{text: input, end: len(input), keepsTabs: true})
	}
	return Host{p.result(), p.url.hostKind}, nil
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
func (p *parser) host(from, plain, to int) (ok bool) {
	switch {
	case from == to:
		p.url.hostKind, ok = EmptyHost, true
	case p.input[from] == '[':
		p.url.hostKind, ok = IPv6Host, p.ipv6Host(from, to)
	case p.url.scheme.isSpecial():
		ok = p.domainOrIPv4Host(from, plain, to)
	default:
		p.url.hostKind, ok = OpaqueHost, p.opaqueHost(from, plain, to)
	}
	p.url.hostEnd = p.offset(to)
	return ok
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
