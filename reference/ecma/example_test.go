package ecma_test

import (
	"errors"
	"fmt"

	"github.com/urlspec/urlspec/reference/ecma"
)

func Example() {
	const text = "a+b=é/中"
	uri, _ := ecma.EncodeURI(text)
	component, _ := ecma.EncodeURIComponent(text)
	fmt.Println(ecma.Escape(text))
	fmt.Println(uri)
	fmt.Println(component)
	// Output:
	// a+b%3D%E9/%u4E2D
	// a+b=%C3%A9/%E4%B8%AD
	// a%2Bb%3D%C3%A9%2F%E4%B8%AD
}

func ExampleDecodeURI() {
	fmt.Println(ecma.DecodeURI("/caf%C3%A9%2fmenu"))
	fmt.Println(ecma.DecodeURIComponent("/caf%C3%A9%2fmenu"))
	// Output:
	// /café%2fmenu <nil>
	// /café/menu <nil>
}

func ExampleUnescape() {
	fmt.Println(ecma.Unescape("%E9%u4E2D%uD83D%uDE00 100%"))
	// Output: é中😀 100%
}

func ExampleURIError() {
	_, err := ecma.DecodeURIComponent("caf%E9")
	fmt.Println(err)
	fmt.Println(errors.Is(err, ecma.ErrInvalidUTF8), errors.Unwrap(err))
	// Output:
	// URIError: invalid UTF-8 in escapes at index 3
	// true invalid UTF-8 in escapes
}

func ExampleLength() {
	const farmer = "👩\u200D🌾"
	fmt.Println(ecma.Length(farmer), ecma.CodePointCount(farmer), ecma.UTF8Length(farmer), ecma.GraphemeCount(farmer))
	// Output: 5 3 11 1
}

func ExampleFromUTF16() {
	half := ecma.FromUTF16(ecma.ToUTF16("😀")[:1]) // "😀".slice(0, 1)
	fmt.Println(ecma.IsWellFormed(half), ecma.Escape(half), ecma.Escape(ecma.ToWellFormed(half)))
	_, err := ecma.EncodeURIComponent(half)
	fmt.Println(err)
	// Output:
	// false %uD83D %uFFFD
	// URIError: lone surrogate at index 0
}

func ExampleCodePointAt() {
	unit, _ := ecma.CharCodeAt("𠮷", 0)
	point, _ := ecma.CodePointAt("𠮷", 0)
	middle, _ := ecma.CodePointAt("𠮷", 1)
	fmt.Printf("%X %X %X\n", unit, point, middle)
	// Output: D842 20BB7 DFB7
}

func ExampleFormsOf() {
	plane, _ := ecma.Plane('𠮷')
	forms := ecma.FormsOf('𠮷')
	fmt.Printf("plane %d, UCS-2 %X, UTF-8 % X, UTF-16 %X, UTF-32 %X\n", plane, forms.UCS2, forms.UTF8, forms.UTF16, forms.UTF32)
	// Output: plane 2, UCS-2 [], UTF-8 F0 A0 AE B7, UTF-16 [D842 DFB7], UTF-32 [20BB7]
}
