package rfc3986

import (
	"strings"

	"github.com/urlspec/urlspec/reference/internal/percent"
)

// Normalize applies the syntax-based normalization of §6.2.2: the scheme and host go to lower
// case, percent-encoded unreserved characters are decoded, other triplets go to upper case, and
// then dot-segments are removed, as by [URI.Resolve]. Ports and empty components stay: what they
// mean depends on the scheme. A relative reference keeps its dot-segments, which need a base.
//
// https://www.rfc-editor.org/rfc/rfc3986#section-6.2.2
func (u URI) Normalize() URI {
	if u.mayNeedNormalizing() {
		u.rewrite(toNormalForm)
	}
	return u
}

// mayNeedNormalizing looks for a capital before the path, a triplet, or a dot that starts a segment.
func (u *URI) mayNeedNormalizing() bool {
	return lowerLiteralBytes.Skip(u.text, 0) < u.hostEnd || literalBytes.SkipSegments(u.text, u.pathStart) < len(u.text)
}

// Equivalent reports whether u and other have the same normal form, fragments included. IRIs are
// compared as the URIs to which they map (RFC 3987 §5.3.2.3). False does not prove that they
// identify different resources (§6.1). Resolve relative references before comparing them.
func (u URI) Equivalent(other URI) bool {
	return u.ToURI().Normalize() == other.ToURI().Normalize()
}

// appendNormalized applies §6.2.2.1 and §6.2.2.2 to one component, in which each "%" starts a triplet.
func appendNormalized(dst []byte, s string, ignoresCase bool) []byte {
	for s != "" {
		start := len(dst)
		b, encoded := percent.ByteAt(s, 0)
		switch {
		case !encoded:
			end := strings.IndexByte(s, '%')
			if end < 0 {
				end = len(s)
			}
			dst, s = append(dst, s[:end]...), s[end:]
		case unreservedBytes.Has(b):
			dst, s = append(dst, b), s[len("%XX"):]
		default:
			dst, s = percent.AppendByte(dst, b), s[len("%XX"):]
			continue
		}
		if ignoresCase {
			toLower(dst[start:])
		}
	}
	return dst
}

// toLower changes ASCII letters only. It computes in an int so that it compiles without a branch.
func toLower(text []byte) {
	for i, b := range text {
		lower := int(b)
		if b-'A' <= 'Z'-'A' {
			lower += 'a' - 'A'
		}
		text[i] = byte(lower)
	}
}
