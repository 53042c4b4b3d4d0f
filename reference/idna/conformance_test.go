package idna

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/urlspec/urlspec/internal/testenv"
	"github.com/urlspec/urlspec/internal/ucd"
)

var (
	lenient = Options{CheckBidi: true, CheckJoiners: true}
	strict  = Options{CheckBidi: true, CheckJoiners: true, CheckHyphens: true, UseSTD3ASCIIRules: true, VerifyDNSLength: true}
)

// eachLine visits the lines of one of Unicode's test files, and fails if they are not as many as expected.
func eachLine(t *testing.T, name string, want int, visit func(fields []string)) {
	t.Helper()
	lines := 0
	err := ucd.Each(testenv.Outside(t, "unicode-"+UnicodeVersion+"/"+name), func(fields []string) error {
		lines++
		visit(fields)
		return nil
	})
	if err != nil || lines != want {
		t.Fatalf("read %d lines of %s, want %d; error: %v", lines, name, want, err)
	}
}

var escape = regexp.MustCompile(`\\u[0-9A-F]{4}|\\x\{[0-9A-F]+\}`)

// column decodes a column of IdnaTestV2.txt. A lone surrogate becomes U+FFFD; both are disallowed.
func column(field, ifBlank string) string {
	switch field {
	case "":
		return ifBlank
	case `""`:
		return ""
	}
	return escape.ReplaceAllStringFunc(field, func(s string) string {
		n, _ := strconv.ParseUint(strings.Trim(s, `\ux{}`), 16, 32)
		return string(rune(n))
	})
}

var statusCodes = map[Rule]string{
	Punycode: "P4", Normalized: "V1", Hyphens34: "V2", HyphenAtEdge: "V3", DoubleEncoded: "V4", LeadingMark: "V6",
	Disallowed: "V7", STD3: "U1", Joiners: "C1 C2", Bidi: "B1 B2 B3 B4 B5 B6", DomainLength: "A4_1", LabelLength: "A4_2 X4_2",
}

// brokenRules returns the rules of a status column that the options leave in force.
func brokenRules(status string, o Options) (rules []Rule) {
	off := map[Rule]bool{
		Hyphens34: !o.CheckHyphens, HyphenAtEdge: !o.CheckHyphens, STD3: !o.UseSTD3ASCIIRules, Joiners: !o.CheckJoiners,
		Bidi: !o.CheckBidi, DomainLength: !o.VerifyDNSLength, LabelLength: !o.VerifyDNSLength,
	}
	for code := range strings.FieldsSeq(strings.NewReplacer("[", "", "]", "", ",", "").Replace(status)) {
		for rule, codes := range statusCodes {
			if strings.Contains(codes, code) && !off[rule] {
				rules = append(rules, rule)
			}
		}
	}
	return rules
}

func TestUnicodeConformanceFile(t *testing.T) {
	eachLine(t, "IdnaTestV2.txt", 6391, func(f []string) {
		source := column(f[0], "")
		text, textStatus := column(f[1], source), column(f[2], "[]")
		ascii, asciiStatus := column(f[3], text), column(f[4], textStatus)
		old, oldStatus := column(f[5], ascii), column(f[6], asciiStatus)
		for _, o := range []Options{strict, lenient, {}} {
			check := func(name string, convert func(string, Options) (string, error), want, status string) {
				got, err := convert(source, o)
				rules := brokenRules(status, o)
				var broken *Error
				if errors.As(err, &broken) && !slices.Contains(rules, broken.Rule) || err == nil && len(rules) > 0 {
					t.Errorf("%s(%+q, %+v): error %v, want %s", name, source, o, err, status)
				}
				if got != want && (broken == nil || name == "ToUnicode") {
					t.Errorf("%s(%+q, %+v) = %+q, want %+q", name, source, o, got, want)
				}
			}
			check("ToUnicode", ToUnicode, text, textStatus)
			check("ToASCII", ToASCII, ascii, asciiStatus)
			o.TransitionalProcessing = true
			check("ToASCII", ToASCII, old, oldStatus)
		}
	})
}

func charsOf(text []rune) []char {
	chars := make([]char, len(text))
	for i, r := range text {
		chars[i] = charOf(r)
	}
	return chars
}

func checkNFC(t *testing.T, text, want []rune) {
	if got := normalize(charsOf(text)); !slices.Equal(got, charsOf(want)) {
		t.Errorf("NFC of %U is %+q, want %U", text, label{chars: got}.appendUTF8(nil), want)
	}
	if labelOf(charsOf(text)).isSurelyNFC() && !slices.Equal(text, want) {
		t.Errorf("the quick check passes %U, whose NFC is %U", text, want)
	}
}

func TestUnicodeNormalizationFile(t *testing.T) {
	listed := map[rune]bool{}
	eachLine(t, "NormalizationTest.txt", 20040, func(fields []string) {
		if strings.HasPrefix(fields[0], "@") {
			return
		}
		var columns [5][]rune
		for i := range columns {
			var err error
			if columns[i], err = ucd.CodePoints(fields[i]); err != nil {
				t.Fatal(err)
			}
		}
		for i, nfc := range []int{1, 1, 1, 3, 3} {
			checkNFC(t, columns[i], columns[nfc])
		}
		if len(columns[0]) == 1 {
			listed[columns[0][0]] = true
		}
	})
	for r := range rune(unicode.MaxRune + 1) {
		if !listed[r] {
			checkNFC(t, []rune{r}, []rune{r})
		}
	}
}
