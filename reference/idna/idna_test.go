package idna

import (
	"errors"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"
)

func TestErrorNamesTheRuleAndTheLabelAsWritten(t *testing.T) {
	label63, label64 := strings.Repeat("a", 63), strings.Repeat("a", 64)
	for domain, want := range map[string]Error{
		"a.XN--É.b":          {Punycode, "XN--É"},
		"a.xn--0.b":          {Punycode, "xn--0"},
		"a.xn--b-.c":         {Punycode, "xn--b-"},
		"a.xn--e-xbb.b":      {Normalized, "xn--e-xbb"},
		"a.xn--22g":          {Normalized, "xn--22g"},
		"a.-b_":              {HyphenAtEdge, "-b_"},
		"a。bc--d。e":          {Hyphens34, "bc--d"},
		"a.-b":               {HyphenAtEdge, "-b"},
		"b-.-c":              {HyphenAtEdge, "b-"},
		"a.\u0301b":          {LeadingMark, "\u0301b"},
		"a.b\xff.c":          {Disallowed, "b\xff"},
		"a.＿b":               {STD3, "＿b"},
		"a.b\u200D":          {Joiners, "b\u200D"},
		"a.1.2.א":            {Bidi, "1"},
		"1.א.b_":             {STD3, "b_"},
		"a..b":               {LabelLength, ""},
		"a." + label64 + ".": {LabelLength, label64},
		strings.Repeat(label63+".", 3) + label63[1:] + ".c": {DomainLength, label63[1:]},
	} {
		got, err := AppendASCII([]byte("kept"), domain, strict)
		if diff := cmp.Diff(error(&want), err); diff != "" || string(got) != "kept" {
			t.Errorf("%+q gives %q; error (-want +got):\n%s", domain, got, diff)
		}
	}
	_, err := ToASCII("xn--xn---epa", lenient)
	if diff := cmp.Diff(error(&Error{DoubleEncoded, "xn--xn---epa"}), err); diff != "" {
		t.Error(diff)
	}
}

func TestErrorMessageIsShortAndEscaped(t *testing.T) {
	_, err := ToASCII("\x1b"+strings.Repeat("a", 1000), strict)
	if message := err.Error(); len(message) > 200 || !strings.Contains(message, `"\x1baaa`) {
		t.Errorf("message is %q", message)
	}
}

func TestDNSLengthsIgnoreWhatIsAlreadyInTheBuffer(t *testing.T) {
	longest := strings.Repeat(strings.Repeat("a", 63)+".", 3) + strings.Repeat("a", 61)
	if got, err := AppendASCII([]byte("x"), longest, strict); err != nil || string(got) != "x"+longest {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestIgnoreInvalidPunycodeExcusesOnlyAFailureToDecode(t *testing.T) {
	o := strict
	o.IgnoreInvalidPunycode = true
	if got, err := ToASCII("é.XN--0", o); got != "xn--9ca.xn--0" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	for _, domain := range []string{"xn--é", "xn--", "xn--a-", "xn--a", "xn--a/b"} {
		if got, err := ToASCII(domain, o); err == nil {
			t.Errorf("%q gives %q, want an error", domain, got)
		}
	}
}

func TestDecodingStopsAtItsBounds(t *testing.T) {
	beyondUnicode := string(appendDelta([]byte(acePrefix), unicode.MaxRune+1-initialN, initialBias))
	if got, err := ToASCII(beyondUnicode, Options{IgnoreInvalidPunycode: true}); got != beyondUnicode || err != nil {
		t.Errorf("%q gives %q, %v", beyondUnicode, got, err)
	}
	for delta, want := range map[uint32]bool{maxDelta: true, maxDelta + 1: false} {
		if _, _, ok := cutDelta(charsOf([]rune(string(appendDelta(nil, delta, initialBias)))), initialBias); ok != want {
			t.Errorf("reading a delta of %d gives %t", delta, ok)
		}
	}
}

func TestBidiAndJoinersAreCheckedOnlyOnRequest(t *testing.T) {
	for _, domain := range []string{"1.א", "a\u200Db"} {
		if got, err := ToUnicode(domain, Options{}); got != domain || err != nil {
			t.Errorf("%+q gives %+q, %v", domain, got, err)
		}
	}
}

func TestToUnicodeRefusesAnEmptyLabelButTheRoot(t *testing.T) {
	for domain, want := range map[string]bool{"a": true, "a.": true, "a.b.": true, "": false, ".a": false, "a..b": false} {
		if _, err := ToUnicode(domain, strict); (err == nil) != want {
			t.Errorf("%q: got %v", domain, err)
		}
	}
	if _, err := ToUnicode("\u00AD", strict); err == nil {
		t.Error("a domain that maps to nothing passes")
	}
}

func TestToUnicodeNormalizesALabelThatItRefuses(t *testing.T) {
	if got, err := ToUnicode("\u0301\u0323", lenient); got != "\u0323\u0301" || err == nil {
		t.Errorf("got %+q, %v", got, err)
	}
}

func TestNothingIsReadPastTheLimit(t *testing.T) {
	label := strings.Repeat("a", 2*MaxLabelLength)
	got, err := ToUnicode("b."+label+".c", strict)
	if diff := cmp.Diff(error(&Error{LabelLength, label[:MaxLabelLength+1]}), err); diff != "" || got != "b." {
		t.Errorf("got %.20q and %v", got, err)
	}
}

func TestTransitionalProcessingLeavesDecodedLabelsAlone(t *testing.T) {
	if got, err := ToUnicode("ẞß.xn--zca", Options{TransitionalProcessing: true}); got != "ssss.ß" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

// A URL's host can hold no space or control, so only this package shows that the bidi rule refuses them.
func TestBidiRuleRefusesWhitespace(t *testing.T) {
	for _, domain := range []string{"א ב", "a\tb.א", "a\nb.א"} {
		_, err := ToASCII(domain, lenient)
		if broken, ok := errors.AsType[*Error](err); !ok || broken.Rule != Bidi {
			t.Errorf("%+q: got %v", domain, err)
		}
	}
}

func TestLimit(t *testing.T) {
	if !strings.Contains(ErrLimit.Error(), strconv.Itoa(MaxLabelLength)) {
		t.Errorf("%q does not state the limit", ErrLimit)
	}
	longest := strings.Repeat("é\u00AD", MaxLabelLength)
	for _, convert := range []func(string, Options) (string, error){ToASCII, ToUnicode} {
		if _, err := convert(longest+"."+longest, lenient); err != nil {
			t.Errorf("labels at the limit: %v", err)
		}
		for _, domain := range []string{longest + "a", longest + "a.b", longest + "aa", "xn--" + strings.Repeat("a", MaxLabelLength)} {
			if _, err := convert(domain, lenient); !errors.Is(err, ErrLimit) {
				t.Errorf("a label over the limit: got %v", err)
			}
			_, err := convert(domain, strict)
			if broken, ok := errors.AsType[*Error](err); !ok || broken.Rule != LabelLength {
				t.Errorf("a label over the limit, with VerifyDNSLength: got %v", err)
			}
		}
	}
}

var ordinaryDomains = []string{
	"www.example.com", "münchen.de", "Яндекс.РФ", "例え。テスト", "中国互联网络信息中心.中国", "한국인터넷진흥원.한국",
	"موقع.وزارة-الاتصالات.مصر", "உதாரணம்.இந்தியா", "ยินดีต้อนรับ.ไทย", "vie\u0302\u0323tnam.vn", "é.xn--p1ai",
	strings.Repeat("é", 57) + "." + strings.Repeat("a", 63),
}

func TestAppendASCIIDoesNotAllocate(t *testing.T) {
	for _, domain := range ordinaryDomains {
		allocations := testing.AllocsPerRun(10, func() {
			var room [maxDNSDomain]byte
			if _, err := AppendASCII(room[:0], domain, strict); err != nil {
				t.Fatal(err)
			}
		})
		if allocations != 0 {
			t.Errorf("%q: %v allocations", domain, allocations)
		}
	}
}
