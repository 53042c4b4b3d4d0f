package rfc3986

import (
	"slices"

	"github.com/urlspec/urlspec/reference/internal/percent"
)

// scratchSize is room on the stack for a result being built. A longer one moves to the heap.
const scratchSize = 256

// A rewriting turns a URI into an equivalent one, piece by piece.
// It is not a func, because a buffer passed to one could not stay on the stack.
type rewriting int

const (
	toNormalForm rewriting = iota
	toURI
	toIRI
)

// rewrite changes the text of u and moves its offsets to match.
func (u *URI) rewrite(r rewriting) {
	old := *u
	text := slices.Grow(make([]byte, 0, scratchSize), len(old.text))
	text = r.append(text, old.text[:old.afterScheme], Scheme)
	text = r.append(text, old.text[old.afterScheme:old.hostStart], Userinfo)
	u.hostStart = len(text)
	text = r.append(text, old.text[old.hostStart:old.hostEnd], Host)
	u.hostEnd = len(text)
	text = append(text, old.text[old.hostEnd:old.pathStart]...)
	u.pathStart = len(text)
	text = r.append(text, old.Path(), Path)
	if r == toNormalForm && !u.IsRelative() {
		text = u.withoutDotSegments(text)
	}
	u.pathEnd = len(text)
	text = r.append(text, old.text[old.pathEnd:old.queryEnd], Query)
	u.queryEnd = len(text)
	text = r.append(text, old.text[old.queryEnd:], Fragment)
	if string(text) != u.text {
		u.text = string(text)
	}
}

// append appends the rewritten piece, which is c with its delimiters.
func (r rewriting) append(dst []byte, piece string, c Component) []byte {
	switch r {
	case toURI:
		return percent.AppendEncoded(dst, piece, &uriBytes)
	case toIRI:
		return appendDecodedForIRI(dst, piece, c)
	default:
		return appendNormalized(dst, piece, c == Scheme || c == Host)
	}
}
