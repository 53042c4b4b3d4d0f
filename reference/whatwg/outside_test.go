package whatwg_test

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/urlspec/urlspec/internal/testenv"
	"github.com/urlspec/urlspec/reference/whatwg"
)

var getters = map[string]func(whatwg.URL) string{
	"href": whatwg.URL.Href, "origin": whatwg.URL.Origin, "protocol": whatwg.URL.Protocol,
	"username": whatwg.URL.Username, "password": whatwg.URL.Password,
	"host": whatwg.URL.Host, "hostname": whatwg.URL.Hostname, "port": whatwg.URL.Port,
	"pathname": whatwg.URL.Pathname, "search": whatwg.URL.Search, "hash": whatwg.URL.Hash,
	"searchParams": func(u whatwg.URL) string { return u.SearchParams().String() },
}

var setters = map[string]func(*whatwg.URL, string) error{
	"href": (*whatwg.URL).SetHref, "protocol": (*whatwg.URL).SetProtocol,
	"username": (*whatwg.URL).SetUsername, "password": (*whatwg.URL).SetPassword,
	"host": (*whatwg.URL).SetHost, "hostname": (*whatwg.URL).SetHostname, "port": (*whatwg.URL).SetPort,
	"pathname": (*whatwg.URL).SetPathname, "search": (*whatwg.URL).SetSearch, "hash": (*whatwg.URL).SetHash,
}

func readOutside(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(testenv.Outside(t, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func decode[T any](t testing.TB, data []byte) (value T) {
	t.Helper()
	if err := json.Unmarshal(data, &value); err != nil {
		t.Fatal(err)
	}
	return value
}

// outsideCases reads an array of cases, in which a string is a comment.
func outsideCases[T any](t testing.TB, name string, count int) []T {
	t.Helper()
	var cases []T
	for _, item := range decode[[]json.RawMessage](t, readOutside(t, name)) {
		if item[0] != '"' {
			cases = append(cases, decode[T](t, item))
		}
	}
	if len(cases) != count {
		t.Fatalf("%s has %d cases, want %d", name, len(cases), count)
	}
	return cases
}

func mustParse(t testing.TB, input string) whatwg.URL {
	t.Helper()
	u, err := whatwg.Parse(input)
	if err != nil {
		t.Fatal(err)
	}
	return u
}

func checkGetters(t *testing.T, about any, u whatwg.URL, want map[string]any) {
	t.Helper()
	for name, get := range getters {
		if value, ok := want[name]; ok && get(u) != value {
			t.Errorf("%q: %s is %q, want %q", about, name, get(u), value)
		}
	}
}

func TestWPTParsing(t *testing.T) {
	for _, c := range slices.Concat(
		outsideCases[map[string]any](t, "wpt/urltestdata.json", 891),
		outsideCases[map[string]any](t, "wpt/urltestdata-javascript-only.json", 1),
	) {
		input := c["input"].(string)
		u, err := whatwg.Parse(input)
		can := whatwg.CanParse(input)
		if base, ok := c["base"].(string); ok {
			u, err = whatwg.ParseWithBase(input, base)
			can = whatwg.CanParseWithBase(input, base)
		}
		if fails := c["failure"] == true; fails != (err != nil) || fails == can {
			t.Errorf("%q against %q: error %v, can parse %t, want failure %t", input, c["base"], err, can, fails)
		}
		checkGetters(t, []any{input, c["base"]}, u, c)
	}
}

func TestWPTSetters(t *testing.T) {
	file := decode[map[string]json.RawMessage](t, readOutside(t, "wpt/setters_tests.json"))
	count := 0
	for name, set := range setters {
		for _, c := range decode[[]struct {
			Href     string
			Value    string `json:"new_value"`
			Expected map[string]any
		}](t, file[name]) {
			u := mustParse(t, c.Href)
			_ = set(&u, c.Value)
			checkGetters(t, []string{c.Href, name, c.Value}, u, c.Expected)
			count++
		}
	}
	if count != 278 {
		t.Errorf("ran %d cases, want 278", count)
	}
}

func TestWPTHosts(t *testing.T) {
	type hostCase struct{ Input, Output string }
	for _, c := range slices.Concat(
		outsideCases[hostCase](t, "wpt/toascii.json", 87),
		outsideCases[hostCase](t, "wpt/IdnaTestV2.json", 2671),
		outsideCases[hostCase](t, "wpt/IdnaTestV2-removed.json", 20),
	) {
		if host, _ := whatwg.ParseHost(c.Input); host.String() != c.Output {
			t.Errorf("ParseHost(%+q) = %q, want %q", c.Input, host, c.Output)
		}
		// With no host at all, the path would be taken for one.
		if u, _ := whatwg.Parse("https://" + c.Input + "/x"); c.Input != "" && u.Host() != c.Output {
			t.Errorf("%+q in a URL gives %q, want %q", c.Input, u.Host(), c.Output)
		}
	}
}

func TestWPTForms(t *testing.T) {
	for _, c := range outsideCases[struct {
		Input  string
		Output [][2]string
	}](t, "wpt/urlencoded-parser-data.json", 35) {
		var want []whatwg.Pair
		for _, pair := range c.Output {
			want = append(want, whatwg.Pair{Name: pair[0], Value: pair[1]})
		}
		if got := whatwg.ParseForm(c.Input); !slices.Equal(got, want) {
			t.Errorf("ParseForm(%q) = %q, want %q", c.Input, got, want)
		}
	}
}

// A surrogateString keeps the one lone surrogate that the validation cases use, which package json
// would replace.
type surrogateString string

func (s *surrogateString) UnmarshalJSON(data []byte) error {
	before, found := bytes.CutSuffix(data, []byte(`\ud800"`))
	if !found {
		return json.Unmarshal(data, (*string)(s))
	}
	err := json.Unmarshal([]byte(string(before)+`"`), (*string)(s))
	*s += "\xED\xA0\x80"
	return err
}

func TestOutsideValidationCases(t *testing.T) {
	for _, c := range outsideCases[struct {
		Input                         surrogateString
		Base                          string
		ValidURLString, ParserFailure bool
		ParserValidationErrors        []string
	}](t, "whatwg-url/validation-cases.json", 184) {
		var report whatwg.Report
		options := whatwg.Options{Report: &report}
		if c.Base != "" {
			options.Base = mustParse(t, c.Base)
		}
		if _, err := options.Parse(string(c.Input)); (err != nil) != c.ParserFailure {
			t.Errorf("%q: error %v, want failure %t", c.Input, err, c.ParserFailure)
		}
		var names []string
		for _, found := range report.Errors {
			names = append(names, found.Type.String())
		}
		if diff := cmp.Diff(c.ParserValidationErrors, names, cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("%q: validation errors (-want +got):\n%s", c.Input, diff)
		}
		if whatwg.IsValid(string(c.Input), options.Base) != c.ValidURLString {
			t.Errorf("IsValid(%q, %q) is not %t", c.Input, c.Base, c.ValidURLString)
		}
	}
}
