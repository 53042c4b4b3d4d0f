package whatwg

// Origin returns the serialization of the origin of u, such as "https://example.com:8080". It is
// "null" for an opaque origin, which file URLs have here; the standard leaves theirs open. So does a
// blob URL whose inner URL is past a limit of this library.
//
// https://url.spec.whatwg.org/#concept-url-origin
func (u URL) Origin() string {
	if origin, ok := u.tupleOrigin(); ok {
		return origin
	}
	return "null"
}

// SameOrigin reports whether u and other have one origin. An opaque origin is not even its own.
//
// https://html.spec.whatwg.org/multipage/browsers.html#same-origin
func (u URL) SameOrigin(other URL) bool {
	origin, ok := u.tupleOrigin()
	return ok && origin == other.Origin()
}

func (u URL) tupleOrigin() (origin string, ok bool) {
	if u.Scheme() == "blob" {
		inner, err := Parse(u.Pathname())
		if err != nil || inner.scheme() != schemeHTTP && inner.scheme() != schemeHTTPS {
			return "", false
		}
		u = inner
	}
	switch {
	case !u.IsSpecial() || u.scheme() == schemeFile:
		return "", false
	case u.HasCredentials():
		return u.href[:u.authorityStart()] + u.Host(), true
	}
	return u.href[:u.pathStart], true
}
