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

func TestSkipStaysInsideMappedPages(t *testing.T) { checkEveryPlace(t, guardedPages(t)) }

func TestSkipCrossesPages(t *testing.T) {
	pages := guardedPages(t)
	copy(pages, strings.Repeat("b", len(pages)))
	for before := 1; before < 70; before += 8 {
		checkEveryPlace(t, pages[len(pages)/2-before:][:140])
	}
}

func TestSkipWithoutAVX2(t *testing.T) {
	defer func(was bool) { useAVX2 = was }(useAVX2)
	useAVX2 = false
	checkEveryPlace(t, guardedPages(t))
}
