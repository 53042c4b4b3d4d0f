package charset_test

import (
	"encoding/json"
	"errors"
	"os/exec"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/urlspec/urlspec/internal/testenv"
	"github.com/urlspec/urlspec/reference/whatwg"
	"github.com/urlspec/urlspec/reference/whatwg/charset"
)

type listedEncoding struct {
	Name   string
	Labels []string
}

func (e listedEncoding) writesUTF8() bool {
	return e.Name == "replacement" || strings.HasPrefix(e.Name, "UTF-")
}

func listedEncodings(t *testing.T) (all []listedEncoding) {
	t.Helper()
	for _, group := range readJSON[[]struct{ Encodings []listedEncoding }](t, "encoding/encodings.json") {
		all = append(all, group.Encodings...)
	}
	if len(all) != 40 {
		t.Fatalf("read %d encodings, want 40", len(all))
	}
	return all
}

func lookup(t *testing.T, label string) whatwg.Encoding {
	t.Helper()
	encoding, err := charset.Lookup(label)
	if err != nil {
		t.Fatal(err)
	}
	return encoding
}

// encode writes an error as its code point between braces.
func encode(encoding whatwg.Encoding, text string) string {
	encoder := encoding.NewEncoder()
	var out []byte
	for {
		var unmappable rune
		if out, text, unmappable = encoder.EncodeOrFail(out, text); unmappable < 0 {
			return string(out)
		}
		out = append(out, "{"+string(unmappable)+"}"...)
	}
}

// codePoints yields all scalar values in a full run. A quick one has every code point of an
// encoding's index, which known tells, and a sample of the others.
func codePoints(known func(rune) bool) func(func(rune) bool) {
	step := rune(testenv.Size(61, 1))
	return func(yield func(rune) bool) {
		for r := range rune(unicode.MaxRune + 1) {
			if (r < 0x100 || r%step == 0 || r == unicode.MaxRune || known(r)) && utf8.ValidRune(r) && !yield(r) {
				return
			}
		}
	}
}

func TestEncodersFollowTheStandard(t *testing.T) {
	x := readIndexes(t)
	inSomeIndex := make([]bool, unicode.MaxRune+1)
	for _, points := range x.points {
		for _, r := range points {
			inSomeIndex[r] = true
		}
	}
	for _, listed := range listedEncodings(t) {
		if listed.writesUTF8() {
			continue
		}
		encoding, standard := lookup(t, listed.Name), x.encoder(listed.Name)
		isMultiByte := len(x.points[strings.ToLower(listed.Name)]) != 128
		wrong := 0
		for r := range codePoints(func(r rune) bool { return r < 0x2700 || isMultiByte && (r <= 0x10000 || inSomeIndex[r]) }) {
			if got, want := encode(encoding, string(r)), standard(string(r)); got != want {
				if wrong++; wrong <= 5 {
					t.Errorf("%s: %U gives % X, want % X", listed.Name, r, got, want)
				}
			}
		}
	}
}

func TestISO2022JPFollowsTheStandardFromEveryState(t *testing.T) {
	encoding, standard := lookup(t, "ISO-2022-JP"), readIndexes(t).iso2022JP()
	const kinds = "a\\~¥‾あｱ−é\x0E\x0F\x1B"
	for _, a := range kinds {
		for _, b := range kinds {
			for _, c := range kinds {
				text := string([]rune{a, b, c})
				if got, want := encode(encoding, text), standard(text); got != want {
					t.Errorf("%+q gives %q, want %q", text, got, want)
				}
			}
		}
	}
}

func TestEveryLabelNamesItsEncoding(t *testing.T) {
	const sample = "€ŁđĦĸŵŒșąƒơğЖґΩאعก中한あ\uF780\U0001F600\u0081"
	for _, listed := range listedEncodings(t) {
		want := whatwg.SpecialQuerySet.EncodeAfter(lookup(t, listed.Name), sample)
		for _, label := range listed.Labels {
			encoding := lookup(t, "\t\n\f\r "+strings.ToUpper(label)+"\t\n\f\r ")
			if (encoding == nil) != listed.writesUTF8() || whatwg.SpecialQuerySet.EncodeAfter(encoding, sample) != want {
				t.Errorf("%q does not give the output encoding of %s", label, listed.Name)
			}
		}
	}
}

func TestUnknownLabels(t *testing.T) {
	for _, label := range []string{"", "utf-32", "utf 8", "\vgbk", "gbk\u0085", "\u212Aoi8-r"} {
		if _, err := charset.Lookup(label); !errors.Is(err, charset.ErrUnknownLabel) {
			t.Errorf("%+q: got %v", label, err)
		}
	}
}

func TestWPTPercentEncoding(t *testing.T) {
	checked := 0
	for _, raw := range readJSON[[]json.RawMessage](t, "wpt/percent-encoding.json") {
		if raw[0] == '"' {
			continue
		}
		var test struct {
			Input  string
			Output map[string]string
		}
		if err := json.Unmarshal(raw, &test); err != nil {
			t.Fatal(err)
		}
		for label, want := range test.Output {
			checked++
			u, err := whatwg.Options{Encoding: lookup(t, label)}.Parse("https://example.com/?" + test.Input + "#" + test.Input)
			if err != nil || u.Search() != "?"+want || u.Hash() != "#"+test.Output["utf-8"] {
				t.Errorf("%+q in %s gives %s, %v; want the query %s", test.Input, label, u.Href(), err, want)
			}
		}
	}
	if checked != 16 {
		t.Errorf("checked %d cases, want 16", checked)
	}
}

func TestOnlyThisPackageLinksTheTables(t *testing.T) {
	for folder, want := range map[string]bool{".": true, "..": false} {
		imports, err := exec.Command(testenv.Program(t, "go"), "list", "-deps", folder).Output()
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Contains(string(imports), "golang.org/x/text/encoding"); got != want {
			t.Errorf("the package in %q depends on x/text/encoding: %t, want %t", folder, got, want)
		}
	}
}
