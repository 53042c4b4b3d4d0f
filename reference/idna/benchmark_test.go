package idna

import (
	"fmt"
	"strings"
	"testing"
)

func BenchmarkAppendASCII(b *testing.B) {
	dst := make([]byte, 0, maxDNSDomain)
	for i := 0; b.Loop(); i++ {
		if _, err := AppendASCII(dst, ordinaryDomains[i%len(ordinaryDomains)], lenient); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkHostile repeats each shape to three sizes. Cost is linear if MB/s does not fall with size.
func BenchmarkHostile(b *testing.B) {
	descending := func(count int) string {
		text := make([]rune, count)
		for i := range text {
			text[i] = 0x9FFF - rune(i)
		}
		return string(text)
	}
	encoded, err := ToASCII(descending(MaxLabelLength/4), lenient)
	if err != nil {
		b.Fatal(err)
	}
	for _, shape := range []struct{ name, unit string }{
		{"short labels", "é."},
		{"longest labels", descending(MaxLabelLength) + "."},
		{"long Punycode labels", encoded + "."},
		{"unsorted marks", "a" + strings.Repeat("\u0301\u0316", MaxLabelLength/2-1) + "."},
		{"expanding labels", strings.Repeat("㌖", MaxLabelLength/6) + "."},
		{"ignored", "\u00AD"},
		{"one label, refused", "é"},
	} {
		for _, size := range []int{1e5, 1e6, 1e7} {
			b.Run(fmt.Sprint(shape.name, "/", size), func(b *testing.B) {
				domain := strings.Repeat(shape.unit, size/len(shape.unit))
				b.SetBytes(int64(len(domain)))
				for b.Loop() {
					if _, err := ToASCII(domain, lenient); (err != nil) != strings.HasSuffix(shape.name, "refused") {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
