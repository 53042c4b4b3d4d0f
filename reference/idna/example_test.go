package idna_test

import (
	"errors"
	"fmt"

	"github.com/urlspec/urlspec/reference/idna"
)

func ExampleToASCII() {
	browser := idna.Options{CheckBidi: true, CheckJoiners: true}
	fmt.Println(idna.ToASCII("Bücher.example", browser))
	fmt.Println(idna.ToASCII("例え。テスト", browser))
	// Output:
	// xn--bcher-kva.example <nil>
	// xn--r8jz45g.xn--zckzah <nil>
}

func ExampleToUnicode() {
	fmt.Println(idna.ToUnicode("xn--bcher-kva.example", idna.Options{CheckBidi: true, CheckJoiners: true}))
	// Output: bücher.example <nil>
}

func ExampleAppendASCII() {
	request, err := idna.AppendASCII([]byte("Host: "), "faß.example", idna.Options{UseSTD3ASCIIRules: true})
	fmt.Println(string(request), err)
	// Output: Host: xn--fa-hia.example <nil>
}

func ExampleError() {
	_, err := idna.ToASCII("www.Café-.example", idna.Options{CheckHyphens: true})
	if broken, ok := errors.AsType[*idna.Error](err); ok {
		fmt.Println(broken.Label, broken.Rule == idna.HyphenAtEdge)
	}
	fmt.Println(err)
	// Output:
	// Café- true
	// idna: label "Café-" starts or ends with a hyphen
}
