package wtf8_test

import (
	"strings"
	"testing"

	"github.com/urlspec/urlspec/reference/internal/wtf8"
)

func TestConversions(t *testing.T) {
	const high, low = "\xED\xA0\xBD", "\xED\xB8\x80"
	// "?" stands for U+FFFD in the expected values.
	tests := []struct{ input, normalized, wellFormed, decoded string }{
		{"", "", "", ""},
		{"\uFEFFaé中😀\uD7FF", "\uFEFFaé中😀\uD7FF", "\uFEFFaé中😀\uD7FF", "\uFEFFaé中😀\uD7FF"},
		{"\uFFFD\x80\uD7FF", "??\uD7FF", "??\uD7FF", "??\uD7FF"},
		{"a" + high + "b", "a" + high + "b", "a?b", "a???b"},
		{high + low, "😀", "??", "??????"},
		{low + high, low + high, "??", "??????"},
		{high + high + low + low, high + "😀" + low, "????", "????????????"},
		{"abc" + low, "abc" + low, "abc?", "abc???"},
		{"\xED\xA0", "??", "??", "??"},
		{"\xED\xA0a", "??a", "??a", "??a"},
		{"\xEDa\x80", "?a?", "?a?", "?a?"},
		{"\xED\x9F", "?", "?", "?"},
		{"\xC0\x80", "??", "??", "??"},
		{"\xC2\xC2\xA9", "?©", "?©", "?©"},
		{"\xE0\x9F\x80", "???", "???", "???"},
		{"\xE0\x9F\xBF", "???", "???", "???"},
		{"\xE4\xC0\x80", "???", "???", "???"},
		{"\xE4\xB8a", "?a", "?a", "?a"},
		{"\xF0\x8F\x80\x80", "????", "????", "????"},
		{"\xF0\x9F\x98", "?", "?", "?"},
		{"\xF0\x9F\x98\xF0\x9F\xF0", "???", "???", "???"},
		{"\xF4\x90\x80\x80", "????", "????", "????"},
		{"\xFF\xFE", "??", "??", "??"},
	}
	for _, test := range tests {
		check := func(name string, convert func(string) string, want string) {
			want = strings.ReplaceAll(want, "?", "\uFFFD")
			if got := convert(test.input); got != want {
				t.Errorf("%s(%+q) = %+q, want %+q", name, test.input, got, want)
			}
		}
		check("Normalize", wtf8.Normalize, test.normalized)
		check("ToWellFormed", wtf8.ToWellFormed, test.wellFormed)
		check("DecodeUTF8", wtf8.DecodeUTF8, test.decoded)
	}
}

func TestEveryCodePointSurvivesAppendAndDecode(t *testing.T) {
	var buffer [4]byte
	for want := rune(0); want <= 0x10FFFF; want++ {
		encoded := wtf8.AppendRune(buffer[:0], want)
		if got, size := wtf8.DecodeRune(string(encoded)); got != want || size != len(encoded) {
			t.Fatalf("%U is written % X, and read as %U from %d bytes", want, encoded, got, size)
		}
	}
}

func TestValidTextIsNotCopied(t *testing.T) {
	if n := testing.AllocsPerRun(10, func() { wtf8.ToWellFormed("aé中😀") }); n != 0 {
		t.Errorf("%v allocations, want 0", n)
	}
}

func TestIsASCIISeesEveryPosition(t *testing.T) {
	for length := range 120 {
		s := strings.Repeat("\x7F", length)
		if !wtf8.IsASCII(s) {
			t.Errorf("%d ASCII bytes are not ASCII", length)
		}
		for i := range length {
			if wtf8.IsASCII(s[:i] + "\x80" + s[i+1:]) {
				t.Errorf("byte %d of %d is missed", i, length)
			}
		}
	}
}
