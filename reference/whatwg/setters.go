package whatwg

import (
	"strings"

	"github.com/urlspec/urlspec/reference/internal/ascii"
	"github.com/urlspec/urlspec/reference/internal/percent"
)

// The setters are those of https://url.spec.whatwg.org/#url-class. Where JavaScript's silently ignore
// a value, these return a *ParseError or ErrIgnored.

// SetHref replaces u with the parse of value. On an error u stays as it is.
//
// https://url.spec.whatwg.org/#dom-url-href
func (u *URL) SetHref(value string) error { return u.become(Parse(value)) }

// SetProtocol sets the scheme to value, up to any colon. It ignores a change between a special
// scheme and another, and a change to or from "file" that the rest of u does not allow.
//
// https://url.spec.whatwg.org/#dom-url-protocol
func (u *URL) SetProtocol(value string) error {
	scheme, _, _ := strings.Cut(withoutTabsOrNewlines(value), ":")
	if u.IsZero() || !isScheme(scheme) {
		return ErrIgnored
	}
	href := u.href
	if old := u.Scheme(); scheme != old {
		rest := href[len(old):]
		href = percent.AsString(append(ascii.AppendLower(make([]byte, 0, len(scheme)+len(rest)), scheme), rest...))
	}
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

// SetPathname sets the path, unless that is opaque. "?" and "#" are percent-encoded.
//
// https://url.spec.whatwg.org/#dom-url-pathname
func (u *URL) SetPathname(value string) error {
	if u.HasOpaquePath() {
		return ErrIgnored
	}
	// A path that came to a file URL with a change of scheme may yet have a drive letter to normalize.
	if value == u.Pathname() && u.scheme() != schemeFile {
		return nil
	}
	var p parser
	p.hostStart, p.pathStart = int(u.hostStart), u.authorityEnd()
	p.edit(u, value, u.href[:p.pathStart], u.href[u.pathEnd:])
	if p.input != "" || p.scheme.isSpecial() || !u.HasHost() {
		p.pathState(p.openPath(0))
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
	if value == u.href[u.pathEnd:u.queryEnd] {
		return nil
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
	case value == u.href[u.queryEnd:]:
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
	p.input, p.scheme, p.override = cleaned(value, 0), u.scheme(), true
	p.reserve(len(head) + len(tail))
	p.done = append(p.done, head...)
}

// resultWith returns the output up to input[end], followed by tail.
func (p *parser) resultWith(end int, tail string) string {
	return percent.AsString(append(append(p.done, p.input[p.pending:end]...), tail...))
}

// movedFor returns the offsets of u as they are in href, if that differs only before them.
func (u *URL) movedFor(href string) offsets[uint32] {
	growth := uint32(len(href) - len(u.href))
	return offsets[uint32]{u.hostStart + growth, u.pathStart + growth, u.pathEnd + growth, u.queryEnd + growth}
}

func (u *URL) store(href string, at offsets[uint32]) error { return u.become(newURL(href, at)) }

func (u *URL) become(changed URL, err error) error {
	if err == nil {
		*u = changed
	}
	return err
}
