package whatwg

import (
	"math"
	"strings"
)

// scanAuthority returns the end of the authority that starts at input[i]. Up to plain it holds only
// what a serialized domain can, so that the states after this need not look at that part again.
func (p *parser) scanAuthority(i int) (plain, end int) {
	plain = domainBytes.Skip(p.input, i)
	end = plain
	for !p.endsAuthority(end) {
		end++
	}
	return plain, end
}

func (p *parser) endsAuthority(i int) bool { return p.isSlash(i) || p.endsPath(i) }

// https://url.spec.whatwg.org/#authority-state
func (p *parser) authorityState(i int) bool {
	p.enter(AuthorityState, i)
	p.url.startHostAt(p.offset(i))
	plain, end := p.scanAuthority(i)
	if at := strings.LastIndexByte(p.input[plain:end], '@'); at >= 0 {
		p.credentials(i, plain+at)
		if i = plain + at + 1; i == end {
			return p.fail(HostMissing, i)
		}
		plain = domainBytes.Skip(p.input, i)
	}
	return p.hostState(i, plain, end)
}

// credentials reads the username and password input[from:at], and the "@" after them.
func (p *parser) credentials(from, at int) {
	if p.report != nil {
		for i := from; i <= at; i++ {
			if p.input[i] == '@' {
				p.note(InvalidCredentials, i)
			}
		}
	}
	username, password, _ := strings.Cut(p.input[from:at], ":")
	colon := from + len(username)
	p.encode(from, colon, UserinfoSet.kept())
	p.url.usernameEnd = p.offset(colon)
	switch {
	case password != "":
		p.encode(colon+1, at, UserinfoSet.kept())
	case username != "":
		p.replace(colon, at, "")
	default:
		p.replace(colon, at+1, "")
	}
	p.url.hostStart = p.offset(at + 1)
}

// https://url.spec.whatwg.org/#host-state
func (p *parser) hostState(i, plain, end int) bool {
	p.enter(HostState, i)
	colon := p.portColon(plain, end)
	switch {
	case !p.hostBeforePort(i, plain, colon, end):
		return false
	case colon < end:
		return p.portState(colon+1, end)
	}
	return p.pathStartState(end)
}

// hostBeforePort reads the host input[i:colon] of an authority that ends at end.
func (p *parser) hostBeforePort(i, plain, colon, end int) bool {
	if i == colon && (colon < end || p.url.scheme.isSpecial()) {
		return p.fail(HostMissing, i)
	}
	return p.host(i, plain, colon)
}

// portColon returns the index of the first colon of input[i:end] outside brackets, or end.
func (p *parser) portColon(i, end int) int {
	for insideBrackets := false; i < end; i++ {
		switch c := p.input[i]; {
		case c == ':' && !insideBrackets:
			return i
		case c == '[' || c == ']':
			insideBrackets = c == '['
		}
	}
	return end
}

// https://url.spec.whatwg.org/#port-state
func (p *parser) portState(i, end int) bool {
	p.enter(PortState, i)
	port, digitsEnd := p.portNumber(i)
	if digitsEnd < end {
		return p.fail(PortInvalid, digitsEnd)
	}
	return p.port(i, end, port) && p.pathStartState(end)
}

// portNumber reads the digits at input[i]. Every number that is too large comes out as 65536.
func (p *parser) portNumber(i int) (port, end int) {
	for ; i < len(p.input) && isDigit(p.input[i]); i++ {
		port = min(port*10+int(p.input[i]-'0'), math.MaxUint16+1)
	}
	return port, i
}

// port writes the port whose digits are input[from:to]. The output has a colon before them.
func (p *parser) port(from, to, port int) bool {
	switch {
	case port > math.MaxUint16:
		return p.fail(PortOutOfRange, from)
	case from == to || port == p.url.scheme.defaultPort():
		p.rewrite(p.url.hostEnd, to, "")
	default:
		significant := from
		for significant < to-1 && p.input[significant] == '0' {
			significant++
		}
		p.replace(from, significant, "")
	}
	return true
}
