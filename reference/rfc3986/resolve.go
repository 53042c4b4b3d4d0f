package rfc3986

import (
	"bytes"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/reference/internal/percent"
)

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
	// The target is kept, a prefix of the base, followed by the whole reference.
	var kept, slash string
	switch {
	case !ref.IsRelative():
		u = ref
	case ref.hasAuthority():
		kept = u.text[:u.afterScheme]
		u.hostStart, u.hostEnd, u.pathStart = len(kept)+ref.hostStart, len(kept)+ref.hostEnd, len(kept)+ref.pathStart
	case ref.pathEnd == 0:
		if ref.queryEnd > 0 {
			u.queryEnd = u.pathEnd
		}
		u.text, u.queryEnd = u.text[:u.queryEnd]+ref.text, u.queryEnd+ref.queryEnd
		return u, nil
	case ref.text[0] == '/':
		kept = u.text[:u.pathStart]
	case u.hasAuthority() && u.pathStart == u.pathEnd: // the two ways to merge paths (§5.2.3)
		kept, slash = u.text[:u.pathStart], "/"
	default:
		kept = u.text[:u.pathStart+strings.LastIndexByte(u.text[u.pathStart:u.pathEnd], '/')+1]
	}
	text := make([]byte, 0, len(kept)+len(slash)+len(ref.text))
	text = u.withoutDotSegments(append(append(append(text, kept...), slash...), ref.text[:ref.pathEnd]...))
	u.pathEnd, u.queryEnd = len(text), len(text)+ref.queryEnd-ref.pathEnd
	u.text = percent.AsString(append(text, ref.text[ref.pathEnd:]...))
	return u, nil
}

// withoutDotSegments rewrites the path that ends text and starts where the path of u does.
func (u *URI) withoutDotSegments(text []byte) []byte {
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
	untouched := beforeNextDotSegment(input, 0)
	output, input := input[:untouched], input[untouched:]
	for len(input) > 0 {
		end := 1
		for end < len(input) && input[end] != '/' {
			end++
		}
		switch string(input[:end]) { // the first segment, with its leading "/" if it has one
		case ".", "..": // steps A and D
			end = min(end+len("/"), len(input))
		case "/..": // step C
			output = output[:max(bytes.LastIndexByte(output, '/'), 0)]
			fallthrough
		case "/.": // step B
			if end == len(input) {
				output = append(output, '/')
			}
		default: // step E
			end = beforeNextDotSegment(input, end)
			output = append(output, input[:end]...)
		}
		input = input[end:]
	}
	return output
}

// beforeNextDotSegment goes from the end of one segment past the following ones that cannot be
// dot-segments, so that step E moves them all at once.
func beforeNextDotSegment(path []byte, from int) int {
	stop := uriBytes.SkipSegments(percent.AsString(path), from)
	if stop == len(path) {
		return stop
	}
	return max(bytes.LastIndexByte(path[:stop], '/'), 0)
}
