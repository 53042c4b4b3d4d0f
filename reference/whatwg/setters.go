package whatwg

import (
	"strings"

	"github.com/urlspec/urlspec/reference/internal/percent"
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
	scheme := value[:schemeBytes.SkipFew(value, 0)]
	if len(scheme) < len(value) && value[len(scheme)] != ':' {
		scheme, _, _ = strings.Cut(withoutTabsOrNewlines(value), ":")
	}
	if u.IsZero() || !isScheme(scheme) {
		return ErrIgnored
	}
	rest := u.href[len(u.Scheme()):]
	href := percent.AsString(append(appendLowercase(make([]byte, 0, len(scheme)+len(rest)), scheme), rest...))
	from := u.scheme()
	to, _ := specialScheme(href)
	if from.isSpecial() != to.isSpecial() || to == schemeFile && (u.HasCredentials() || u.HasPort()) ||
		from == schemeFile && u.Host() == "" {
		return ErrIgnored
	}
	if err := u.store(href, u.movedFor(href)); err != nil || !u.HasPort() {
		return err
	}
	if port, _ := u.PortOrDefault(); int(port) == to.defaultPort() {
		return u.SetPort("")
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
	head, tail := u.href[:u.authorityStart()], u.href[u.hostStart:]
	href := append(make([]byte, 0, len(head)+len(username)+len(password)+len(tail)+smallGrowth), head...)
	href = percent.AppendEncoded(href, username, UserinfoSet.kept())
	if password != "" {
		href = percent.AppendEncoded(append(href, ':'), password, UserinfoSet.kept())
	}
	if len(href) > len(head) {
		href = append(href, '@')
	}
	changed := percent.AsString(append(href, tail...))
	return u.store(changed, u.movedFor(changed))
}

// https://url.spec.whatwg.org/#cannot-have-a-username-password-port
func (u *URL) canHaveCredentialsOrPort() bool {
	return u.Host() != "" && u.scheme() != schemeFile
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
	p.edit(u, value, u.href[:u.hostStart], u.href[u.pathStart:])
	if !u.HasHost() {
		p.done = append(p.done, "//"...)
	}
	p.hostStart = len(p.done)
	if p.scheme == schemeFile {
		end, ok := p.fileHost(0)
		if !ok {
			return p.setterError(value)
		}
		return p.commitAuthority(u, end)
	}
	plain := domainBytes.Skip(p.input, 0)
	end, _ := p.authorityEnd(plain)
	colon := p.portColon(plain, end)
	switch {
	case p.lacksHost(0, colon, end):
		p.fail(HostMissing, 0)
		return p.setterError(value)
	case colon < end && !allowPort, end == 0 && (u.HasCredentials() || u.HasPort()):
		return ErrIgnored
	case !p.host(0, plain, colon):
		return p.setterError(value)
	}
	return p.commitHost(u, value, colon)
}

// commitHost ends a host setter whose host ends at input[colon], with the port after it or else the
// old one.
func (p *parser) commitHost(u *URL, value string, colon int) error {
	var portErr error
	if port, end := p.portNumber(colon + 1); p.is(colon, ':') && end > colon+1 {
		if p.port(colon+1, end, port) {
			return p.commitAuthority(u, end)
		}
		portErr = p.setterError(value)
	}
	if port := u.Port(); port != "" {
		p.cut(colon, colon)
		p.done = append(append(p.done, ':'), port...)
	}
	if err := p.commitAuthority(u, colon); err != nil {
		return err
	}
	return portErr
}

// SetPort sets the port to the digits that value starts with, or removes it if value is empty.
//
// https://url.spec.whatwg.org/#dom-url-port
func (u *URL) SetPort(value string) error {
	if !u.canHaveCredentialsOrPort() {
		return ErrIgnored
	}
	var p parser
	p.hostStart = int(u.hostStart)
	p.edit(u, value, u.href[:p.hostStart+len(u.Hostname())], u.href[u.pathStart:])
	p.done = append(p.done, ':')
	port, end := p.portNumber(0)
	if end == 0 && value != "" {
		return ErrIgnored
	}
	if !p.port(0, end, port) {
		return p.setterError(value)
	}
	return p.commitAuthority(u, end)
}

// SetPathname sets the path, unless that is opaque. "?" and "#" are percent-encoded.
//
// https://url.spec.whatwg.org/#dom-url-pathname
func (u *URL) SetPathname(value string) error {
	if u.HasOpaquePath() {
		return ErrIgnored
	}
	var p parser
	p.hostStart, p.pathStart = int(u.hostStart), u.authorityEnd()
	p.edit(u, value, u.href[:p.pathStart], u.href[u.pathEnd:])
	if p.input != "" || p.scheme.isSpecial() || !u.HasHost() {
		p.path(p.openPath(0))
	}
	href := p.resultWith(len(p.input), u.href[u.pathEnd:])
	moved := u.movedFor(href)
	moved.hostStart, moved.pathStart = u.hostStart, uint32(p.pathStart)
	return u.store(href, moved)
}

// SetSearch sets the query to value less one leading "?", or removes it if value is empty.
//
// https://url.spec.whatwg.org/#dom-url-search
func (u *URL) SetSearch(value string) error {
	if u.IsZero() {
		return ErrIgnored
	}
	var p parser
	p.edit(u, strings.TrimPrefix(value, "?"), u.href[:u.pathEnd], u.href[u.queryEnd:])
	if value != "" {
		p.done = append(p.done, '?')
		p.query(0)
	}
	href := p.resultWith(len(p.input), u.href[u.queryEnd:])
	moved := u.offsets
	moved.queryEnd = u.movedFor(href).queryEnd
	return u.store(href, moved)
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
	p.edit(u, strings.TrimPrefix(value, "#"), u.HrefWithoutFragment(), "")
	p.done = append(p.done, '#')
	p.fragmentState(0)
	return u.store(p.result(), u.offsets)
}

// edit readies the parser to write value after head, with room for tail. Both are parts of u.
func (p *parser) edit(u *URL, value, head, tail string) {
	p.input, p.scheme, p.override = value, u.scheme(), true
	if untouchedBytes.Skip(value, 0) < len(value) {
		p.clean()
	}
	p.done = append(make([]byte, 0, len(head)+len(p.input)+len(tail)+p.spare+smallGrowth), head...)
}

// resultWith returns the output up to input[end], followed by tail.
func (p *parser) resultWith(end int, tail string) string {
	return percent.AsString(append(append(p.done, p.input[p.pending:end]...), tail...))
}

// commitAuthority stores the output up to input[end], followed by the path and the rest of u.
func (p *parser) commitAuthority(u *URL, end int) error {
	href := p.resultWith(end, u.href[u.pathStart:])
	moved := u.movedFor(href)
	moved.hostStart = uint32(p.hostStart)
	return u.store(href, moved)
}

func (p *parser) setterError(value string) error {
	return p.errorIn(source{text: value, end: len(value)})
}

// movedFor returns the offsets of u as they are in href, if that differs only before them.
func (u *URL) movedFor(href string) offsets[uint32] {
	growth := uint32(len(href) - len(u.href))
	return offsets[uint32]{u.hostStart + growth, u.pathStart + growth, u.pathEnd + growth, u.queryEnd + growth}
}

func (u *URL) store(href string, at offsets[uint32]) error {
	if len(href) > MaxLength {
		return limitError(errTooLong)
	}
	*u = URL{href, at}
	return nil
}
