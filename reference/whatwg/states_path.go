package whatwg

import (
	"slices"
	"strings"

	"github.com/urlspec/urlspec/reference/internal/byteclass"
	"github.com/urlspec/urlspec/reference/internal/percent"
)

var (
	// plainPathBytes stay as they are, except in a dot segment.
	plainPathBytes = PathSet.kept().Without(`\`)
	// segmentBytes need no more than percent-encoding.
	segmentBytes    = byteclass.AllBut(`\?#`)
	opaquePathBytes = byteclass.AllBut("?#")
)

// https://url.spec.whatwg.org/#path-start-state
func (p *parser) pathStartState(i int) bool {
	p.enter(PathStartState, i)
	p.pathStart = p.offset(i)
	if !p.scheme.isSpecial() && p.endsPath(i) {
		return p.afterPath(i)
	}
	if p.is(i, '/') {
		return p.pathState(i + 1)
	}
	return p.pathState(p.openPath(i))
}

// openPath writes the path's first slash, whether or not input[i] is one, and returns where the
// first segment starts.
func (p *parser) openPath(i int) int {
	next := i
	if p.takeSlash(i) {
		next++
	}
	p.replace(i, next, "/")
	return next
}

// The output already has the slash that opens the first segment.
//
// https://url.spec.whatwg.org/#path-state
func (p *parser) pathState(start int) bool {
	p.enter(PathState, start)
	if p.scheme == schemeFile {
		p.normalizeDriveLetter(start)
	}
	end := p.plainEnd
	if end < start || start == 0 || p.input[start-1] != '/' {
		end = plainPathBytes.SkipSegments(p.input, start)
	}
	if !p.endsSegments(end) {
		end = p.editSegments(start, end)
	}
	if p.scheme.isSpecial() {
		p.noteNonURLUnits(start, end, InvalidReverseSolidus)
	} else {
		p.guardEmptyFirstSegment(end)
		p.noteNonURLUnits(start, end, InvalidURLUnit)
	}
	return p.afterPath(end)
}

// editSegments reads on from input[i] in the segments that begin at start, and returns where they end.
func (p *parser) editSegments(start, i int) int {
	for !p.endsSegments(i) {
		switch c := p.input[i]; {
		case (c == '.' || c == '%') && (i == start || p.isSlash(i-1)):
			i = p.dotSegment(i)
		case c == '\\' && p.scheme.isSpecial():
			p.replace(i, i+1, "/")
			i++
		default:
			end := segmentBytes.SkipSegments(p.input, i+1)
			p.encode(i, end, PathSet.kept())
			i = end
		}
		i = plainPathBytes.SkipSegments(p.input, i)
	}
	return i
}

func (p *parser) endsSegments(i int) bool {
	return i == len(p.input) || !p.override && p.endsPath(i)
}

// dotSegment applies the segment at input[i] if it is "." or "..", and returns where to go on.
//
// https://url.spec.whatwg.org/#single-dot-path-segment
// https://url.spec.whatwg.org/#double-dot-path-segment
func (p *parser) dotSegment(i int) int {
	afterOne := p.skipDot(i)
	afterTwo := p.skipDot(afterOne)
	next := afterTwo
	if p.isSlash(next) {
		next++
	} else if !p.endsSegments(next) {
		return i + 1
	}
	// The slash that opened this segment stays in the output, and opens the next or an empty last one.
	p.cut(i, next)
	if afterTwo > afterOne {
		path := p.shortened(percent.AsString(p.done[p.pathStart : len(p.done)-1]))
		p.done = p.done[:p.pathStart+len(path)+len("/")]
	}
	if p.scheme == schemeFile {
		p.normalizeDriveLetter(next)
	}
	return next
}

// skipDot returns the end of the "." or "%2e" at input[i], or i if there is none.
func (p *parser) skipDot(i int) int {
	if p.is(i, '.') {
		return i + 1
	}
	if b, ok := percent.ByteAt(p.input, i); ok && b == '.' {
		return i + len("%2e")
	}
	return i
}

// shortened returns path without its last segment.
//
// https://url.spec.whatwg.org/#shorten-a-urls-path
func (p *parser) shortened(path string) string {
	if p.scheme == schemeFile && path == driveOf(path) {
		return path
	}
	return path[:max(strings.LastIndexByte(path, '/'), 0)]
}

// normalizeDriveLetter turns a segment "C|" at input[i] into "C:", if it is the first.
func (p *parser) normalizeDriveLetter(i int) {
	if p.is(i+1, '|') && p.offset(i) == p.pathStart+len("/") &&
		isAlpha(p.input[i]) && (p.isSlash(i+2) || p.endsSegments(i+2)) {
		p.replace(i+1, i+2, ":")
	}
}

// guardEmptyFirstSegment writes "/." before a path that would otherwise be read as an authority.
//
// https://url.spec.whatwg.org/#concept-url-serializer
func (p *parser) guardEmptyFirstSegment(end int) {
	if p.hostStart == p.pathStart && strings.HasPrefix(p.since(p.pathStart-len(":"), end), "://") {
		p.cut(end, end)
		p.done = slices.Insert(p.done, p.pathStart, '/', '.')
		p.pathStart += len("/.")
	}
}

// https://url.spec.whatwg.org/#cannot-be-a-base-url-path-state
func (p *parser) opaquePathState(i int) bool {
	p.enter(OpaquePathState, i)
	p.hostStart, p.pathStart = i, i
	end := opaquePathBytes.Skip(p.input, i)
	p.encode(i, end, C0ControlSet.kept())
	if p.input[end-1] == ' ' {
		// Trimming leaves no space at the end of the input, so "?" or "#" follows this one.
		p.rewrite(p.offset(end)-1, end, "%20")
	}
	p.noteNonURLUnits(i, end, InvalidURLUnit)
	return p.afterPath(end)
}
