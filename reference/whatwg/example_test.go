package whatwg_test

import (
	"errors"
	"fmt"

	"github.com/urlspec/urlspec/reference/whatwg"
)

func ExampleParse() {
	u, err := whatwg.Parse("HTTPS://Bücher.example:443/a/../my books?q=é#top")
	fmt.Println(u.Href(), err)
	fmt.Println(u.Origin(), u.ParsedHost().Unicode(), u.Pathname())
	// Output:
	// https://xn--bcher-kva.example/my%20books?q=%C3%A9#top <nil>
	// https://xn--bcher-kva.example bücher.example /my%20books
}

func ExampleURL_Parse() {
	base, _ := whatwg.Parse("https://example.com/docs/guide/")
	fmt.Println(base.Parse("../logo.png"))
	// Output: https://example.com/docs/logo.png <nil>
}

func ExampleParseError() {
	_, err := whatwg.Parse("http://example.com:65536/")
	fmt.Println(errors.Is(err, whatwg.PortOutOfRange))
	fmt.Println(err)
	// Output:
	// true
	// whatwg: cannot parse "http://example.com:65536/": port-out-of-range at byte 19: the port is above 65535
}

func ExampleReport() {
	var report whatwg.Report
	fmt.Println(whatwg.Options{Report: &report}.Parse(`http://127.1\a`))
	for _, found := range report.Errors {
		fmt.Println(found)
	}
	// Output:
	// http://127.0.0.1/a <nil>
	// IPv4-too-few-parts at byte 7: the IPv4 address is written in under four parts
	// invalid-reverse-solidus at byte 12: a backslash stands for a slash
}

func ExampleURL_SearchParams() {
	u, _ := whatwg.Parse("https://example.com/?page=1")
	u.SearchParams().Set("q", "fish & chips")
	fmt.Println(u)
	// Output: https://example.com/?page=1&q=fish+%26+chips
}

func ExampleIsValid() {
	const input = "https://example.com/a b"
	fmt.Println(whatwg.CanParse(input), whatwg.IsValid(input, whatwg.URL{}))
	// Output: true false
}
