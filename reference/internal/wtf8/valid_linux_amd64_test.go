//go:build !purego

package wtf8

import (
	"strings"
	"testing"
	"unsafe"

	"github.com/urlspec/urlspec/internal/testenv"
)

func TestIsUTF8StaysInsideMappedPages(t *testing.T) {
	defer func(detected bool) { hasVectors = detected }(hasVectors)
	pages := testenv.GuardedPages(t)
	for _, hasVectors = range []bool{hasVectors, false} {
		for _, unit := range []string{"a", "é", "\xC3"} {
			copy(pages, strings.Repeat(unit, len(pages)))
			for length := 1; length < 400; length++ {
				for _, text := range [][]byte{pages[:length], pages[len(pages)-length:]} {
					if s := unsafe.String(&text[0], length); isUTF8(s) != isUTF8Portable(s) {
						t.Fatalf("%+q: got %t", s, isUTF8(s))
					}
				}
			}
		}
	}
}
