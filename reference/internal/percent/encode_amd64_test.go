//go:build !purego

package percent

import (
	"bytes"
	"math/rand/v2"
	"testing"
)

// On a processor with the vector instructions, this compares them with the
// portable code, and checks that they write nothing past the result.
func TestAssemblyEqualsPortable(t *testing.T) {
	defer func(detected bool) { hasVectors = detected }(hasVectors)
	random := rand.New(rand.NewPCG(1, 2))
	for _, hasVectors = range []bool{hasVectors, false} {
		for length := range 400 {
			var keep [256]bool
			for b := range keep {
				keep[b] = random.IntN(4) < length%5
			}
			input := make([]byte, length)
			for i := range input {
				input[i] = byte(random.Uint32())
			}
			s := string(input)
			kept := countKeptPortable(s, &keep)
			if got := countKept(s, &keep); got != kept {
				t.Fatalf("vectors %v: %d bytes of %q are kept, want %d", hasVectors, got, s, kept)
			}
			size := 3*length - 2*kept
			got, want := make([]byte, size+64), make([]byte, size+64)
			encodeIntoPortable(want[:size], s, &keep)
			if n := encodeInto(got[:size], s, &keep); n != size || !bytes.Equal(got, want) {
				t.Fatalf("vectors %v: %q gives %d bytes %q, want %d bytes %q", hasVectors, s, n, got, size, want)
			}
		}
	}
}
