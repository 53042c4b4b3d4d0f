package scheme_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/urlspec/urlspec/reference/rfc3986"
	"github.com/urlspec/urlspec/reference/scheme"
)

type failer interface {
	Fatalf(format string, args ...any)
}

// checkErrors holds for any text: an error is of a documented type and points into the input.
func checkErrors(t failer, text string) {
	for name, entry := range entries {
		err := entry(text)
		_, generic := errors.AsType[*rfc3986.SyntaxError](err)
		own, ok := errors.AsType[*scheme.Error](err)
		if err != nil && !generic && (!ok || own.Offset < 0 || own.Offset > len(text)) {
			t.Fatalf("%s %q: %#v", name, text, err)
		}
	}
}

// checkNormalize holds for any text: the normal form is stable, and keeps the port and a URN's name.
func checkNormalize(t failer, text string) {
	normal, err := scheme.Normalize(text)
	if err != nil {
		return
	}
	if again, err := scheme.Normalize(normal); again != normal {
		t.Fatalf("%q gives %q and then %q, %v", text, normal, again, err)
	}
	if generic, _ := rfc3986.Parse(text); generic.HostKind() != rfc3986.NoHost {
		port, ok, err := scheme.Port(text)
		if after, okAfter, _ := scheme.Port(normal); err == nil && (after != port || okAfter != ok) {
			t.Fatalf("%q has port %d, but %q has %d", text, port, normal, after)
		}
	}
	if urn, err := scheme.ParseURN(text); err == nil {
		if after, _ := scheme.ParseURN(normal); !urn.Equivalent(after) {
			t.Fatalf("%q is another name than %q", normal, text)
		}
	}
}

// checkFTP holds for any text: the parts, encoded again, parse to themselves.
func checkFTP(t failer, text string) {
	if f, err := scheme.ParseFTP(text); err == nil {
		checkRoundTrip(t, f, ftpText(f), scheme.ParseFTP)
	}
}

func checkMailto(t failer, text string) {
	if m, err := scheme.ParseMailto(text); err == nil {
		checkRoundTrip(t, m, mailtoText(m), scheme.ParseMailto)
	}
}

// checkURN holds for any text: the parts and their delimiters make up the input.
func checkURN(t failer, text string) {
	n, err := scheme.ParseURN(text)
	joined := n.NID + ":" + n.NSS + prefixed("?+", n.R) + prefixed("?=", n.Q) + prefixed("#", n.F)
	if err == nil && joined != text[len("urn:"):] {
		t.Fatalf("%q splits into %q", text, joined)
	}
}

// checkTargets holds for any text: what goes into a request line is absolute and cannot break that line.
func checkTargets(t failer, text string) {
	check := func(target string, err error) {
		if err == nil && (!strings.HasPrefix(target, "/") || strings.ContainsAny(target, "# \r\n")) {
			t.Fatalf("%q has the target %q", text, target)
		}
	}
	h, err := scheme.ParseHTTP(text)
	check(h.Target, err)
	w, err := scheme.ParseWebSocket(text)
	check(w.Resource, err)
}

func checkAll(t failer, text string) {
	for _, check := range []func(failer, string){checkErrors, checkNormalize, checkFTP, checkMailto, checkURN, checkTargets} {
		check(t, text)
	}
}

func checkRoundTrip[T any](t failer, want T, text string, parse func(string) (T, error)) {
	got, err := parse(text)
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); err != nil || diff != "" {
		t.Fatalf("%q: %v\n%s", text, err, diff)
	}
}

func prefixed(prefix string, part *string) string {
	if part == nil {
		return ""
	}
	return prefix + *part
}

func encodedJoin(parts []string, separator string) string {
	encoded := make([]string, len(parts))
	for i, part := range parts {
		encoded[i] = rfc3986.Encode(part)
	}
	return strings.Join(encoded, separator)
}

func ftpText(f scheme.FTP) string {
	text := "ftp://"
	if f.Password != nil {
		text += encodedJoin([]string{*f.User, *f.Password}, ":") + "@"
	} else if f.User != nil {
		text += rfc3986.Encode(*f.User) + "@"
	}
	text += f.Host + ":" + strconv.Itoa(f.Port)
	if f.Name != nil {
		text += "/" + encodedJoin(slices.Concat(f.Directories, []string{*f.Name}), "/")
	}
	return text + prefixed(";type=", f.Type)
}

func mailtoText(m scheme.Mailto) string {
	text, separator := "mailto:"+encodedJoin(m.To, ","), "?"
	for _, h := range m.Headers {
		text += separator + encodedJoin([]string{h.Name, h.Value}, "=")
		separator = "&"
	}
	return text
}

var (
	starts = []string{
		"http://", "HTTPS://h", "ws://h", "ftp://", "ftp://h/", "rtsp://h", "mailto:", "mailto:a@B", "urn:", "URN:Ex:",
		"file:", "file://localhost", "sip:", "x://",
	}
	tokens = strings.Fields("a B 0 80 - . .. / // : @ ? # ?+ ?= = & , ; ;type=I %22 %5C %5B %5D %2e %41 %0A %C3%A9 %ff [::1]")
)

func TestPropertiesOfAnyText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rest := strings.Join(rapid.SliceOfN(rapid.SampledFrom(tokens), 0, 8).Draw(t, "tokens"), "")
		for _, start := range starts {
			checkAll(t, start+rest)
		}
	})
}

func TestEncodedFTPPartsComeBack(t *testing.T) {
	part := rapid.StringMatching(`[^\r\n]{0,6}`)
	rapid.Check(t, func(t *rapid.T) {
		f := scheme.FTP{
			Endpoint:    scheme.Endpoint{Host: "h", Port: rapid.IntRange(0, 65535).Draw(t, "port")},
			User:        new(part.Draw(t, "user")),
			Password:    rapid.Ptr(part, true).Draw(t, "password"),
			Directories: rapid.SliceOf(part).Draw(t, "directories"),
			Name:        new(part.Draw(t, "name")),
		}
		checkRoundTrip(t, f, ftpText(f), scheme.ParseFTP)
	})
}

func TestEncodedMailtoPartsComeBack(t *testing.T) {
	address := rapid.StringMatching(`([a-z&=?/%#é]+(\.[a-z+]+)?|"([a-z,@.]|\\[" \\])*")@([a-z中]+(\.[a-z]+)?|\[[0-9:,@]*\])`)
	rapid.Check(t, func(t *rapid.T) {
		m := scheme.Mailto{
			To:      rapid.SliceOf(address).Draw(t, "to"),
			Headers: rapid.Make[[]scheme.Header]().Draw(t, "headers"),
		}
		checkRoundTrip(t, m, mailtoText(m), scheme.ParseMailto)
	})
}
