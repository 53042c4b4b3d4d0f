package scheme_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/urlspec/urlspec/reference/rfc3986"
	"github.com/urlspec/urlspec/reference/scheme"
)

func errorOf[T any](parse func(string) (T, error)) func(string) error {
	return func(text string) error {
		_, err := parse(text)
		return err
	}
}

// entries holds every function that takes one URI.
var entries = map[string]func(string) error{
	"port": func(text string) error {
		_, _, err := scheme.Port(text)
		return err
	},
	"normalize": errorOf(scheme.Normalize),
	"http":      errorOf(scheme.ParseHTTP),
	"ws":        errorOf(scheme.ParseWebSocket),
	"ftp":       errorOf(scheme.ParseFTP),
	"rtsp":      errorOf(scheme.ParseRTSP),
	"mailto":    errorOf(scheme.ParseMailto),
	"urn":       errorOf(scheme.ParseURN),
	"file":      errorOf(scheme.ParseFile),
}

func TestErrorsNameCauseAndPlace(t *testing.T) {
	// "^" marks the offset.
	for _, c := range []struct {
		entry, marked, part string
		cause               scheme.Cause
	}{
		{"http", "^ftp://h/", "scheme", scheme.ErrWrongScheme},
		{"http", "^unknown://h/", "scheme", scheme.ErrWrongScheme},
		{"http", "http:^a", "host", scheme.ErrMissing},
		{"http", "http://u@^:80/", "host", scheme.ErrMissing},
		{"rtsp", "rtsp://h:^65536", "port", scheme.ErrValue},
		{"port", "sip:u@h:^x", "port", scheme.ErrValue},
		{"port", "sip:u@^:1", "host", scheme.ErrMissing},
		{"port", "stun://^h", "authority", scheme.ErrForbidden},
		{"ws", "ws://^u@h/", "userinfo", scheme.ErrForbidden},
		{"ws", "ws://h/#^f", "fragment", scheme.ErrForbidden},
		{"ftp", "ftp://u:p^:q@h/", "password", scheme.ErrCharacter},
		{"ftp", "ftp://u:p^%0a@h/", "userinfo", scheme.ErrCharacter},
		{"ftp", "ftp://h/a/b^%0D", "path", scheme.ErrCharacter},
		{"ftp", "ftp://h/a;^type=x", "parameter", scheme.ErrValue},
		{"ftp", "ftp://h?^q", "query", scheme.ErrForbidden},
		{"file", "file://h:^1/a", "port", scheme.ErrForbidden},
		{"file", "file:^c:/a", "absolute path", scheme.ErrMissing},
		{"urn", "urn:^a:b", "NID", scheme.ErrLength},
		{"urn", "urn:a^.b:c", "NID", scheme.ErrCharacter},
		{"urn", "urn:^-a:c", "NID", scheme.ErrCharacter},
		{"urn", "urn:ab^-:c", "NID", scheme.ErrCharacter},
		{"urn", "urn:ab^", "NSS", scheme.ErrMissing},
		{"urn", "urn:ab:^/c", "NSS", scheme.ErrCharacter},
		{"urn", "urn:ab:c^?d", "query", scheme.ErrForbidden},
		{"urn", "urn:ab:c?+^?=q", "r-component", scheme.ErrMissing},
		{"urn", "urn:ab:c?+r?=^?", "q-component", scheme.ErrCharacter},
		{"mailto", "mailto://^a@b", "authority", scheme.ErrForbidden},
		{"mailto", "mailto:a^/b@c", "address", scheme.ErrCharacter},
		{"mailto", "mailto:a@b,%61^", "rest of the address", scheme.ErrMissing},
		{"mailto", "mailto:a.^.b@c", "local part", scheme.ErrCharacter},
		{"mailto", "mailto:%22a^%20%22@c", "local part", scheme.ErrCharacter},
		{"mailto", "mailto:a@%5Bb^", "rest of the domain", scheme.ErrMissing},
		{"mailto", "mailto:a@^.b", "domain", scheme.ErrCharacter},
		{"mailto", "mailto:a@b^%2Cc@d", "domain", scheme.ErrCharacter},
		{"mailto", "mailto:a@b,^c%FF@d", "address", scheme.ErrEncoding},
		{"mailto", "mailto:?a=b&c^", "header value", scheme.ErrMissing},
		{"mailto", "mailto:?a^/=b", "header name", scheme.ErrCharacter},
		{"mailto", "mailto:?a=^%E9", "header value", scheme.ErrEncoding},
		{"normalize", "mailto:%61%61@b^@c", "domain", scheme.ErrCharacter},
	} {
		err := entries[c.entry](strings.Replace(c.marked, "^", "", 1))
		got, ok := errors.AsType[*scheme.Error](err)
		if !ok || got.Part != c.part || got.Offset != strings.Index(c.marked, "^") || !errors.Is(err, c.cause) {
			t.Errorf("%s %s: got %v, want the %s %s", c.entry, c.marked, err, c.part, c.cause)
		}
	}
}

func TestErrorsSayWhatIsWanted(t *testing.T) {
	for _, c := range []struct{ entry, text, want string }{
		{"http", "ftp://h/", "http or https"},
		{"http", "http://h:65536", "0 to 65535"},
		{"port", "sip:", "sip:host"},
		{"ftp", "ftp://u:p:q@h", "%3A"},
		{"mailto", "mailto:?a", `"="`},
		{"mailto", "mailto:?a=%E9", ""},
		{"urn", "urn:a:b", "2 to 32 characters"},
		{"urn", "urn:ab:", ""},
	} {
		err := entries[c.entry](c.text)
		if got, ok := errors.AsType[*scheme.Error](err); !ok || got.Want != c.want {
			t.Errorf("%s: got %v, want %q", c.text, err, c.want)
		}
	}
}

func TestAppendingADirectoryLeavesTheName(t *testing.T) {
	f, err := scheme.ParseFTP("ftp://h/a/b")
	if err != nil {
		t.Fatal(err)
	}
	if f.Directories = append(f.Directories, "c"); *f.Name != "b" {
		t.Errorf("the name is %q", *f.Name)
	}
}

func TestGenericSyntaxComesFirst(t *testing.T) {
	for name, entry := range entries {
		for _, text := range []string{"", "//h/relative", name + "://h/a b"} {
			if _, ok := errors.AsType[*rfc3986.SyntaxError](entry(text)); !ok {
				t.Errorf("%s %q: got %v, want a syntax error", name, text, entry(text))
			}
		}
	}
}

func TestMessageHoldsNoPassword(t *testing.T) {
	_, err := scheme.ParseWebSocket("ws://joe:secret@example.com/")
	if want := "scheme: at byte 5, the userinfo is not allowed in this scheme"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
