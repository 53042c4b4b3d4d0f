package rfc3986_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/urlspec/urlspec/reference/rfc3986"
)

// A contest is one job done from text to text by this package and by net/url.
type contest struct {
	ours, theirs func(string) string
}

// run times both sides on the inputs that both accept with the same result.
func (c contest) run(b *testing.B, name string, inputs []string) {
	var agreed []string
	for _, input := range inputs {
		if result := c.ours(input); result != "" && result == c.theirs(input) {
			agreed = append(agreed, input)
		}
	}
	if len(agreed) < len(inputs)*9/10 {
		b.Fatalf("%s: the results agree on only %d of %d inputs", name, len(agreed), len(inputs))
	}
	timeOn(b, name+"/rfc3986", agreed, c.ours)
	timeOn(b, name+"/net-url", agreed, c.theirs)
}

func timeOn(b *testing.B, name string, inputs []string, job func(string) string) {
	b.Run(name, func(b *testing.B) {
		b.ReportAllocs()
		for i := 0; b.Loop(); i++ {
			if i == len(inputs) {
				i = 0
			}
			job(inputs[i])
		}
	})
}

func corpus(b *testing.B, name string) []string {
	return strings.Split(strings.TrimSpace(readOutside(b, "corpora/"+name+".txt")), "\n")
}

// derived builds one input from the host and path of each web URL that has a path.
func derived(b *testing.B, build func(host, path string) string) []string {
	var inputs []string
	for _, line := range corpus(b, "web") {
		u, _ := rfc3986.Parse(line)
		if host, _ := u.Host(); u.Path() != "" {
			inputs = append(inputs, build(host, u.Path()))
		}
	}
	return inputs
}

func BenchmarkParse(b *testing.B) {
	parse := contest{
		func(text string) string {
			u, _ := rfc3986.Parse(text)
			return u.String()
		},
		func(text string) string {
			u, err := url.Parse(text)
			if err != nil {
				return ""
			}
			return u.String()
		},
	}
	parse.run(b, "web", corpus(b, "web"))
	parse.run(b, "files", corpus(b, "files"))
	parse.run(b, "escaped", derived(b, func(host, path string) string {
		return "https://" + host + "/%E7%BB%B4%E5%9F%BA?next=" + rfc3986.Encode(path)
	}))
	parse.run(b, "addresses", []string{
		"http://192.0.2.1:8080/a", "https://[2001:db8::7]/", "http://[::ffff:192.0.2.1]:80/",
		"ftp://joe:pw@[2001:db8:85a3:8d3:1319:8a2e:370:7348]/pub",
	})
}

func BenchmarkResolve(b *testing.B) {
	const base = "https://www.example.com/docs/guide/start.html?v=2"
	ourBase := mustParse(b, base)
	theirBase, _ := url.Parse(base)
	resolve := contest{
		func(text string) string {
			ref, _ := rfc3986.Parse(text)
			target, _ := ourBase.Resolve(ref)
			return target.String()
		},
		func(text string) string {
			target, err := theirBase.Parse(text)
			if err != nil {
				return ""
			}
			return target.String()
		},
	}
	resolve.run(b, "absolute", corpus(b, "web"))
	resolve.run(b, "rooted", derived(b, func(_, path string) string { return path }))
	resolve.run(b, "relative", derived(b, func(_, path string) string { return "img" + path }))
	resolve.run(b, "parent", derived(b, func(_, path string) string { return "../.." + path + "?q#f" }))
}

// net/url has no normalizer. Its side lower-cases the scheme and host and removes dot-segments.
func BenchmarkNormalize(b *testing.B) {
	normalize := contest{
		func(text string) string {
			u, _ := rfc3986.Parse(text)
			return u.Normalize().String()
		},
		func(text string) string {
			u, err := url.Parse(text)
			if err != nil {
				return ""
			}
			u.Host = strings.ToLower(u.Host)
			return u.ResolveReference(u).String()
		},
	}
	normalize.run(b, "web", corpus(b, "web"))
	normalize.run(b, "messy", derived(b, func(host, path string) string {
		return "HTTP://" + strings.ToUpper(host) + "/a/./b/.." + path
	}))
}

// BenchmarkGrowth shows linear cost: the MB/s of each shape falls with its size only as caches overflow.
func BenchmarkGrowth(b *testing.B) {
	for _, shape := range []struct{ name, start, unit string }{
		{"parents", "s:/", "../"}, {"undone", "s:/", "a/../"}, {"slashes", "s:/.", "/"}, {"triplets", "s://", "%41"},
		{"at-signs", "s://", "@"}, {"colons", "s://", ":"}, {"digits", "s://[::", "1"}, {"non-ASCII", "s:", "水"},
	} {
		for _, size := range []int{100_000, 1_000_000, 10_000_000} {
			text := shape.start + strings.Repeat(shape.unit, size/len(shape.unit))
			b.Run(fmt.Sprintf("%s/%d", shape.name, size), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					u, _ := rfc3986.ParseIRI(text)
					sink, _ = u.Resolve(u)
					sink = u.ToURI().Normalize().ToIRI()
					rfc3986.ParseLegacy(text)
				}
			})
		}
	}
}
