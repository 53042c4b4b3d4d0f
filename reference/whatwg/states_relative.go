package whatwg

// inherit puts parts of the base in the place of everything before input[i].
func (p *parser) inherit(i int, prefix, directory string) {
	p.reserve(len(prefix) + len(directory))
	p.done, p.pending = append(append(p.done, prefix...), directory...), i
}

// https://url.spec.whatwg.org/#relative-state
func (p *parser) relativeState(base *URL, i int) bool {
	p.enter(RelativeState, i)
	switch {
	case p.takeSlash(i):
		return p.relativeSlashState(base, i+1)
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
	p.offsets = offsets[int]{int(base.hostStart), int(base.pathStart), int(base.pathEnd), int(base.queryEnd)}
	if p.is(i, '?') {
		p.inherit(i, base.href[:base.pathEnd], "")
		return p.queryState(i + 1)
	}
	p.inherit(i, base.HrefWithoutFragment(), "")
	return p.afterQuery(i)
}

// relativePath resolves a path that takes the place of the last segment of basePath.
func (p *parser) relativePath(base *URL, i int, basePath string) bool {
	p.hostStart, p.pathStart = int(base.hostStart), base.authorityEnd()
	p.inherit(i, base.href[:p.pathStart], p.shortened(basePath))
	p.done = append(p.done, '/')
	return p.pathState(i)
}

// https://url.spec.whatwg.org/#relative-slash-state
func (p *parser) relativeSlashState(base *URL, i int) bool {
	p.enter(RelativeSlashState, i)
	if !p.takeSlash(i) {
		return p.relativePath(base, i, "")
	}
	p.inherit(i-1, base.Protocol(), "")
	if p.scheme.isSpecial() {
		return p.specialAuthorityIgnoreSlashesState(i-1, i+1)
	}
	return p.authorityState(i + 1)
}
