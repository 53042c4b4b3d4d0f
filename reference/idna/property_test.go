package idna

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"github.com/urlspec/urlspec/internal/testenv"
)

// plainPunycode is the encoder as RFC 3492 §6.3 gives it, with a scan for each distinct code point.
func plainPunycode(text []rune) []byte {
	var out []byte
	for _, r := range text {
		if r < initialN {
			out = append(out, byte(r))
		}
	}
	basic := len(out)
	if basic > 0 {
		out = append(out, delimiter)
	}
	n, delta, bias, handled := rune(initialN), 0, initialBias, basic
	for _, m := range slices.Compact(slices.Sorted(slices.Values(text))) {
		if m < n {
			continue
		}
		delta += int(m-n) * (handled + 1)
		for _, r := range text {
			if r < m {
				delta++
			} else if r == m {
				out = appendDelta(out, uint32(delta), bias)
				bias = adapt(uint32(delta), uint32(handled+1), handled == basic)
				delta, handled = 0, handled+1
			}
		}
		delta, n = delta+1, m+1
	}
	return out
}

func TestPunycodeMatchesThePlainEncoderAndDecodes(t *testing.T) {
	point := rapid.OneOf(rapid.Int32Range('-', 'z'), rapid.Int32Range(0x7F, 0x84), rapid.Int32Range(0, unicode.MaxRune))
	texts := rapid.SliceOfN(point, 0, 200)
	for seed := range testenv.Size(1000, 50_000) {
		text := texts.Example(seed)
		encoded := appendPunycode(nil, charsOf(text))
		if want := plainPunycode(text); string(encoded) != string(want) {
			t.Fatalf("got %q, want %q", encoded, want)
		}
		if decoded, ok := decodePunycode(nil, charsOf([]rune(string(encoded)))); !ok || !slices.Equal(decoded, charsOf(text)) {
			t.Fatalf("%q decodes to %v, %t", encoded, decoded, ok)
		}
	}
}

func TestLargestDeltaOfAValidLabelFits(t *testing.T) {
	highest := rune(unicode.MaxRune)
	for charOf(highest).has(mapped | disallowed) {
		highest--
	}
	text := append([]rune(strings.Repeat("a", MaxLabelLength-1)), highest)
	encoded := appendPunycode(nil, charsOf(text))
	if decoded, ok := decodePunycode(nil, charsOf([]rune(string(encoded)))); !ok || !slices.Equal(decoded, charsOf(text)) {
		t.Errorf("a longest label that ends in %U does not survive Punycode", highest)
	}
}

// checkRoundTrip checks that both conversions give one verdict, and that their results name one domain.
func checkRoundTrip(t *testing.T, domain string, flags uint8) {
	flag := func(bit int) bool { return flags>>bit&1 == 1 }
	o := Options{
		CheckHyphens: flag(0), CheckBidi: flag(1), CheckJoiners: flag(2), UseSTD3ASCIIRules: flag(3), IgnoreInvalidPunycode: flag(4),
	}
	ascii, asciiErr := ToASCII(domain, o)
	text, textErr := ToUnicode(domain, o)
	if (asciiErr == nil) != (textErr == nil) {
		t.Fatalf("%+q: ToASCII says %v, ToUnicode says %v", domain, asciiErr, textErr)
	}
	if asciiErr != nil {
		return
	}
	if strings.ContainsFunc(ascii, func(r rune) bool { return r > unicode.MaxASCII || unicode.IsUpper(r) }) {
		t.Fatalf("%+q gives %+q, which is not lower-case ASCII", domain, ascii)
	}
	for _, form := range []string{ascii, text} {
		if again, err := ToASCII(form, o); again != ascii && !errors.Is(err, ErrLimit) {
			t.Fatalf("ToASCII(%+q) = %q, %v; want %q", form, again, err, ascii)
		}
		if again, err := ToUnicode(form, o); again != text && !errors.Is(err, ErrLimit) {
			t.Fatalf("ToUnicode(%+q) = %+q, %v; want %+q", form, again, err, text)
		}
	}
}

func TestConversionsRoundTrip(t *testing.T) {
	piece := rapid.SampledFrom(strings.Fields(
		"a E 1 - _ . 。 xn-- xn--9ca é ß ǖ ㎒ ﷺ 가 \u1100 \u1161 \u11A8 \u0301 \u0323 \u0316 \u00AD क \u094D \u200C \u200D א ب ١ 😀"))
	pieces := rapid.SliceOfN(piece, 0, 8)
	for seed := range testenv.Size(3000, 100_000) {
		checkRoundTrip(t, strings.Join(pieces.Example(seed), ""), uint8(seed))
	}
}

func FuzzConversions(f *testing.F) {
	for i, domain := range ordinaryDomains {
		f.Add(domain, uint8(i))
	}
	f.Fuzz(func(t *testing.T, domain string, flags uint8) { checkRoundTrip(t, domain, flags) })
}

// FuzzPunycode checks what RFC 3492 §6.2 promises: no two inputs decode to the same text.
func FuzzPunycode(f *testing.F) {
	for _, seed := range []string{"bcher-kva", "-a", "--a", "99999999a", "dn32g"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		if strings.ContainsFunc(input, func(r rune) bool { return r > unicode.MaxASCII }) {
			return
		}
		if decoded, ok := decodePunycode(nil, charsOf([]rune(input))); ok {
			if again := appendPunycode(nil, decoded); string(again) != input {
				t.Fatalf("%q and %q decode alike", input, again)
			}
		}
	})
}
