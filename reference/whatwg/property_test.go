package whatwg_test

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/urlspec/urlspec/internal/testenv"
	"github.com/urlspec/urlspec/reference/internal/wtf8"
	"github.com/urlspec/urlspec/reference/whatwg"
)

var (
	bases = []string{
		"", "http://u:p@h:81/a/b?q#f", "wss://[::1]/", "file:///C:/a?q", "file://h/a", "a://h", "a://", "a:/.//b", "a:b ?q#f",
	}
	tokens = append(strings.Fields(`http: https:// file: file:// a: A:// / // \ . .. %2e ? # : @ [ ] :: [::1] % %41 %34 %25 %26 %3d %2B %C3 C| c: h localhost
		0 1 80 0x 256 1.2.3.4 & = + ' ^ é ß 。 😀 xn--`), " ", "\t", "\x00", "\xFF", "\xE2\x82", "\xED\xA0\x80", "\u00AD")
	setterNames = slices.Sorted(maps.Keys(setters))
)

// forSeededTexts gives check the same generated texts on every run.
func forSeededTexts(check func(n int, text string)) {
	texts := rapid.SliceOfN(rapid.SampledFrom(tokens), 0, 8)
	for seed := range testenv.Size(1500, 100_000) {
		check(seed, strings.Join(texts.Example(seed), ""))
	}
}

// checkParse checks what holds of every parse.
func checkParse(t *testing.T, input, baseText string) {
	t.Helper()
	base, _ := whatwg.Parse(baseText)
	u, err := base.Parse(input)
	var report whatwg.Report
	if reported, _ := (whatwg.Options{Base: base, Report: &report}).Parse(input); reported != u {
		t.Fatalf("%q against %q is %q, but %q with a report", input, base, u, reported)
	}
	checkReport(t, input, report, err)
	if valid := whatwg.IsValid(input, base); valid != (len(report.Errors) == 0) {
		t.Fatalf("%q against %q: the grammar says valid is %t, the parser %v", input, base, valid, report.Errors)
	}
	if err == nil {
		checkStable(t, u)
	}
}

func checkReport(t *testing.T, input string, report whatwg.Report, err error) {
	t.Helper()
	if failure, ok := errors.AsType[*whatwg.ParseError](err); ok && !slices.Contains(report.Errors, failure.ValidationError) {
		t.Fatalf("%v is not among %v", err, report.Errors)
	}
	for _, found := range report.Errors {
		if found.Offset < 0 || found.Offset > len(input) {
			t.Fatalf("%q: %v is outside the input", input, found)
		}
	}
	for i, step := range report.Steps {
		if step.Start > step.End || step.End > len(input) || i > 0 && step.Start != report.Steps[i-1].End {
			t.Fatalf("%q: the steps %v do not adjoin", input, report.Steps)
		}
	}
}

// checkStable compares the offsets as well as the text.
func checkStable(t *testing.T, u whatwg.URL) {
	t.Helper()
	if again, err := whatwg.Parse(u.Href()); err != nil || again != u {
		t.Fatalf("%#v parses again as %#v, %v", u, again, err)
	}
}

// mayChangeAgain knows the standard's exception: the protocol setter can make a file URL that has
// the host localhost or a drive letter with "|", and the parser would rewrite both.
func mayChangeAgain(u whatwg.URL) bool {
	return u.Scheme() == "file" && (u.Host() == "localhost" || strings.Index(u.Pathname(), "|") == len("/C"))
}

func checkSetter(t *testing.T, u *whatwg.URL, name, value string) {
	t.Helper()
	before := *u
	err := setters[name](u, value)
	if err != nil && *u != before && !errors.Is(err, whatwg.PortOutOfRange) {
		t.Fatalf("%s = %q changed %q to %q and returned %v", name, value, before, u, err)
	}
	if !u.IsZero() && !mayChangeAgain(*u) {
		checkStable(t, *u)
	}
}

// parseFormSlowly takes the standard's steps in their order.
func parseFormSlowly(text string) (pairs []whatwg.Pair) {
	decode := func(s string) string { return wtf8.DecodeUTF8(whatwg.PercentDecode(strings.ReplaceAll(s, "+", " "))) }
	for sequence := range strings.SplitSeq(text, "&") {
		if name, value, _ := strings.Cut(sequence, "="); sequence != "" {
			pairs = append(pairs, whatwg.Pair{Name: decode(name), Value: decode(value)})
		}
	}
	return pairs
}

func checkForm(t *testing.T, text string) {
	t.Helper()
	pairs := whatwg.ParseForm(text)
	if want := parseFormSlowly(text); !slices.Equal(pairs, want) {
		t.Fatalf("%q parses as %q, want %q", text, pairs, want)
	}
	if again := whatwg.ParseForm(whatwg.SerializeForm(pairs)); !slices.Equal(again, pairs) {
		t.Fatalf("%q parses as %q, and again as %q", text, pairs, again)
	}
	if decoded := whatwg.PercentDecode(whatwg.ComponentSet.Encode(text)); utf8.ValidString(text) && decoded != text {
		t.Fatalf("%q comes back as %q", text, decoded)
	}
}

func TestProperties(t *testing.T) {
	var edited whatwg.URL
	forSeededTexts(func(n int, text string) {
		for _, base := range bases {
			checkParse(t, text, base)
		}
		if n%5 == 0 {
			edited, _ = whatwg.Parse(bases[n%len(bases)])
		}
		for i := range setterNames {
			checkSetter(t, &edited, setterNames[(n+i)%len(setterNames)], text)
		}
		checkForm(t, text)
	})
}

func FuzzParse(f *testing.F) {
	for i, token := range tokens {
		f.Add(token+bases[(i+1)%len(bases)], bases[i%len(bases)])
	}
	f.Fuzz(checkParse)
}

func FuzzSetters(f *testing.F) {
	for i, token := range tokens {
		f.Add(bases[i%len(bases)], uint8(i), token, uint8(i/2), "h:1")
	}
	f.Fuzz(func(t *testing.T, href string, first uint8, firstValue string, second uint8, secondValue string) {
		u, _ := whatwg.Parse(href)
		checkSetter(t, &u, setterNames[int(first)%len(setterNames)], firstValue)
		checkSetter(t, &u, setterNames[int(second)%len(setterNames)], secondValue)
	})
}

func FuzzHost(f *testing.F) {
	for _, token := range tokens {
		f.Add(token)
	}
	f.Fuzz(func(t *testing.T, input string) {
		for _, parse := range []func(string) (whatwg.Host, error){whatwg.ParseHost, whatwg.ParseOpaqueHost} {
			if host, err := parse(input); err == nil {
				if again, err := parse(host.Unicode()); again != host {
					t.Fatalf("%q is %q, which parses again as %q, %v", input, host, again, err)
				}
			}
		}
	})
}

func FuzzForm(f *testing.F) {
	f.Add("a=1&b+c=%C3%A9&&=%ff%")
	f.Fuzz(checkForm)
}
