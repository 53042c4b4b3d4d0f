package wtf8_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/urlspec/urlspec/reference/internal/wtf8"
)

// checkIsUTF8 leaves bytes behind the end of s that would complete a sequence, if they were read.
func checkIsUTF8(t *testing.T, s string) {
	t.Helper()
	if got := wtf8.IsUTF8((s + "\xA0\x80\x80")[:len(s)]); got != utf8.ValidString(s) {
		t.Fatalf("IsUTF8(%+q) = %t", s, got)
	}
}

func TestIsUTF8KnowsEveryFirstAndSecondByte(t *testing.T) {
	for pair := range 1 << 16 {
		for _, rest := range []string{"", "\x80", "\xBF\xBF"} {
			checkIsUTF8(t, string([]byte{byte(pair >> 8), byte(pair)})+rest)
		}
	}
}

func TestIsUTF8SeesEveryPosition(t *testing.T) {
	pieces := []string{
		"", "é", "中", "😀", "\x80", "\xC3", "\xE4\xB8", "\xF0\x9F\x98", "é\x80", "😀\x80",
		"\xC1\x80", "\xE0\x9F\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE4\xB8\xC0", "\xF0\x9F\x98\x7F",
	}
	for length := range 270 {
		for _, before := range []string{strings.Repeat("a", length), "aa"[:length%3] + strings.Repeat("中", length/3)} {
			for _, piece := range pieces {
				for _, after := range []string{"", "a", "中", strings.Repeat("a", 200), strings.Repeat("a", 128) + "\x80"} {
					checkIsUTF8(t, before+piece+after)
				}
			}
		}
	}
}

func TestCountThreeByteLeads(t *testing.T) {
	for b := range 256 {
		for length := range 20 {
			want := 0
			if 0xE0 <= b && b <= 0xEF {
				want = length
			}
			if got := wtf8.CountThreeByteLeads(strings.Repeat(string([]byte{byte(b)}), length)); got != want {
				t.Fatalf("%d bytes %#x: got %d, want %d", length, b, got, want)
			}
		}
	}
}
