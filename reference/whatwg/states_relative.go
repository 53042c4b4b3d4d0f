package whatwg

// inherit puts the first length bytes of the base in the place of everything before input[i].
func (p *parser) inherit(base *URL, i, length int) {
	p.spare += length
	p.cut(i, i)
	p.done = append(p.done[:0], base.href[:length]...)
	p.url = *base
}

// inheritAuthority takes the base's scheme, credentials, host and port, and appends path.
func (p *parser) inheritAuthority(base *URL, i int, path string) {
	length := base.authorityEnd()
	p.spare += len(path)
	p.inherit(base, i, length)
	p.url.pathStart = length
	p.done = append(p.done, path...)
}

// https://url.spec.whatwg.org/#relative-state
func (p *parser) relativeState(base *URL, i int) bool {
	p.enter(RelativeState, i)
	switch {
	case p.takeSlash(i):
		return p.relativeSlashState(base, i + 1)
	case p.endsPath(i):
		return p.sameDocument(base, i)
	}
	return p.relativePath(base, i, base.Pathname())
}

// takeSlash is isSlash, with a validation error for a backslash.
func (p *parser) takeSlash(i int) bool {
	if !p.isSlash(i) {
		return false
	}
	if p.input[i] == '\\' {
		p.note(InvalidReverseSolidus, i)
	}
	return true
}

// sameDocument resolves input that has at most a query and a fragment, from i on.
func (p *parser) sameDocument(base *URL, i int) bool {
	if p.is(i, '?') {
		p.inherit(base, i, base.pathEnd)
		return p.queryState(i + 1)
	}
	p.inherit(base, i, base.queryEnd)
	return p.afterQuery(i)
}

// relativePath resolves a path that takes the place of the last segment of basePath.
func (p *parser) relativePath(base *URL, i int, basePath string) bool {
	p.inheritAuthority(base, i, p.shortened(basePath))
	p.done = append(p.done, '/')
	return p.pathState(i)
}

// https://url.spec.whatwg.org/#relative-slash-state
func (p *parser) relativeSlashState(base *URL, i int) bool {
	p.enter(RelativeSlashState, i)
	if !p.takeSlash(i) {
		return p.relativePath(base, i, "")
	}
	p.inherit(base, i-1, base.schemeEnd+len(":"))
	if p.url.scheme.isSpecial() {
		return p.specialAuthorityIgnoreSlashesState(i-1, i+1)
	}
	p.openAuthority(i-1, i+1)
	return p.authorityState(i + 1)
}
