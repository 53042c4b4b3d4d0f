package byteclass

import (
	"strconv"
	"strings"
	"testing"
	"unsafe"

	"pgregory.net/rapid"
)

func TestMembers(t *testing.T) {
	base := Of("abc\x00\x7F")
	class := base.With("d\x80\xE1").Without("bx")
	for b := range 256 {
		want, text := strings.ContainsRune("acd\x00\x7F", rune(b)), string([]byte{byte(b)})
		if class.Has(byte(b)) != want || (class.Skip(text, 0) == 1) != want {
			t.Errorf("byte %#x: want member %t", b, want)
		}
	}
	for b := range 256 {
		want, text := b != 'a', string([]byte{byte(b)})
		if all := AllBut("ab").With("b"); all.Has(byte(b)) != want || (all.Skip(text, 0) == 1) != want {
			t.Errorf("byte %#x: want member of the complement %t", b, want)
		}
	}
	if !base.Has('b') || base.Has('d') {
		t.Error("With or Without changed its receiver")
	}
}

func TestSkipFindsEveryPlace(t *testing.T) { checkEveryPlace(t, make([]byte, 200)) }

// A length is more than the byte that some instructions take as a count.
func TestSkipLongRuns(t *testing.T) {
	class, text := Of("a"), strings.Repeat("a", 600)
	for from := range len(text) {
		if class.Skip(text, from) != len(text) || class.SkipSegments(text, from) != len(text) {
			t.Fatalf("stopped early from %d", from)
		}
	}
}

// checkEveryPlace tries runs that start at each end of room and stop anywhere, or not at all.
func checkEveryPlace(t *testing.T, room []byte) {
	t.Helper()
	checkEveryPlaceIn(t, room, new(Of("a/.%")))
	checkEveryPlaceIn(t, room, new(AllBut("b")))
}

func checkEveryPlaceIn(t *testing.T, room []byte, class *Class) {
	t.Helper()
	copy(room, strings.Repeat("a", len(room)))
	for length := range min(len(room), 140) {
		for _, text := range [][]byte{room[:length], room[len(room)-length:]} {
			for stop := range length + 1 {
				if stop < length {
					text[stop] = 'b'
				}
				for _, from := range []int{0, stop / 2, stop} {
					if got := class.Skip(view(text), from); got != stop {
						t.Fatalf("length %d from %d: got %d, want %d", length, from, got, stop)
					}
				}
				if got, want := class.CountOutside(view(text)), min(length-stop, 1); got != want {
					t.Fatalf("%q has %d outside, want %d", text, got, want)
				}
				for _, pair := range []string{"ab", "/.", "/%", "a.", "/a"} {
					copy(text[stop:], pair)
					got, want := class.SkipSegments(view(text), stop/2), skipSegmentsByLoop(class, view(text), stop/2)
					if got != want {
						t.Fatalf("segments of %q from %d: got %d, want %d", text, stop/2, got, want)
					}
				}
				copy(text[stop:], "aa")
			}
		}
	}
}

func TestSkipSegments(t *testing.T) {
	class := Of("a/.%")
	for text, want := range map[string]int{"": 0, ".": 0, "%": 0, "a.a%/a": 6, "a/.": 2, "a//%": 3, "a/b": 2} {
		if got := class.SkipSegments(text, 0); got != want {
			t.Errorf("%q: got %d, want %d", text, got, want)
		}
	}
}

func view(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }

func TestSkipAgreesWithTheLoop(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		class := Of(string(rapid.SliceOfN(rapid.Byte(), 0, 600).Draw(t, "members")))
		text := string(rapid.SliceOfN(rapid.Byte(), 0, 300).Draw(t, "text"))
		if got, want := class.CountOutside(text), countOutsideByLoop(&class, text); got != want {
			t.Fatalf("counted %d, want %d", got, want)
		}
		for from := range len(text) + 1 {
			if got, want := class.Skip(text, from), class.SkipFew(text, from); got != want {
				t.Fatalf("from %d: got %d, want %d", from, got, want)
			}
		}
	})
}

func BenchmarkSkip(b *testing.B) {
	class := Of("a")
	for _, length := range []int{4, 45, 4096} {
		text := strings.Repeat("a", length)
		b.Run(strconv.Itoa(length), func(b *testing.B) {
			b.SetBytes(int64(length))
			for b.Loop() {
				class.Skip(text, 0)
			}
		})
	}
}

func skipSegmentsByLoop(c *Class, s string, from int) int {
	for atStart := true; from < len(s) && c.Has(s[from]); from++ {
		if atStart && (s[from] == '.' || s[from] == '%') {
			break
		}
		atStart = s[from] == '/'
	}
	return from
}

func countOutsideByLoop(c *Class, s string) (count int) {
	for i := range len(s) {
		if !c.Has(s[i]) {
			count++
		}
	}
	return count
}

func TestPortableAgreesWithTheLoop(t *testing.T) {
	class := Of("a/.%")
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOfN(rapid.SampledFrom([]rune("aaaaaaaa////..%bé")), 0, 40, -1).Draw(t, "text")
		if got, want := countOutsidePortable(&class, text), countOutsideByLoop(&class, text); got != want {
			t.Fatalf("counted %d, want %d", got, want)
		}
		for from := range len(text) + 1 {
			if skipPortable(&class, text, from) != class.SkipFew(text, from) ||
				skipSegmentsPortable(&class, text, from) != skipSegmentsByLoop(&class, text, from) {
				t.Fatalf("they differ from %d", from)
			}
		}
	})
}
