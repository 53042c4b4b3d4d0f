//go:build !purego

package byteclass

import (
	"os"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

// guardedPages returns two pages between two that cannot be read.
func guardedPages(t *testing.T) []byte {
	t.Helper()
	page := os.Getpagesize()
	memory, err := unix.Mmap(-1, 0, 4*page, unix.PROT_NONE, unix.MAP_ANON|unix.MAP_PRIVATE)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = unix.Munmap(memory) })
	if err := unix.Mprotect(memory[page:3*page], unix.PROT_READ|unix.PROT_WRITE); err != nil {
		t.Fatal(err)
	}
	return memory[page : 3*page]
}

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
	withEachVersion(func() { checkEveryPlace(t, guardedPages(t)) })
}

func TestSkipCrossesPages(t *testing.T) {
	// Only the AVX2 code treats the end of a page specially.
	defer func(was bool) { useAVX512 = was }(useAVX512)
	useAVX512 = false
	pages := guardedPages(t)
	copy(pages, strings.Repeat("b", len(pages)))
	for before := 1; before < 70; before += 8 {
		checkEveryPlace(t, pages[len(pages)/2-before:][:140])
	}
}

func TestEachVersionAgreesWithTheLoop(t *testing.T) {
	withEachVersion(func() { TestSkipAgreesWithTheLoop(t) })
}
