//go:build !purego

package byteclass

import (
	"strings"
	"testing"

	"github.com/urlspec/urlspec/internal/testenv"
)

// withEachVersion runs check with each set of instructions that the processor has.
func withEachVersion(check func()) {
	defer func(avx2, avx512 bool) { useAVX2, useAVX512 = avx2, avx512 }(useAVX2, useAVX512)
	check()
	useAVX512 = false
	check()
	useAVX2 = false
	check()
}

func TestSkipStaysInsideMappedPages(t *testing.T) {
	withEachVersion(func() { checkEveryPlace(t, testenv.GuardedPages(t)) })
}

func TestSkipCrossesPages(t *testing.T) {
	// Only the AVX2 code treats the end of a page specially.
	defer func(was bool) { useAVX512 = was }(useAVX512)
	useAVX512 = false
	pages := testenv.GuardedPages(t)
	copy(pages, strings.Repeat("b", len(pages)))
	for before := 1; before < 70; before += 8 {
		checkEveryPlace(t, pages[len(pages)/2-before:][:140])
	}
}

func TestEachVersionAgreesWithTheLoop(t *testing.T) {
	withEachVersion(func() { TestSkipAgreesWithTheLoop(t) })
}
