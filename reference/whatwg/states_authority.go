package whatwg

import (
	"math"
	"strings"

	"github.com/urlspec/urlspec/reference/internal/byteclass"
)

// plainAuthorityBytes neither end an authority nor mark its credentials.
var plainAuthorityBytes = byteclass.AllBut(`/\?#@`)

// https://url.spec.whatwg.org/#authority-state
func (p *parser) authorityState(i int) bool {
	p.enter(AuthorityState, i)
	p.hostStart = p.offset(i)
	// Up to plain there is only what a serialized domain can have, which need not be read again.
	plain := domainBytes.Skip(p.input, i)
	if p.endsAuthority(plain) {
		return p.hostState(i, plain, plain)
	}
	end, lastAt := p.authorityEnd(plain)
	if lastAt >= 0 {
		p.credentials(i, lastAt)
		if i = lastAt + 1; i == end {
			return p.fail(HostMissing, i)
		}
		plain = domainBytes.Skip(p.input, i)
	}
	return p.hostState(i, plain, end)
}

// authorityEnd returns the end of the authority that input[i] is in, and its last "@" from i on or -1.
func (p *parser) authorityEnd(i int) (end, lastAt int) {
	for lastAt = -1; !p.endsAuthority(i); i = plainAuthorityBytes.Skip(p.input, i+1) {
		if p.input[i] == '@' {
			lastAt = i
		}
	}
	return i, lastAt
}

func (p *parser) endsAuthority(i int) bool { return p.isSlash(i) || p.endsPath(i) }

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
	switch {
	case password != "":
		p.encode(colon+1, at, UserinfoSet.kept())
	case username != "":
		p.replace(colon, at, "")
	default:
		p.replace(colon, at+1, "")
	}
	p.hostStart = p.offset(at + 1)
}

// https://url.spec.whatwg.org/#host-state
func (p *parser) hostState(i, plain, end int) bool {
	p.enter(HostState, i)
	colon := end
	if plain < end {
		colon = p.portColon(plain, end)
	}
	switch {
	case p.lacksHost(i, colon, end):
		return p.fail(HostMissing, i)
	case !p.host(i, plain, colon):
		return false
	case colon < end:
		return p.portState(colon+1, end)
	}
	return p.pathStartState(end)
}

// lacksHost reports whether input[i:colon] is empty in an authority that needs a host.
func (p *parser) lacksHost(i, colon, end int) bool {
	return i == colon && (colon < end || p.scheme.isSpecial())
}

// portColon returns the index of the first colon of input[i:end] outside brackets, or end.
func (p *parser) portColon(i, end int) int {
	for ; i < end && p.input[i] != ':'; i++ {
		if p.input[i] == '[' {
			closing := strings.IndexByte(p.input[i:end], ']')
			if closing < 0 {
				return end
			}
			i += closing
		}
	}
	return i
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
	case from == to || port == p.scheme.defaultPort():
		p.rewrite(p.offset(from)-len(":"), to, "")
	default:
		significant := from
		for significant < to-1 && p.input[significant] == '0' {
			significant++
		}
		p.replace(from, significant, "")
	}
	return true
}
