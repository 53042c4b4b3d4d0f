package whatwg

import (
	"strings"

	"github.com/urlspec/urlspec/reference/internal/ascii"
	"github.com/urlspec/urlspec/reference/internal/percent"
)

var lowercaseSchemeBytes = schemeBytes.Without(upperAlphas)

// https://url.spec.whatwg.org/#scheme-start-state
// https://url.spec.whatwg.org/#scheme-state
func (p *parser) schemeState(base *URL) bool {
	p.enter(SchemeStartState, 0)
	var length int
	if p.scheme, length = specialScheme(p.input); length == 0 {
		if length = p.otherScheme(); length == 0 {
			return p.noSchemeState(base)
		}
	}
	p.enter(SchemeState, 1)
	i := length + len(":")
	switch {
	case p.scheme == schemeFile:
		if !p.hasTwoSlashes(i) {
			p.note(SpecialSchemeMissingFollowingSolidus, i)
		}
		return p.fileState(base, i)
	case p.scheme.isSpecial() && !base.IsZero() && base.scheme() == p.scheme:
		return p.specialRelativeOrAuthorityState(base, i)
	case p.scheme.isSpecial():
		return p.specialAuthoritySlashesState(i)
	case p.is(i, '/'):
		return p.pathOrAuthorityState(i + 1)
	}
	return p.opaquePathState(i)
}

// otherScheme reads a scheme that is not special or not in lowercase, and returns its length, or 0
// if the input has no scheme.
func (p *parser) otherScheme() int {
	if p.input == "" || !isAlpha(p.input[0]) {
		return 0
	}
	lowercase := lowercaseSchemeBytes.SkipFew(p.input, 0)
	end := schemeBytes.SkipFew(p.input, lowercase)
	if !p.is(end, ':') {
		// The standard starts over, so the scheme state has consumed nothing.
		p.enter(SchemeState, 0)
		return 0
	}
	if lowercase < end {
		p.cut(0, end+1)
		p.done = ascii.AppendLower(p.done, p.input[:end+1])
		p.scheme, _ = specialScheme(percent.AsString(p.done))
	}
	return end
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
	p.scheme = base.scheme()
	if p.scheme == schemeFile {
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
	p.hostStart, p.pathStart = i-len("/"), i-len("/")
	return p.pathState(i)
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
	if p.input[slashes:i] != "//" {
		p.replace(slashes, i, "//")
	}
	return p.authorityState(i)
}
