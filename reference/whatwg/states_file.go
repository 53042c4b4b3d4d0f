package whatwg

// https://url.spec.whatwg.org/#file-state
func (p *parser) fileState(base *URL, i int) bool {
	p.enter(FileState, i)
	switch {
	case p.takeSlash(i):
		return p.fileSlashState(base, i+1)
	case base.scheme() != schemeFile:
		return p.filePathWithoutHost(i, i)
	case p.endsPath(i):
		return p.sameDocument(base, i)
	case p.startsWithDriveLetter(i):
		p.note(FileInvalidWindowsDriveLetter, i)
		return p.relativePath(base, i, "")
	}
	return p.relativePath(base, i, base.Pathname())
}

// https://url.spec.whatwg.org/#file-slash-state
func (p *parser) fileSlashState(base *URL, i int) bool {
	p.enter(FileSlashState, i)
	switch {
	case p.takeSlash(i):
		if i == 1 {
			p.inherit(0, "file:", "")
		}
		if !p.hasTwoSlashes(i - 1) {
			p.replace(i-1, i+1, "//")
		}
		return p.fileHostState(i + 1)
	case base.scheme() != schemeFile:
		return p.filePathWithoutHost(i-1, i)
	case p.startsWithDriveLetter(i):
		return p.relativePath(base, i, "")
	}
	return p.relativePath(base, i, driveOf(base.Pathname()))
}

// filePathWithoutHost writes the empty host and the path's first slash for input[from:to].
func (p *parser) filePathWithoutHost(from, to int) bool {
	p.replace(from, to, "///")
	p.withEmptyFileHost()
	return p.pathState(to)
}

func (p *parser) withEmptyFileHost() { p.hostStart, p.pathStart = len("file://"), len("file://") }

// https://url.spec.whatwg.org/#file-host-state
func (p *parser) fileHostState(i int) bool {
	p.enter(FileHostState, i)
	p.withEmptyFileHost()
	if p.startsWithDriveLetter(i) {
		p.note(FileInvalidWindowsDriveLetterHost, i)
		p.replace(i, i+2, "/"+p.input[i:i+1]+":")
		return p.pathState(i + 2)
	}
	end, ok := p.fileHost(i)
	return ok && p.pathStartState(end)
}

// fileHost reads the host of a file URL, and returns where it ends.
func (p *parser) fileHost(i int) (end int, ok bool) {
	plain := domainBytes.Skip(p.input, i)
	end, _ = p.authorityEnd(plain)
	if !p.host(i, plain, end) {
		return end, false
	}
	if p.since(p.hostStart, end) == "localhost" {
		p.rewrite(p.hostStart, end, "")
	}
	return end, true
}

// https://url.spec.whatwg.org/#start-with-a-windows-drive-letter
func (p *parser) startsWithDriveLetter(i int) bool {
	return (p.is(i+1, ':') || p.is(i+1, '|')) && isAlpha(p.input[i]) && p.endsAuthority(i+2)
}

// driveOf returns the first segment of path with its slash, such as "/C:", if it is a normalized
// Windows drive letter.
//
// https://url.spec.whatwg.org/#normalized-windows-drive-letter
func driveOf(path string) string {
	const length = len("/C:")
	if len(path) >= length && path[2] == ':' && isAlpha(path[1]) && (len(path) == length || path[length] == '/') {
		return path[:length]
	}
	return ""
}
