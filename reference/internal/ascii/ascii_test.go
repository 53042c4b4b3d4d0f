package ascii_test

import (
	"bytes"
	"testing"

	"github.com/urlspec/urlspec/reference/internal/ascii"
)

func TestAppendLowerSeesEveryByteAtEveryPlace(t *testing.T) {
	for b := range 256 {
		lower := byte(b)
		if 'A' <= b && b <= 'Z' {
			lower += 'a' - 'A'
		}
		for length := range 26 {
			for i := range length {
				text, want := bytes.Repeat([]byte("Z"), length), bytes.Repeat([]byte("z"), length)
				text[i], want[i] = byte(b), lower
				if got := ascii.AppendLower([]byte("A"), string(text)); string(got) != "A"+string(want) {
					t.Fatalf("%q gives %q", text, got)
				}
			}
		}
	}
}
