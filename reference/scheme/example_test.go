package scheme_test

import (
	"errors"
	"fmt"

	"github.com/urlspec/urlspec/reference/scheme"
)

func ExampleLookup() {
	s, _ := scheme.Lookup("HTTPS")
	fmt.Printf("%s: port %d over %s (RFC %d §%s)\n", s.Name, s.DefaultPort, s.Transport, s.RFC, s.Section)
	// Output: https: port 443 over tls (RFC 9110 §4.2.2)
}

func ExamplePort() {
	fmt.Println(scheme.Port("rtsp://cam.example/live"))
	fmt.Println(scheme.Port("sip:alice@example.com:5070"))
	fmt.Println(scheme.Port("mailto:joe@example.com"))
	// Output:
	// 554 true <nil>
	// 5070 true <nil>
	// 0 false <nil>
}

func ExampleNormalize() {
	fmt.Println(scheme.Normalize("HTTP://Example.COM:80?q=%7e"))
	fmt.Println(scheme.Normalize("mailto:Joe@Example.COM"))
	// Output:
	// http://example.com/?q=~ <nil>
	// mailto:Joe@example.com <nil>
}

func ExampleEquivalent() {
	fmt.Println(scheme.Equivalent("https://example.com", "https://example.com:443/"))
	fmt.Println(scheme.Equivalent("https://example.com", "https://example.com/?"))
	// Output:
	// true <nil>
	// false <nil>
}

func ExampleParseHTTP() {
	h, _ := scheme.ParseHTTP("https://joe@Example.com/over/there?name=ferret#nose")
	fmt.Println(h.Origin(), h.Target, h.HasUserinfo)
	// Output: https://example.com:443 /over/there?name=ferret true
}

func ExampleParseWebSocket() {
	w, _ := scheme.ParseWebSocket("wss://example.com?room=1")
	fmt.Println(w.Host, w.Port, w.Resource, w.Secure)
	// Output: example.com 443 /?room=1 true
}

func ExampleParseFTP() {
	f, _ := scheme.ParseFTP("ftp://example.com/%2Fetc/my%20dir/motd;type=A")
	fmt.Printf("USER %s, CWD %q, TYPE %s, RETR %s\n", f.Login(), f.Directories, *f.Type, *f.Name)
	// Output: USER anonymous, CWD ["/etc" "my dir"], TYPE a, RETR motd
}

func ExampleParseRTSP() {
	r, _ := scheme.ParseRTSP("rtspu://media.example.com/twister/audiotrack")
	fmt.Println(r.Host, r.Port, r.Transport, r.Path)
	// Output: media.example.com 554 udp /twister/audiotrack
}

func ExampleParseMailto() {
	m, _ := scheme.ParseMailto("mailto:ann@example.com,bob+news@example.org?subject=caf%C3%A9")
	fmt.Println(m.To, m.Headers)
	// Output: [ann@example.com bob+news@example.org] [{subject café}]
}

func ExampleURN_Equivalent() {
	a, _ := scheme.ParseURN("URN:Example:a%2cb?=page=2")
	b, _ := scheme.ParseURN("urn:example:a%2Cb")
	fmt.Println(a.AssignedName(), *a.Q, a.Equivalent(b))
	// Output: urn:example:a%2Cb page=2 true
}

func ExampleParseFile() {
	f, _ := scheme.ParseFile("file://localhost/etc/hosts")
	fmt.Println(f.Path, f.Local)
	// Output: /etc/hosts true
}

func ExampleError() {
	_, err := scheme.ParseHTTP("http:///index.html")
	fmt.Println(err)
	fmt.Println(errors.Is(err, scheme.ErrMissing))
	// Output:
	// scheme: at byte 7, the host is missing: want http://host
	// true
}
