package scheme

import (
	"cmp"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/reference/internal/percent"
	"github.com/urlspec/urlspec/reference/rfc3986"
)

// FTP is what a client takes from an ftp URI. Nil means absent. All but the host are decoded, to
// octets that need not be UTF-8 and never hold a CR or LF.
type FTP struct {
	Endpoint
	User, Password *string
	Directories    []string // the arguments of successive CWD commands
	Name           *string  // the file to get, or the argument of NLST; nil if the URI has no path
	Type           *string  // "a" (text), "i" (binary) or "d" (directory listing)
}

// ParseFTP parses an ftp URI. Its characters, host and port follow RFC 3986, which updates
// RFC 1738, but a "?" in the path is data, as in RFC 1738. An encoded CR or LF is an error, since it
// would end one FTP command and start another (§6).
//
// https://www.rfc-editor.org/rfc/rfc1738#section-3.2
func ParseFTP(text string) (FTP, error) {
	u, server, err := parseServer(text, "ftp")
	if err != nil {
		return FTP{}, err
	}
	f := FTP{Endpoint: server}
	if err := cmp.Or(f.readLogin(u.get(rfc3986.Userinfo)), f.readPath(u)); err != nil {
		return FTP{}, err
	}
	return f, nil
}

// Login returns the argument of the USER command: the user, or "anonymous" if the URI has none.
//
// https://www.rfc-editor.org/rfc/rfc1738#section-3.2.1
func (f FTP) Login() string {
	if f.User == nil {
		return "anonymous"
	}
	return *f.User
}

func (f *FTP) readLogin(userinfo piece) error {
	user, password := userinfo.cut(":")
	if before, after := password.cut(":"); after.present {
		return before.end().fault("password", ErrCharacter, "%3A")
	}
	f.User, f.Password = user.decodedOrNil(), password.decodedOrNil()
	return refuseLineBreak(userinfo, "userinfo")
}

func (f *FTP) readPath(u uri) error {
	if u.Path() == "" {
		return u.forbid(rfc3986.Query)
	}
	path, parameter := u.pathAndQuery().from(len("/")).cut(";")
	segments := strings.Split(path.text, "/")
	for i, segment := range segments {
		segments[i] = piece{text: segment}.decoded()
	}
	last := len(segments) - 1
	f.Directories, f.Name = slices.Clip(segments[:last]), &segments[last]
	return cmp.Or(refuseLineBreak(path, "path"), f.readType(parameter))
}

func (f *FTP) readType(parameter piece) error {
	if !parameter.present {
		return nil
	}
	switch lower := strings.ToLower(parameter.text); lower {
	case "type=a", "type=i", "type=d":
		code := strings.TrimPrefix(lower, "type=")
		f.Type = &code
		return nil
	}
	return parameter.fault("parameter", ErrValue, "type=a, type=i or type=d at the end, or %3B for the semicolon")
}

func refuseLineBreak(p piece, part string) error {
	for i := range len(p.text) {
		if b, encoded := percent.ByteAt(p.text, i); encoded && (b == '\r' || b == '\n') {
			return p.from(i).fault(part, ErrCharacter, "no line break")
		}
	}
	return nil
}
