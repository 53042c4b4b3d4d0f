package terminal

import (
	"bytes"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/testenv"
)

func TestEscaping(t *testing.T) {
	var written bytes.Buffer
	fmt.Fprint(Escaping(&written), "a\r\nb\rc")
	for _, test := range [][2]string{
		{Escape("a\x1b[2J\u009b\u202e\n\\ 汉é"), `a\u{1B}[2J\u{9B}\u{202E}\u{A}\ 汉é`},
		{Escape("\u3164\ufe0f\u00a0"), `\u{3164}\u{FE0F}\u{A0}`},
		{EscapeLines("a\n\tb\r"), "a\n\tb\\u{D}"},
		{written.String(), "a\nb\\u{D}c"},
		{Quote(`a\"b`), `"a\\\"b"`},
		{Quote("e\u0301\u05d0" + conformance.FromCodePoints(0xD800)), `"e\u{301}\u{5D0}\u{D800}"`},
		{Quote([]any{nil, 80, true, []any{"汉"}}), `[null, 80, true, ["汉"]]`},
		{Clip("abcdef", 6), "abcdef"},
		{Clip("abcdefg", 6), "abc..."},
		{Clip("汉字汉字", 6), "汉..."},
		{strings.Join(Wrap("aa bb cccccc d", 5), "|"), "aa bb|cccccc|d"},
		{Count(1, "case") + ", " + Count(1_002_030, "case"), "1 case, 1,002,030 cases"},
		{quoteForPowerShell("it's ‘$x"), "'it''s ‘‘$x'"},
	} {
		if test[0] != test[1] {
			t.Errorf("got %s, want %s", test[0], test[1])
		}
	}
}

func TestEscapedTextIsInert(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.String().Draw(t, "text") + string(rapid.SliceOf(rapid.Byte()).Draw(t, "bytes"))
		for _, shown := range []string{Escape(text), Quote(text), Command(text)} {
			if !utf8.ValidString(shown) || strings.ContainsFunc(shown, func(r rune) bool { return !unicode.IsPrint(r) }) {
				t.Fatalf("%q is not printable", shown)
			}
			if Escape(shown) != shown {
				t.Fatalf("escaping %q again changes it", shown)
			}
		}
	})
}

func TestBashReadsACommandBack(t *testing.T) {
	words := []string{"", "a b", "it's", `$(false)`, "`false`", "*", "~", "a=b", "!!", "#", `\`, "a\nb'\\\x1b1", "汉\u202e", "\xff", "{a,b}"}
	printed, err := exec.Command(testenv.Program(t, "bash"), "-c", `printf '%s\0' `+Command(words...)).Output()
	if got := strings.Split(string(printed), "\x00"); err != nil || !slices.Equal(got[:len(got)-1], words) {
		t.Errorf("bash read %q, error %v", got, err)
	}
}

func TestOnlyATerminalGetsColourAndProgress(t *testing.T) {
	var pipe bytes.Buffer
	progress := NewProgress(&pipe, "label", 10)
	progress.Add(10)
	progress.Close()
	if got := StyleOf(&pipe).Bad("x") + pipe.String(); got != "x" {
		t.Errorf("got %q", got)
	}
	if got := (Style{coloured: true}).Bad("x"); got != "\x1b[31mx\x1b[0m" {
		t.Errorf("in colour: got %q", got)
	}
}
