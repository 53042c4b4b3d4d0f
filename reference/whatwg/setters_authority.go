package whatwg

import (
	"cmp"

	"github.com/urlspec/urlspec/reference/internal/percent"
	"github.com/urlspec/urlspec/reference/internal/wtf8"
)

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
	if oldUsername, oldPassword := u.credentials(); username == oldUsername && password == oldPassword {
		return nil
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
	return cmp.Or(p.commitAuthority(u, colon), portErr)
}

// SetPort sets the port to the digits that value starts with, or removes it if value is empty.
//
// https://url.spec.whatwg.org/#dom-url-port
func (u *URL) SetPort(value string) error {
	if !u.canHaveCredentialsOrPort() {
		return ErrIgnored
	}
	hostname, oldPort := splitPort(u.Host())
	if value == oldPort {
		return nil
	}
	var p parser
	p.hostStart = int(u.hostStart)
	p.edit(u, value, u.href[:p.hostStart+len(hostname)], u.href[u.pathStart:])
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
