package rfc3986_test

import (
	"errors"
	"fmt"

	"github.com/urlspec/urlspec/reference/rfc3986"
)

func ExampleParse() {
	u, err := rfc3986.Parse("foo://example.com:8042/over/there?#nose")
	if err != nil {
		panic(err)
	}
	fmt.Println(u.Host())
	fmt.Println(u.Segments())
	_, hasUserinfo := u.Userinfo()
	_, hasQuery := u.Query()
	fmt.Println(hasUserinfo, hasQuery)
	// Output:
	// example.com true
	// [over there]
	// false true
}

func ExampleSyntaxError() {
	_, err := rfc3986.Parse("http://example.com:80a/")
	fmt.Println(err)
	if syntax, ok := errors.AsType[*rfc3986.SyntaxError](err); ok {
		fmt.Println(syntax.Rule, syntax.Input[syntax.Offset:])
	}
	// Output:
	// rfc3986: invalid port: "a" at byte 21
	// port a/
}

func ExampleParseAs() {
	_, err := rfc3986.ParseAs(rfc3986.RuleAbsoluteURI, "http://example.com/#top")
	fmt.Println(err)
	// Output: rfc3986: invalid absolute-URI: "#" at byte 19
}

func ExampleURI_Span() {
	u, _ := rfc3986.Parse("http://[::1]:8080/")
	fmt.Println(u.Span(rfc3986.Host))
	fmt.Println(u.HostKind())
	// Output:
	// 7 12 true
	// IPv6address
}

func ExampleURI_Resolve() {
	base, _ := rfc3986.Parse("http://example.com/docs/guide/start?v=2")
	ref, _ := rfc3986.Parse("../api#parse")
	fmt.Println(base.Resolve(ref))
	// Output: http://example.com/docs/api#parse <nil>
}

func ExampleURI_Normalize() {
	u, _ := rfc3986.Parse("HTTP://Example.COM/a/../%7ejo/x%2fy")
	fmt.Println(u.Normalize())
	// Output: http://example.com/~jo/x%2Fy
}

func ExampleURI_Equivalent() {
	iri, _ := rfc3986.ParseIRI("http://example.com/café")
	uri, _ := rfc3986.Parse("http://EXAMPLE.com/caf%c3%a9")
	fmt.Println(iri == uri, iri.Equivalent(uri))
	// Output: false true
}

func ExampleURI_ToURI() {
	iri, _ := rfc3986.ParseIRI("http://example.com/水?q=a%20b")
	fmt.Println(iri.ToURI())
	fmt.Println(iri.ToURI().ToIRI())
	// Output:
	// http://example.com/%E6%B0%B4?q=a%20b
	// http://example.com/水?q=a%20b
}

func ExampleComponents_Compose() {
	u, _ := rfc3986.Parse("https://example.com/search#results")
	parts := u.Components()
	parts.Query, parts.Fragment = new("q="+rfc3986.Encode("R&D #1")), nil
	fmt.Println(parts.Compose())
	// Output: https://example.com/search?q=R%26D%20%231 <nil>
}

func ExampleDecode() {
	octets, _ := rfc3986.Decode("a+b%20%FF")
	fmt.Printf("%q\n", octets)
	// Output: "a+b \xff"
}

func ExampleParseLegacy() {
	url := rfc3986.ParseLegacy("ftp://joe:secret@example.com/pub/notes.txt;type=a")
	param := url.ParamPairs()[0]
	fmt.Println(*url.User, url.Segments(), param.Name, *param.Value)
	// Output: joe [pub notes.txt] type a
}

func ExampleClassOf() {
	fmt.Println(rfc3986.ClassOf('~'), rfc3986.LegacyClassOf('~'))
	// Output: unreserved unsafe
}
