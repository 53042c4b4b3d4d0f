package ecma_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/urlspec/urlspec/reference/ecma"
)

var benchmarked = []struct {
	name         string
	prepare, run function
}{
	{"escape", total(strings.Clone), total(ecma.Escape)},
	{"encodeURI", total(strings.Clone), ecma.EncodeURI},
	{"encodeURIComponent", total(strings.Clone), ecma.EncodeURIComponent},
	{"unescape", total(ecma.Escape), total(ecma.Unescape)},
	{"decodeURI", ecma.EncodeURI, ecma.DecodeURI},
	{"decodeURIComponent", ecma.EncodeURIComponent, ecma.DecodeURIComponent},
}

func benchmark(b *testing.B, name string, run function, input string) {
	b.Run(name, func(b *testing.B) {
		b.ReportAllocs()
		b.SetBytes(int64(len(input)))
		for b.Loop() {
			_, _ = run(input)
		}
	})
}

func BenchmarkFunctions(b *testing.B) {
	const ascii, cjk = "q=red shoes & socks, 50% off", "统一资源定位符"
	texts := [][2]string{
		{"shortASCII", ascii}, {"longASCII", strings.Repeat(ascii, 500)},
		{"shortCJK", cjk}, {"longCJK", strings.Repeat(cjk, 500)},
		{"mixed", strings.Repeat("café 中文 😀/", 10)}, {"unchanged", "report-2027_final.pdf"},
	}
	for _, f := range benchmarked {
		for _, text := range texts {
			input, err := f.prepare(text[1])
			if err != nil {
				b.Fatal(err)
			}
			benchmark(b, f.name+"/"+text[0], f.run, input)
		}
	}
}

// BenchmarkHostile shows linear cost: the MB/s of a shape does not fall with its size.
func BenchmarkHostile(b *testing.B) {
	shapes := [][2]string{
		{"percents", "%"}, {"shortEscapes", "%u123"}, {"preserved", "%2F"}, {"alternating", "a%C3%A9"},
		{"escapedSurrogates", "%uD83D"}, {"surrogates", high}, {"illFormed", "\xFF"}, {"marks", "\u0301"}, {"flags", "🇯"},
	}
	for _, shape := range shapes {
		for _, size := range []int{100_000, 1_000_000, 10_000_000} {
			input := strings.Repeat(shape[1], size/len(shape[1]))
			for _, f := range benchmarked {
				benchmark(b, fmt.Sprintf("%s/%s/%d", f.name, shape[0], size), f.run, input)
			}
			benchmark(b, fmt.Sprintf("graphemes/%s/%d", shape[0], size), counted(ecma.GraphemeCount), input)
		}
	}
}
