package rfc3986

import (
	"bytes"
	"slices"
	"strings"
)

// scratchSize is room on the stack for a result being built. A longer one moves to the heap.
const scratchSize = 256

// Resolve returns the target of ref with u as its base, as a strict parser does. The fragment of
// the base plays no part. If u has no scheme the error is [ErrRelativeBase].
//
// A target without an authority whose path starts with "//" cannot be written: its first segment
// would be read back as a host. Such a path gets "/." in front.
//
// https://www.rfc-editor.org/rfc/rfc3986#section-5.2.2
func (u URI) Resolve(ref URI) (URI, error) {
	if u.IsRelative() {
		return URI{}, ErrRelativeBase
	}
	text := make([]byte, 0, scratchSize)
	target, query := u, ref.text[ref.pathEnd:ref.queryEnd]
	switch path := ref.Path(); {
	case !ref.IsRelative():
		target = ref
		text = target.withoutDotSegments(append(text, ref.text[:ref.pathEnd]...))
	case ref.hasAuthority():
		shift := u.afterScheme
		target.hostStart, target.hostEnd, target.pathStart = shift+ref.hostStart, shift+ref.hostEnd, shift+ref.pathStart
		text = append(text, u.text[:u.afterScheme]...)
		text = target.withoutDotSegments(append(text, ref.text[:ref.pathEnd]...))
	case path == "":
		text = append(text, u.text[:u.pathEnd]...)
		if query == "" {
			query = u.text[u.pathEnd:u.queryEnd]
		}
	default:
		text = append(text, u.text[:u.pathStart]...)
		if path[0] != '/' {
			text = append(text, u.directory()...)
		}
		text = target.withoutDotSegments(append(text, path...))
	}
	target.pathEnd, target.queryEnd = len(text), len(text)+len(query)
	target.text = string(text) + query + ref.text[ref.queryEnd:]
	return target, nil
}

// directory returns what a relative path is appended to.
//
// https://www.rfc-editor.org/rfc/rfc3986#section-5.2.3
func (u URI) directory() string {
	path := u.Path()
	if u.hasAuthority() && path == "" {
		return "/"
	}
	return path[:strings.LastIndexByte(path, '/')+1]
}

// withoutDotSegments rewrites the path that ends text and starts where the path of u does.
func (u URI) withoutDotSegments(text []byte) []byte {
	path := removeDotSegments(text[u.pathStart:])
	text = text[:u.pathStart+len(path)]
	if !u.hasAuthority() && bytes.HasPrefix(path, []byte("//")) {
		return slices.Insert(text, u.pathStart, '/', '.')
	}
	return text
}

// removeDotSegments works in place, since the output buffer never overtakes the input buffer.
//
// https://www.rfc-editor.org/rfc/rfc3986#section-5.2.4
func removeDotSegments(input []byte) []byte {
	output := input[:0]
	for len(input) > 0 {
		end := 1
		for end < len(input) && input[end] != '/' {
			end++
		}
		segment := input[:end] // with its leading "/", if it has one
		input = input[end:]
		switch string(segment) {
		case ".", "..": // steps A and D
			input = bytes.TrimPrefix(input, []byte("/"))
		case "/..": // step C
			output = output[:max(bytes.LastIndexByte(output, '/'), 0)]
			fallthrough
		case "/.": // step B
			if len(input) == 0 {
				output = append(output, '/')
			}
		default: // step E
			output = append(output, segment...)
		}
	}
	return output
}
