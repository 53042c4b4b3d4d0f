package whatwg_test

import (
	"encoding/json"
	"errors"
	"net/netip"
	"slices"
	"testing"

	"github.com/urlspec/urlspec/reference/whatwg"
)

func TestZeroURL(t *testing.T) {
	var zero whatwg.URL
	for name, get := range getters {
		if got := get(zero); got != "" && name != "origin" {
			t.Errorf("%s is %q", name, got)
		}
	}
	if !zero.IsZero() || zero.Origin() != "null" || zero.HasHost() || zero.ParsedHost() != (whatwg.Host{}) {
		t.Error("the zero URL is not empty")
	}
	if _, err := zero.Parse("#a"); err == nil {
		t.Error("the zero URL served as a base")
	}
	for name, set := range setters {
		if u := zero; set(&u, "a") == nil || u != zero {
			t.Errorf("the %s setter changed the zero URL to %q", name, u)
		}
	}
}

func TestParseWithBaseAndCanParse(t *testing.T) {
	if u, err := whatwg.ParseWithBase("b", "a://h/"); u.Href() != "a://h/b" {
		t.Errorf("got %q, %v", u, err)
	}
	if !whatwg.CanParse("a:") || whatwg.CanParse("b") || !whatwg.CanParseWithBase("b", "a:/") || whatwg.CanParseWithBase("b", "a:") {
		t.Error("CanParse or CanParseWithBase disagrees with the parser")
	}
}

func TestAbsentAndEmpty(t *testing.T) {
	type presence struct{ credentials, host, port, opaquePath, query, fragment, special bool }
	for input, want := range map[string]presence{
		"a:":              {opaquePath: true},
		"a:/":             {},
		"a:/.//b":         {},
		"a://":            {host: true},
		"a:?":             {opaquePath: true, query: true},
		"a:#":             {opaquePath: true, fragment: true},
		"a://:p@h:0?#":    {credentials: true, host: true, port: true, query: true, fragment: true},
		"ws://@[::1]:80/": {host: true, special: true},
	} {
		u := mustParse(t, input)
		query, hasQuery := u.Query()
		fragment, hasFragment := u.Fragment()
		got := presence{u.HasCredentials(), u.HasHost(), u.HasPort(), u.HasOpaquePath(), hasQuery, hasFragment, u.IsSpecial()}
		if got != want || query+fragment+u.Search()+u.Hash() != "" {
			t.Errorf("%q: got %+v, want %+v", input, got, want)
		}
	}
}

func TestPathSegments(t *testing.T) {
	for input, want := range map[string][]string{
		"a:b/c": nil, "a://h": nil, "a:/": {""}, "a:/.//b%2F": {"", "b%2F"}, "http://h/a/?b/c": {"a", ""},
	} {
		if got := mustParse(t, input).PathSegments(); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", input, got, want)
		}
	}
}

func TestPortOrDefault(t *testing.T) {
	for input, want := range map[string]int{
		"http://h": 80, "https://h": 443, "ws://h": 80, "wss://h": 443, "ftp://h": 21,
		"http://h:0": 0, "a://h:65535": 65535, "a://h": -1, "file://h": -1,
	} {
		if port, ok := mustParse(t, input).PortOrDefault(); ok != (want >= 0) || int(port) != max(want, 0) {
			t.Errorf("%q: got %d, %t, want %d", input, port, ok, want)
		}
	}
}

func TestEquivalenceAndOrigin(t *testing.T) {
	for _, c := range []struct {
		a, b                              string
		equal, exceptFragment, sameOrigin bool
	}{
		{"HTTP://h:80", "http://h/", true, true, true},
		{"http://h/#", "http://h/", false, true, true},
		{"http://h/?", "http://h/", false, false, true},
		{"blob:http://u@h/id", "http://h/", false, false, true},
		{"http://h:81/", "http://h/", false, false, false},
		{"file:///a", "file:///a", true, true, false},
		{"blob:ftp://h/", "ftp://h/", false, false, false},
	} {
		a, b := mustParse(t, c.a), mustParse(t, c.b)
		if a.Equal(b) != c.equal || (a == b) != c.equal || a.EqualExceptFragment(b) != c.exceptFragment ||
			a.SameOrigin(b) != c.sameOrigin {
			t.Errorf("want %+v", c)
		}
	}
}

func TestText(t *testing.T) {
	var urls []whatwg.URL
	if err := json.Unmarshal([]byte(`["HTTP://h",""]`), &urls); err != nil {
		t.Fatal(err)
	}
	if text, err := json.Marshal(urls); err != nil || string(text) != `["http://h/",""]` {
		t.Errorf("marshalled %s, %v", text, err)
	}
	if err := urls[0].UnmarshalText([]byte("/a")); err == nil || urls[0].String() != "http://h/" {
		t.Errorf("bad text left %q, %v", urls[0], err)
	}
	if text, err := urls[0].AppendText([]byte("<")); err != nil || string(text) != "<http://h/" {
		t.Errorf("appended %s, %v", text, err)
	}
	buffer := []byte("a:b")
	if err := urls[0].UnmarshalText(buffer); err != nil {
		t.Fatal(err)
	}
	if clear(buffer); urls[0].Href() != "a:b" {
		t.Error("the URL kept the caller's buffer")
	}
	if err := urls[0].UnmarshalText(nil); err != nil || !urls[0].IsZero() {
		t.Errorf("empty text left %q, %v", urls[0], err)
	}
}

func TestHosts(t *testing.T) {
	for _, c := range []struct{ scheme, input, kind, text, unicode, addr string }{
		{"http", "Bücher.example", "domain", "xn--bcher-kva.example", "bücher.example", ""},
		{"http", "XN--8i7caa", "domain", "xn--8i7caa", "xn--8i7caa", ""},
		{"http", "0x7F.1", "IPv4", "127.0.0.1", "127.0.0.1", "127.0.0.1"},
		{"http", "[::FFFF:1.2.3.4]", "IPv6", "[::ffff:102:304]", "[::ffff:102:304]", "::ffff:1.2.3.4"},
		{"a", "[0::1]", "IPv6", "[::1]", "[::1]", "::1"},
		{"a", "1.2.3.4", "opaque", "1.2.3.4", "1.2.3.4", ""},
		{"a", "xn--bcher-kva", "opaque", "xn--bcher-kva", "xn--bcher-kva", ""},
		{"a", "", "empty", "", "", ""},
	} {
		parse := whatwg.ParseHost
		if c.scheme == "a" {
			parse = whatwg.ParseOpaqueHost
		}
		host, err := parse(c.input)
		addr, isAddr := host.Addr()
		wantAddr, _ := netip.ParseAddr(c.addr)
		if err != nil || host.Kind().String() != c.kind || host.String() != c.text || host.Unicode() != c.unicode ||
			addr != wantAddr || isAddr != (c.addr != "") {
			t.Errorf("got %s %q %q %s %v, want %+v", host.Kind(), host, host.Unicode(), addr, err, c)
		}
		if inURL := mustParse(t, c.scheme+"://"+c.input+"/").ParsedHost(); inURL != host {
			t.Errorf("%q in a URL is %s %q", c.input, inURL.Kind(), inURL)
		}
	}
}

func TestAllocations(t *testing.T) {
	base := mustParse(t, "https://example.com/a/b?q")
	for input, want := range map[string]float64{
		"https://user:pw@example.com:8080/a/.b/%2F?q=%20#f": 0, "http://192.168.0.1/": 0, "ws://[2001:db8::1]/": 0,
		"file:///C:/a": 0, "file://h/a": 0, "mailto:a@b c?d": 0, "git+ssh://H/a": 0, "a:/b": 0, " http://h/\n": 0,
		"HTTP://EXAMPLE.com:80": 1, "http://h/a/../b c": 1, "http://h/日本語?日本語#日本語": 1, "http://bücher.example/": 1,
		"http://0x7F.1/": 1, "http://h/a b c d e f g h?'<>'#`{}`": 1, "http://h/\ta": 1, "../c": 1, "?r": 1, "//h/": 1,
	} {
		if got := testing.AllocsPerRun(10, func() { _, _ = base.Parse(input) }); got != want {
			t.Errorf("%q: %v allocations, want %v", input, got, want)
		}
	}
	for name, value := range setterValues {
		set := setters[name]
		u := new(whatwg.URL)
		if got := testing.AllocsPerRun(10, func() { *u = base; _ = set(u, value) }); got != 1 {
			t.Errorf("the %s setter: %v allocations, want 1", name, got)
		}
	}
}

var setterValues = map[string]string{
	"protocol": "http", "username": "user", "password": "p@ss", "host": "example.org:8080", "hostname": "example.org",
	"port": "8080", "pathname": "/docs/my page.html", "search": "?q=url&page=2", "hash": "#résumé",
}

func TestSettersAllocateNothingForNoChange(t *testing.T) {
	original := mustParse(t, "https://user:secret@example.com:8080/a?b#c")
	for name, value := range map[string]string{
		"protocol": "https:", "username": "user", "password": "secret", "port": "8080", "pathname": "/a", "search": "?b", "hash": "#c",
	} {
		u, set := new(original), setters[name]
		var err error
		if got := testing.AllocsPerRun(10, func() { err = set(u, value) }); got != 0 || err != nil || *u != original {
			t.Errorf("the %s setter: %v allocations, %q, %v", name, got, u, err)
		}
	}
}

func TestSettingTheSamePathNormalizesADriveLetter(t *testing.T) {
	u := mustParse(t, "http://h/C|/a")
	if err := errors.Join(u.SetProtocol("file"), u.SetPathname(u.Pathname())); err != nil || u.Href() != "file://h/C:/a" {
		t.Errorf("got %q, %v", u, err)
	}
}
