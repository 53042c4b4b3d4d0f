//go:build !purego

package percent

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// eachText gives check seeded random text of each length up to 400: mostly the
// common pieces, with the rare ones and random bytes in none to many places.
// It runs with the vector instructions, if the processor has them, and without.
func eachText(common, rare []string, check func(s string, class *[256]bool)) {
	defer func(detected bool) { hasVectors = detected }(hasVectors)
	random := rand.New(rand.NewPCG(1, 2))
	for _, hasVectors = range []bool{hasVectors, false} {
		for round := range 4000 {
			var class [256]bool
			for b := range 128 {
				class[b] = random.IntN(4) < round%5
			}
			var text strings.Builder
			length, rarity := round%400, 1<<random.IntN(9)
			for text.Len() < length {
				switch random.IntN(2 * rarity) {
				case 0:
					text.WriteByte(byte(random.Uint32()))
				case 1:
					text.WriteString(rare[random.IntN(len(rare))])
				default:
					text.WriteString(common[random.IntN(len(common))])
				}
			}
			// Cutting leaves more text behind the end, which must not be read.
			check(text.String()[:length], &class)
		}
	}
}

// Each test gives the assembly exactly the room that it needs, in a longer
// buffer that shows any write past it.

func TestVectorEncodingEqualsPortable(t *testing.T) {
	eachText(strings.Split("az09 /%\x00\x7F", ""), []string{"\x80", "\xFF"}, func(s string, keep *[256]bool) {
		kept := countKeptPortable(s, keep)
		if got := countKept(s, keep); got != kept {
			t.Fatalf("%d bytes of %q are kept, want %d", got, s, kept)
		}
		size := 3*len(s) - 2*kept
		got, want := make([]byte, size+64), make([]byte, size+64)
		encodeIntoPortable(want[:size], s, keep)
		if n := encodeInto(got[:size], s, keep); n != size || !bytes.Equal(got, want) {
			t.Fatalf("%q gives %d bytes %q, want %d bytes %q", s, n, got, size, want)
		}
	})
}

func TestVectorUnitEscapesEqualPortable(t *testing.T) {
	common := []string{"\u0800", "\u1000", "\uFFFF", "\uABCD", "\u2345", "\u6789", "\xED\xA0\x80"}
	rare := []string{"\xE0\x9F\xBF", "\xE1\xC0\x80", "\xE1\x80\x40", "\xE1\x00\x80", "\xC1\x80\x80", "\x61\x80\x80", "😀"}
	eachText(common, rare, func(s string, _ *[256]bool) {
		got, want := make([]byte, 2*len(s)+64), make([]byte, 2*len(s)+64)
		count := putUnitEscapesPortable(want, s)
		if n := putUnitEscapes(got[:UnitEscapeLen*count], s); n != count || !bytes.Equal(got, want) {
			t.Fatalf("%+q gives %d escapes %q, want %d: %q", s, n, got, count, want)
		}
	})
}

func TestVectorDecodingEqualsPortable(t *testing.T) {
	common := []string{"a", "4", "xy", "é", "%00", "%25", "%2f", "%7F", "%19", "%4A"}
	rare := []string{"%", "%4", "%G0", "%0g", "%\xB1\xB1", "%80", "%fF", "%C3"}
	eachText(common, rare, func(s string, preserved *[256]bool) {
		for _, highest := range []byte{0x7F, 0xFF} {
			got, want := make([]byte, len(s)+64), make([]byte, len(s))
			wantWritten, wantRead := decodeIntoPortable(want, s, highest, preserved)
			written, read := decodeInto(got[:len(s)], s, highest, preserved)
			if read != wantRead || !bytes.Equal(got[:written], want[:wantWritten]) || slices.Max(got[len(s):]) != 0 {
				t.Fatalf("%q gives %q from %d bytes, want %q from %d", s, got[:written], read, want[:wantWritten], wantRead)
			}
		}
	})
}
