package whatwg_test

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/urlspec/urlspec/reference/whatwg"
)

const sampleForm = "utm_source=newsletter&id=482913&q=hello+big+world&lang=%E6%97%A5%E6%9C%AC%E8%AA%9E&" +
	"next=https%3A%2F%2Fexample.com%2Fdocs%2Findex.html&session=9f2c41d07b3e55aa01c4"

func BenchmarkCorpus(b *testing.B) {
	for _, name := range []string{"web", "files"} {
		b.Run(name, func(b *testing.B) {
			inputs := strings.Split(strings.TrimSpace(string(readOutside(b, "corpora/"+name+".txt"))), "\n")
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if i == len(inputs) {
					i = 0
				}
				_, _ = whatwg.Parse(inputs[i])
			}
		})
	}
}

func BenchmarkParse(b *testing.B) {
	base := mustParse(b, "https://example.com/docs/guide/index.html")
	for _, c := range [][2]string{
		{"canonical", "https://www.example.com/docs/guide/index.html"},
		{"messy", ` HTTPS:\\WWW.Example.com:443/docs/../my guide/./index.html `},
		{"relative", "../images/logo.png"},
		{"non-ASCII", "https://example.com/日本語/straße?q=москва"},
		{"IDN", "https://www.bücher.example/index.html"},
		{"IPv4", "http://192.168.10.200:8080/index.html"},
		{"IPv6", "http://[2001:db8::8a2e:370:7334]/index.html"},
		{"long query", "https://example.com/?" + strings.Repeat(sampleForm, 5)},
	} {
		b.Run(c[0], func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := base.Parse(c[1]); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkSetters(b *testing.B) {
	original := mustParse(b, "https://www.example.com/docs/guide/index.html")
	for _, name := range slices.Sorted(maps.Keys(setterValues)) {
		b.Run(name, func(b *testing.B) {
			u, set, value := new(whatwg.URL), setters[name], setterValues[name]
			b.ReportAllocs()
			for b.Loop() {
				*u = original
				if err := set(u, value); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkParseForm(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		whatwg.ParseForm(sampleForm)
	}
}

func BenchmarkSerializeForm(b *testing.B) {
	pairs := whatwg.ParseForm(sampleForm)
	b.ReportAllocs()
	for b.Loop() {
		whatwg.SerializeForm(pairs)
	}
}

// BenchmarkHostile shows that cost is linear: each shape keeps its MB/s at every size.
func BenchmarkHostile(b *testing.B) {
	for _, shape := range [][4]string{
		{"dot segments", "http://h/", "a/../../", ""},
		{"at signs", "http://", "@", "h"},
		{"percent signs", "http://h/", "/%", ""},
		{"encoded host", "http://", "%41", ""},
		{"labels", "http://", "é.", ""},
		{"huge label", "http://", "é", ""},
		{"combining marks", "http://a", "\u0323\u0301", ""},
		{"tabs", "http://h/", "a\t", ""},
		{"ill-formed", "a:", "\xFF", ""},
		{"backslashes", "file:", `\`, ""},
		{"zeros", "http://", "0", ":0"},
		{"pairs", "a:?", "b=%41&a&", ""},
	} {
		for _, size := range []int{100_000, 1_000_000, 10_000_000} {
			input := shape[1] + strings.Repeat(shape[2], size/len(shape[2])) + shape[3]
			b.Run(shape[0]+"/"+strconv.Itoa(size), func(b *testing.B) {
				b.SetBytes(int64(len(input)))
				for b.Loop() {
					u, _ := whatwg.Parse(input)
					u.SearchParams().Size()
				}
			})
		}
	}
}
