package charset_test

import (
	"fmt"
	"log"

	"github.com/urlspec/urlspec/reference/whatwg"
	"github.com/urlspec/urlspec/reference/whatwg/charset"
)

func ExampleLookup() {
	for _, label := range []string{"utf-8", "GBK", "Big5", "latin1"} {
		encoding, err := charset.Lookup(label)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(whatwg.Options{Encoding: encoding}.Parse("https://example.com/中?q=中"))
	}
	// Output:
	// https://example.com/%E4%B8%AD?q=%E4%B8%AD <nil>
	// https://example.com/%E4%B8%AD?q=%D6%D0 <nil>
	// https://example.com/%E4%B8%AD?q=%A4%A4 <nil>
	// https://example.com/%E4%B8%AD?q=%26%2320013%3B <nil>
}
