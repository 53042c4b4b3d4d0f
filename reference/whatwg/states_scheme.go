package whatwg

import "strings"

var lowercaseSchemeBytes = schemeBytes.Without(upperAlphas)

// https://url.spec.whatwg.org/#scheme-start-state
func (p *parser) schemeStartState(base *URL) bool {
	p.enter(SchemeStartState, 0)
	if p.input == "" || !isAlpha(p.input[0]) {
		return p.noSchemeState(base)
	}
	return p.schemeState(base)
}

// https://url.spec.whatwg.org/#scheme-state
func (p *parser) schemeState(base *URL) bool {
	if !p.scheme() {
		p.enter(SchemeState, 0)
		return p.noSchemeState(base)
	}
	p.enter(SchemeState, 1)
	i := p.url.schemeEnd + len(":")
	switch {
	case p.url.scheme == schemeFile:
		if !p.hasTwoSlashes(i) {
			p.note(SpecialSchemeMissingFollowingSolidus, i)
		}
		return p.fileState(base, i)
	case p.url.scheme.isSpecial() && base.scheme == p.url.scheme:
		return p.specialRelativeOrAuthorityState(base, i)
	case p.url.scheme.isSpecial():
		return p.specialAuthoritySlashesState(i)
	case p.is(i, '/'):
		return p.pathOrAuthorityState(i + 1)
	}
	return p.opaquePathState(i)
}

// scheme reads the scheme that the input starts with, if it has one. The first byte is a letter.
func (p *parser) scheme() bool {
	if p.url.scheme, p.url.schemeEnd = specialScheme(p.input); p.url.scheme.isSpecial() {
		return true
	}
	lowercase := lowercaseSchemeBytes.SkipFew(p.input, 0)
	end := schemeBytes.SkipFew(p.input, lowercase)
	if !p.is(end, ':') {
		return false
	}
	if lowercase < end {
		p.cut(0, end+1)
		p.done = appendLowercase(p.done, p.input[:end+1])
		p.url.scheme, _ = specialScheme(asString(p.done))
	}
	p.url.schemeEnd = end
	return true
}

func (p *parser) hasTwoSlashes(i int) bool { return strings.HasPrefix(p.input[i:], "//") }

// https://url.spec.whatwg.org/#no-scheme-state
func (p *parser) noSchemeState(base *URL) bool {
	p.enter(NoSchemeState, 0)
	switch {
	case base.IsZero() || base.HasOpaquePath() && !p.is(0, '#'):
		return p.fail(MissingSchemeNonRelativeURL, 0)
	case base.HasOpaquePath():
		return p.sameDocument(base, 0)
	}
	p.url.schemeEnd, p.url.scheme = base.schemeEnd, base.scheme
	if p.url.scheme == schemeFile {
		return p.fileState(base, 0)
	}
	return p.relativeState(base, 0)
}

// https://url.spec.whatwg.org/#special-relative-or-authority-state
func (p *parser) specialRelativeOrAuthorityState(base *URL, i int) bool {
	p.enter(SpecialRelativeOrAuthorityState, i)
	if p.hasTwoSlashes(i) {
		return p.specialAuthorityIgnoreSlashesState(i, i+2)
	}
	p.note(SpecialSchemeMissingFollowingSolidus, i)
	return p.relativeState(base, i)
}

// https://url.spec.whatwg.org/#path-or-authority-state
func (p *parser) pathOrAuthorityState(i int) bool {
	p.enter(PathOrAuthorityState, i)
	if p.is(i, '/') {
		return p.authorityState(i + 1)
	}
	p.withoutHost()
	return p.pathState(i)
}

// withoutHost records that the path follows the scheme's colon.
func (p *parser) withoutHost() {
	offset := p.url.schemeEnd + len(":")
	p.url.startHostAt(offset)
	p.url.hostEnd, p.url.pathStart = offset, offset
}

// https://url.spec.whatwg.org/#special-authority-slashes-state
func (p *parser) specialAuthoritySlashesState(i int) bool {
	p.enter(SpecialAuthoritySlashesState, i)
	if p.hasTwoSlashes(i) {
		return p.specialAuthorityIgnoreSlashesState(i, i+2)
	}
	p.note(SpecialSchemeMissingFollowingSolidus, i)
	return p.specialAuthorityIgnoreSlashesState(i, i)
}

// The states before this one have consumed input[slashes:i], which is all slashes.
//
// https://url.spec.whatwg.org/#special-authority-ignore-slashes-state
func (p *parser) specialAuthorityIgnoreSlashesState(slashes, i int) bool {
	p.enter(SpecialAuthorityIgnoreSlashesState, i)
	for ; p.isSlash(i); i++ {
		p.note(SpecialSchemeMissingFollowingSolidus, i)
	}
	p.openAuthority(slashes, i)
	return p.authorityState(i)
}

// openAuthority writes "//" for the slashes input[from:to].
func (p *parser) openAuthority(from, to int) {
	if p.input[from:to] != "//" {
		p.replace(from, to, "//")
	}
}
