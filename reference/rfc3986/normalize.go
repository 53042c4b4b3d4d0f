package rfc3986

import (
	"strings"

	"github.com/urlspec/urlspec/reference/internal/ascii"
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
		b, encoded := percent.ByteAt(s, 0)
		var literal string
		switch {
		case !encoded:
			end := strings.IndexByte(s, '%')
			if end < 0 {
				end = len(s)
			}
			literal, s = s[:end], s[end:]
		case unreservedBytes.Has(b):
			literal, s = string([]byte{b}), s[len("%XX"):]
		default:
			dst, s = percent.AppendByte(dst, b), s[len("%XX"):]
			continue
		}
		if ignoresCase {
			dst = ascii.AppendLower(dst, literal)
		} else {
			dst = append(dst, literal...)
		}
	}
	return dst
}
