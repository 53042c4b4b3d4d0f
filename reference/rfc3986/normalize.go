package rfc3986

import (
	"github.com/urlspec/urlspec/reference/internal/percent"
)

// Normalize applies the syntax-based normalization of §6.2.2: the scheme and host go to lower
// case, percent-encoded unreserved characters are decoded, other triplets go to upper case, and
// then dot-segments are removed, as by [URI.Resolve]. Ports and empty components stay: what they
// mean depends on the scheme. A relative reference keeps its dot-segments, which need a base.
//
// https://www.rfc-editor.org/rfc/rfc3986#section-6.2.2
func (u URI) Normalize() URI {
	normal := u
	text := appendNormalized(make([]byte, 0, scratchSize), u.text[:u.afterScheme], toLowerCase)
	text = appendNormalized(text, u.text[u.afterScheme:u.hostStart], keepCase)
	normal.hostStart = len(text)
	text = appendNormalized(text, u.text[u.hostStart:u.hostEnd], toLowerCase)
	normal.hostEnd = len(text)
	text = append(text, u.text[u.hostEnd:u.pathStart]...)
	normal.pathStart = len(text)
	text = appendNormalized(text, u.Path(), keepCase)
	if !u.IsRelative() {
		text = normal.withoutDotSegments(text)
	}
	normal.pathEnd = len(text)
	text = appendNormalized(text, u.text[u.pathEnd:u.queryEnd], keepCase)
	normal.queryEnd = len(text)
	text = appendNormalized(text, u.text[u.queryEnd:], keepCase)
	if string(text) != u.text {
		normal.text = string(text)
	}
	return normal
}

// Equivalent reports whether u and other have the same normal form, fragments included. IRIs are
// compared as the URIs to which they map (RFC 3987 §5.3.2.3). False does not prove that they
// identify different resources (§6.1). Resolve relative references before comparing them.
func (u URI) Equivalent(other URI) bool {
	return u.ToURI().Normalize() == other.ToURI().Normalize()
}

type letterCase bool

const (
	keepCase    letterCase = false
	toLowerCase letterCase = true
)

// appendNormalized applies §6.2.2.1 and §6.2.2.2 to one component.
func appendNormalized(dst []byte, s string, letters letterCase) []byte {
	for i := 0; i < len(s); i++ {
		b := s[i]
		if decoded, ok := percent.ByteAt(s, i); ok {
			b, i = decoded, i+len("XX")
			if !unreservedBytes.Has(b) {
				dst = percent.AppendByte(dst, b)
				continue
			}
		}
		if letters == toLowerCase && 'A' <= b && b <= 'Z' {
			b += 'a' - 'A'
		}
		dst = append(dst, b)
	}
	return dst
}
