package scheme

import (
	"strings"

	"github.com/urlspec/urlspec/reference/rfc3986"
)

// File holds the parts of a file URI, as written.
type File struct {
	Host *string // nil without an authority
	Path string  // starts with exactly one "/"
	// Local says that the host is absent, empty or localhost. Another host is local too if it
	// resolves to this machine, which is not looked up.
	Local bool
}

// ParseFile parses a file URI by the normative syntax of RFC 8089, without the variations of its
// Appendix E.
//
// https://www.rfc-editor.org/rfc/rfc8089#section-2
func ParseFile(text string) (File, error) {
	u, err := parse(text, "file")
	if err != nil {
		return File{}, err
	}
	if err := u.forbid(rfc3986.Userinfo, rfc3986.Port, rfc3986.Query); err != nil {
		return File{}, err
	}
	host, path := u.get(rfc3986.Host), u.get(rfc3986.Path)
	if !strings.HasPrefix(path.text, "/") || strings.HasPrefix(path.text, "//") {
		return File{}, path.fault("absolute path", ErrMissing, `a path that starts with exactly one "/"`)
	}
	return File{host.orNil(), path.text, host.text == "" || strings.EqualFold(host.text, "localhost")}, nil
}

// normalizeFile gives a local file URI, otherwise normal, the empty authority.
func normalizeFile(text string) string {
	f, _ := ParseFile(text)
	// The "/." of a normal path guards a "//", which after an authority would name a UNC host.
	if !f.Local || strings.HasPrefix(f.Path, "/./") {
		return text
	}
	beforeFragment, _, _ := strings.Cut(text, "#")
	return "file://" + f.Path + text[len(beforeFragment):]
}
