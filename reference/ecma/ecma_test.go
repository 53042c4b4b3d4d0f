package ecma_test

import (
	"errors"
	"flag"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/urlspec/urlspec/internal/testenv"
	"github.com/urlspec/urlspec/internal/ucd"
	"github.com/urlspec/urlspec/reference/ecma"
)

// A fixed seed makes every run the same; -rapid.seed overrides it.
func init() { _ = flag.Set("rapid.seed", "262") }

// The two halves of 😀.
const high, low = "\xED\xA0\xBD", "\xED\xB8\x80"

func TestErrorsGiveCauseAndPlace(t *testing.T) {
	tests := []struct {
		run   function
		input string
		want  ecma.URIError
	}{
		{ecma.EncodeURI, high, ecma.URIError{Cause: ecma.ErrLoneSurrogate}},
		{ecma.EncodeURIComponent, "é😀" + low + high, ecma.URIError{Cause: ecma.ErrLoneSurrogate, Index: 3, Offset: 6}},
		{ecma.DecodeURI, "100%", ecma.URIError{Cause: ecma.ErrMalformedEscape, Index: 3, Offset: 3}},
		{ecma.DecodeURI, "%2F%C3%A9%zz", ecma.URIError{Cause: ecma.ErrMalformedEscape, Index: 9, Offset: 9}},
		{ecma.DecodeURIComponent, "😀%80", ecma.URIError{Cause: ecma.ErrInvalidUTF8, Index: 2, Offset: 4}},
		{ecma.DecodeURIComponent, "%C3%A9%E4%B8x", ecma.URIError{Cause: ecma.ErrInvalidUTF8, Index: 6, Offset: 6}},
		{ecma.DecodeURIComponent, "%C3%A9%ED%A0%80", ecma.URIError{Cause: ecma.ErrInvalidUTF8, Index: 6, Offset: 6}},
		{ecma.DecodeURIComponent, "\xFF%", ecma.URIError{Cause: ecma.ErrMalformedEscape, Index: 1, Offset: 3}},
	}
	for _, test := range tests {
		result, err := test.run(test.input)
		got, isURIError := errors.AsType[*ecma.URIError](err)
		if result != "" || !isURIError || *got != test.want || !errors.Is(err, test.want.Cause) {
			t.Errorf("%+q gives %q and %#v, want %#v", test.input, result, err, test.want)
		}
	}
}

func TestIllFormedGoStrings(t *testing.T) {
	tests := []struct {
		run         function
		input, want string
	}{
		{ecma.EncodeURI, "a\xE4\xB8/\xFF\x80", "a%EF%BF%BD/%EF%BF%BD%EF%BF%BD"},
		{ecma.EncodeURI, high + low, "%F0%9F%98%80"},
		{total(ecma.Escape), "\xF0\x9F\x98a\xC0\x80\xFF", "%uFFFDa%uFFFD%uFFFD%uFFFD"},
		{total(ecma.Escape), "\x80", "%uFFFD"},
		{counted(ecma.CodePointCount), high + low, "1"},
		{counted(ecma.GraphemeCount), high + low, "1"},
		{counted(ecma.UTF8Length), high + low, "4"},
		{ecma.DecodeURI, "\xC3%41" + high + low, "\uFFFDA😀"},
		{total(ecma.Unescape), "\xE4\xB8", "\uFFFD"},
		{total(ecma.Unescape), "%uD83D" + low + high + "%uDE00%uD83D%uDE00", "😀😀😀"},
		{total(ecma.ToWellFormed), high + low + low + "\x80", "😀\uFFFD\uFFFD"},
	}
	for _, test := range tests {
		if got, err := test.run(test.input); got != test.want || err != nil {
			t.Errorf("%+q gives %+q and %v, want %+q", test.input, got, err, test.want)
		}
	}
	if !ecma.IsWellFormed(high + low) {
		t.Error("the two halves of a pair count as lone surrogates")
	}
}

func TestAllocations(t *testing.T) {
	check := func(functions map[string]function, input string, want float64) {
		for name, run := range functions {
			if got := testing.AllocsPerRun(10, func() { _, _ = run(input) }); got != want {
				t.Errorf("%s allocates %v times for %.20q, want %v", name, got, input, want)
			}
		}
	}
	check(encoders, "Unchanged-text_1.0", 0)
	check(decoders, "unchanged text, 中文", 0)
	check(map[string]function{"decodeURI": ecma.DecodeURI}, "/a%2Fb?c%3d", 0)
	check(map[string]function{"unescape": total(ecma.Unescape)}, "5% of 100%", 0)
	check(encoders, strings.Repeat("a é中😀", 1000), 1)
	check(encoders, strings.Repeat("a b", 1000), 1)
	check(decoders, strings.Repeat("a%20%C3%A9", 1000), 1)
}

func TestGraphemeBreakTest(t *testing.T) {
	lines := 0
	err := ucd.Each(testenv.Outside(t, "unicode-17.0.0/GraphemeBreakTest.txt"), func(fields []string) error {
		lines++
		// A break is decided by what precedes it and one code point more,
		// so the counts of all the prefixes fix the place of every break.
		text, clusters := "", 0
		for word := range strings.FieldsSeq(strings.TrimSuffix(fields[0], "÷")) {
			switch word {
			case "÷":
				clusters++
			case "×":
			default:
				points, err := ucd.CodePoints(word)
				if err != nil {
					return err
				}
				if text += string(points); ecma.GraphemeCount(text) != clusters {
					t.Errorf("%s: %+q has %d graphemes, want %d", fields[0], text, ecma.GraphemeCount(text), clusters)
				}
			}
		}
		return nil
	})
	if err != nil || lines < 700 {
		t.Fatalf("read %d cases: %v", lines, err)
	}
}

// checkProperties holds for any Go string, however ill-formed.
func checkProperties(t rapid.TB, s string) {
	units := ecma.ToUTF16(s)
	normal := ecma.FromUTF16(units)
	if !slices.Equal(ecma.ToUTF16(normal), units) || len(units) != ecma.Length(s) || utf8.ValidString(s) && normal != s {
		t.Fatalf("%+q has the code units %X, which give %+q", s, units, normal)
	}
	if got := ecma.Unescape(ecma.Escape(s)); got != normal {
		t.Fatalf("escape then unescape turns %+q into %+q", s, got)
	}
	for _, run := range []function{
		roundTrip(ecma.EncodeURI, ecma.DecodeURI), roundTrip(ecma.EncodeURIComponent, ecma.DecodeURIComponent),
	} {
		if got, err := run(s); (err == nil) != ecma.IsWellFormed(s) || err == nil && got != normal {
			t.Fatalf("encoding then decoding turns %+q into %+q, %v", s, got, err)
		}
	}
	for name, decode := range decoders {
		got, err := decode(s)
		want, wantErr := decode(normal)
		if got != want || (err == nil) != (wantErr == nil) || got != ecma.FromUTF16(ecma.ToUTF16(got)) {
			t.Fatalf("%s of %+q is %+q, %v; of the same code units it is %+q, %v", name, s, got, err, want, wantErr)
		}
	}
	repaired := ecma.ToWellFormed(s)
	if !utf8.ValidString(repaired) || ecma.Length(repaired) != len(units) || ecma.GraphemeCount(s) > ecma.CodePointCount(s) {
		t.Fatalf("%+q is repaired to %+q, with %d graphemes", s, repaired, ecma.GraphemeCount(s))
	}
}

func TestProperties(t *testing.T) {
	piece := rapid.OneOf(rapid.SampledFrom(escapePieces), rapid.String(),
		rapid.Map(rapid.SliceOfN(rapid.Byte(), 1, 3), func(b []byte) string { return string(b) }))
	rapid.Check(t, func(t *rapid.T) {
		checkProperties(t, strings.Join(rapid.SliceOf(piece).Draw(t, "pieces"), ""))
	})
}

func FuzzStrings(f *testing.F) {
	for _, piece := range escapePieces {
		f.Add(piece + "\xE4" + piece)
	}
	f.Fuzz(func(t *testing.T, s string) { checkProperties(t, s) })
}
