package whatwg

import (
	"strings"

	"github.com/urlspec/urlspec/reference/internal/wtf8"
)

// The setters are those of https://url.spec.whatwg.org/#url-class. Where JavaScript's silently ignore
// a value, these return a *ParseError or ErrIgnored.

// SetHref replaces u with the parse of value. On an error u stays as it is.
//
// https://url.spec.whatwg.org/#dom-url-href
func (u *URL) SetHref(value string) error {
	parsed, err := Parse(value)
	if err == nil {
		*u = parsed
	}
	return err
}

// SetProtocol sets the scheme to value, up to any colon. It ignores a change between a special
// scheme and another, and a change to or from "file" that the rest of u does not allow.
//
// https://url.spec.whatwg.org/#dom-url-protocol
func (u *URL) SetProtocol(value string) error {
	var p parser
	p.read(value)
	scheme, _, _ := strings.Cut(p.input, ":")
	if !isScheme(scheme) {
		return ErrIgnored
	}
	href := append(appendLowercase(make([]byte, 0, len(scheme)+len(u.href)-u.schemeEnd), scheme), u.href[u.schemeEnd:]...)
	kind, _ := specialScheme(asString(href))
	if u.IsZero() || kind.isSpecial() != u.IsSpecial() ||
		kind == schemeFile && (u.HasCredentials() || u.HasPort()) ||
		u.scheme == schemeFile && u.hostKind == EmptyHost {
		return ErrIgnored
	}
	growth := len(scheme) - u.schemeEnd
	u.href, u.scheme = asString(href), kind
	u.schemeEnd += growth
	u.usernameEnd += growth
	u.moveFromHost(growth)
	if u.HasPort() {
		// Setting the port again drops it if it is the new scheme's default.
		return u.SetPort(u.Port())
	}
	return nil
}

// SetUsername sets the username, percent-encoding it. A "%" stays as it is.
//
// https://url.spec.whatwg.org/#dom-url-username
func (u *URL) SetUsername(value string) error {
	return u.setCredentials(wtf8.ToWellFormed(value), u.Password())
}

// SetPassword sets the password, percent-encoding it. A "%" stays as it is.
//
// https://url.spec.whatwg.org/#dom-url-password
func (u *URL) SetPassword(value string) error {
	return u.setCredentials(u.Username(), wtf8.ToWellFormed(value))
}

func (u *URL) setCredentials(username, password string) error {
	if !u.canHaveCredentialsOrPort() {
		return ErrIgnored
	}
	href := make([]byte, 0, len(u.href)+len(username)+len(password)+smallGrowth)
	href = UserinfoSet.appendBytes(append(href, u.href[:u.authorityStart()]...), username)
	u.usernameEnd = len(href)
	if password != "" {
		href = UserinfoSet.appendBytes(append(href, ':'), password)
	}
	if len(href) > u.authorityStart() {
		href = append(href, '@')
	}
	u.href = asString(append(href, u.href[u.hostStart:]...))
	u.moveFromHost(len(href) - u.hostStart)
	return nil
}

// https://url.spec.whatwg.org/#cannot-have-a-username-password-port
func (u *URL) canHaveCredentialsOrPort() bool {
	return u.HasHost() && u.hostKind != EmptyHost && u.scheme != schemeFile
}

// SetHost sets the host, and the port if value has one. As in JavaScript, a good host is set even
// if the port after it is out of range; the error is then that of the port.
//
// https://url.spec.whatwg.org/#dom-url-host
func (u *URL) SetHost(value string) error { return u.setHost(value, true) }

// SetHostname sets the host. It ignores a value that has a port.
//
// https://url.spec.whatwg.org/#dom-url-hostname
func (u *URL) SetHostname(value string) error { return u.setHost(value, false) }

func (u *URL) setHost(value string, allowPort bool) error {
	if u.HasOpaquePath() {
		return ErrIgnored
	}
	var p parser
	p.edit(u, value, u.hostStart)
	if !u.HasHost() {
		p.done = append(p.done, "//"...)
		p.url.startHostAt(len(p.done))
	}
	if u.scheme == schemeFile {
		end, ok := p.fileHost(0)
		if !ok {
			return p.setterError(value)
		}
		p.commit(u, end)
		return nil
	}
	plain, end := p.scanAuthority(0)
	colon := p.portColon(plain, end)
	if colon < end && !allowPort || end == 0 && !u.IsSpecial() && (u.HasCredentials() || u.HasPort()) {
		return ErrIgnored
	}
	if !p.hostBeforePort(0, plain, colon, end) {
		return p.setterError(value)
	}
	return p.commitHostAndPort(u, value, colon)
}

// commitHostAndPort ends a host setter whose host ends at input[colon], with the port after it or
// else the old one.
func (p *parser) commitHostAndPort(u *URL, value string, colon int) (err error) {
	if p.is(colon, ':') {
		if port, end := p.portNumber(colon + 1); end > colon+1 {
			if p.port(colon+1, end, port) {
				p.commit(u, end)
				return nil
			}
			err = p.setterError(value)
		}
	}
	p.cut(colon, colon)
	p.done = append(p.done, u.Host()[len(u.Hostname()):]...)
	p.commit(u, colon)
	return err
}

// SetPort sets the port to the digits that value starts with, or removes it if value is empty.
//
// https://url.spec.whatwg.org/#dom-url-port
func (u *URL) SetPort(value string) error {
	if !u.canHaveCredentialsOrPort() {
		return ErrIgnored
	}
	var p parser
	p.edit(u, value, u.hostEnd)
	p.done = append(p.done, ':')
	port, end := p.portNumber(0)
	if end == 0 && value != "" {
		return ErrIgnored
	}
	if !p.port(0, end, port) {
		return p.setterError(value)
	}
	p.commit(u, end)
	return nil
}

// SetPathname sets the path, unless that is opaque. "?" and "#" are percent-encoded.
//
// https://url.spec.whatwg.org/#dom-url-pathname
func (u *URL) SetPathname(value string) error {
	if u.HasOpaquePath() {
		return ErrIgnored
	}
	var p parser
	p.edit(u, value, u.authorityEnd())
	p.url.pathStart = len(p.done)
	if p.input != "" || u.IsSpecial() || !u.HasHost() {
		p.path(p.openPath(0))
	}
	growth := p.offset(len(p.input)) - u.pathEnd
	u.href, u.pathStart = p.resultWith(u.href[u.pathEnd:]), p.url.pathStart
	u.pathEnd += growth
	u.queryEnd += growth
	return nil
}

// SetSearch sets the query to value less one leading "?", or removes it if value is empty.
//
// https://url.spec.whatwg.org/#dom-url-search
func (u *URL) SetSearch(value string) error {
	if u.IsZero() {
		return ErrIgnored
	}
	var p parser
	p.edit(u, strings.TrimPrefix(value, "?"), u.pathEnd)
	if value != "" {
		p.done = append(p.done, '?')
		p.query(0)
	}
	u.href, u.queryEnd = p.resultWith(u.href[u.queryEnd:]), p.offset(len(p.input))
	return nil
}

// SetHash sets the fragment to value less one leading "#", or removes it if value is empty.
//
// https://url.spec.whatwg.org/#dom-url-hash
func (u *URL) SetHash(value string) error {
	switch {
	case u.IsZero():
		return ErrIgnored
	case value == "":
		u.href = u.HrefWithoutFragment()
		return nil
	}
	var p parser
	p.edit(u, strings.TrimPrefix(value, "#"), u.queryEnd)
	p.done = append(p.done, '#')
	p.fragmentState(0)
	u.href = p.result()
	return nil
}

// edit readies the parser to write value after the first kept bytes of u.
func (p *parser) edit(u *URL, value string, kept int) {
	p.url, p.override, p.spare = *u, true, len(u.href)
	p.read(value)
	p.cut(0, 0)
	p.done = append(p.done, u.href[:kept]...)
}

// resultWith returns the output followed by tail.
func (p *parser) resultWith(tail string) string {
	p.cut(len(p.input), len(p.input))
	return asString(append(p.done, tail...))
}

// commit stores in u the authority that ends at input[end], followed by the path and the rest of u.
func (p *parser) commit(u *URL, end int) {
	p.input = p.input[:end]
	p.url.pathStart = p.offset(end)
	p.url.pathEnd += p.url.pathStart - u.pathStart
	p.url.queryEnd += p.url.pathStart - u.pathStart
	p.url.href = p.resultWith(u.href[u.pathStart:])
	*u = p.url
}

func (p *parser) setterError(value string) error {
	return p.errorIn(source{text: value, end: len(value)})
}

// moveFromHost adds growth to the offsets of the host and of all that follows it.
func (u *URL) moveFromHost(growth int) {
	u.hostStart += growth
	u.hostEnd += growth
	u.pathStart += growth
	u.pathEnd += growth
	u.queryEnd += growth
}
