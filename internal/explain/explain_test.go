package explain

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/terminal"
	"github.com/urlspec/urlspec/internal/testenv"
	"github.com/urlspec/urlspec/vectors"
)

func explained(t interface{ Fatal(...any) }, r Request) *Explanation {
	e, err := r.Explain()
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// The golden files hold layout. What is right is stated by the tests below, and by the features.
func TestLayoutMatchesTheGoldenFiles(t *testing.T) {
	for name, c := range map[string]struct {
		Request
		columns int
	}{
		"nine-parts": {Request{Input: "ftp://ann:pw@example.com:2121/pub/a.txt;type=a#top"}, 80},
		"backslash":  {Request{Input: `http://a.example\@b.example/a b c`, Steps: true}, 80},
		"narrow":     {Request{Input: "HTTP://例え.example:80/😀/../שלום?q=🇯🇵#x"}, 40},
		"base":       {Request{Input: "///other.example/", Base: new("http://example.com/a")}, 80},
		"rejected":   {Request{Input: "http://[::1"}, 80},
		"long":       {Request{Input: "demo:" + strings.Repeat("0123456789", 200) + " x"}, 60},
		"text":       {Request{Input: `a+ %e9汉👨\u{200D}👩\u{D83D}`, AsText: true, Escapes: true}, 80},
	} {
		got := Render(explained(t, c.Request).Sections(), terminal.Style{}, c.columns)
		testenv.Generated(t, "internal/explain/testdata/"+name+".txt", []byte(got))
	}
}

func written(input string, spans []Span) string {
	var parts []string
	for _, s := range spans {
		if s.Start < s.End && s.Part != hierPart && s.Part != authority {
			parts = append(parts, s.Part+"="+input[s.Start:s.End])
		}
	}
	return strings.Join(parts, " ")
}

func TestSpansFollowTheURLStandard(t *testing.T) {
	for input, want := range map[string]string{
		`http:\\a@b@h\p`:           `scheme=http userinfo=a@b host=h path=\p`,
		"\x01ws:h:\t1?\nq#\tf\x01": "scheme=ws host=h port=1 query=q fragment=f",
		"file://C|/a":              "scheme=file path=C|/a",
		"file:/a;b":                "scheme=file path=/a;b params=b",
		"demo:/a?":                 "scheme=demo path=/a",
		"demo://h#":                "scheme=demo host=h",
		"12:30#x":                  "path=12:30 fragment=x",
		`/\h/`:                     "host=h path=/",
		"?q":                       "query=q",
	} {
		u := explained(t, Request{Input: input, Base: new("https://base.example/")}).URL
		if got := written(input, u.URLStandard.Spans); got != want {
			t.Errorf("%q: got %q, want %q", input, got, want)
		}
	}
}

func TestEachDifferenceHasItsReason(t *testing.T) {
	for _, c := range []struct {
		input, base string
		want        []Reason
	}{
		{"http://h/a?b#c", "", nil},
		{"http://[", "", nil},
		{`http://h\a`, "", []Reason{backslashIsSlash}},
		{`http://h/?\`, "", []Reason{characterTolerated}},
		{" http://h/", "", []Reason{whitespaceStripped}},
		{" http://h/", "http://b/", []Reason{whitespaceStripped}},
		{"ht\ttp://h/", "", []Reason{whitespaceStripped}},
		{"http://h/a b", "", []Reason{characterTolerated}},
		{"http://a@b@h/", "", []Reason{lastAtWins}},
		{"12:30", "http://h/", []Reason{colonIsData}},
		{"file:///c|/a", "", []Reason{fileRules}},
		{"/a", "", []Reason{needsBase}},
		{"http://", "", []Reason{needsHost}},
		{"http://example.1/", "", []Reason{mustBeAddress}},
		{"http://[v1.a]/", "", []Reason{hostRestricted}},
		{"file://h:1/", "", []Reason{hostRestricted}},
		{"http://h:65536/", "", []Reason{portTooLarge}},
		{"HTTP://H:80", "", []Reason{lowerCased, portIsNumber, pathAdded}},
		{"http://0x7f.1/", "", []Reason{hostIsAddress}},
		{"http://[0::1]/", "", []Reason{shortestIPv6}},
		{"http://é/é/./", "", []Reason{domainMapped, encoded, dotsRemoved}},
		{"demo://a:@h/", "", []Reason{emptyCredentials}},
		{"http:h/a?'", "", []Reason{slashesIgnored, encoded}},
		{"http:a", "http://h/", []Reason{sameSchemeIsRelative}},
		{"/a", "http:h", []Reason{slashesIgnored}},
		{"/d", "file:///c:/a", []Reason{fileRules}},
		{"file://localhost/a", "", []Reason{fileRules}},
	} {
		request := Request{Input: c.input}
		if c.base != "" {
			request.Base = &c.base
		}
		var got []Reason
		for _, d := range explained(t, request).URL.Differences {
			got = append(got, d.Reason)
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%q against %q (-want +got):\n%s", c.input, c.base, diff)
		}
	}
}

// The vectors hold every known oddity, so they test that no difference goes unexplained.
func TestTheVectorsAreExplained(t *testing.T) {
	all, err := vectors.Load(vectors.FS)
	if err != nil {
		t.Fatal(err)
	}
	rules := map[string]bool{}
	for _, c := range all {
		rules[c.Rule] = rules[c.Rule] || c.Feature == DisagreementsFeature
	}
	for _, c := range all {
		if len(c.Input.String("url")+c.Input.String("uri")) > testenv.Size(200, MaxInput) || c.Op != "url.parse" && c.Standard() != "uri" {
			continue
		}
		u := OfCase(c, nil, false).URL
		if u == nil {
			continue
		}
		for _, d := range u.Differences {
			if !rules[d.Rule] {
				t.Fatalf("%s has no rule %q", DisagreementsFeature, d.Rule)
			}
		}
		if u.URLStandard.Result == nil || u.RFC3986.Result == nil {
			continue
		}
		for _, part := range components {
			if u.differsIn(part) != slices.ContainsFunc(u.Differences, func(d Difference) bool { return slices.Contains(d.Parts, part) }) {
				t.Errorf("%s: no reason for the %s of %s", c.ID, part, conformance.AppendJSON(nil, c.Input))
			}
		}
		if ours, theirs := written(u.Input, u.URLStandard.Spans), written(u.Input, u.RFC3986.Spans); len(u.Differences) == 0 && ours != theirs {
			t.Errorf("%q is read alike, but drawn as %q and as %q", u.Input, ours, theirs)
		}
	}
}

func TestJSONKeepsLoneSurrogatesInASCII(t *testing.T) {
	data, err := explained(t, Request{Input: `é\u{D83D}`, AsText: true, Escapes: true}).JSON()
	if err != nil {
		t.Fatal(err)
	}
	var got struct {
		Text struct {
			Input    struct{ UTF16 []int }
			Encoders []struct{ Name, Result, Error string }
		}
	}
	if err := json.Unmarshal(data, &got); err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(got.Text.Input.UTF16, []int{0xE9, 0xD83D}) || got.Text.Encoders[0].Result != "%E9%uD83D" ||
		!strings.Contains(got.Text.Encoders[1].Error, "URIError") {
		t.Errorf("got %+v", got)
	}
}

func TestBadRequestsNameTheCause(t *testing.T) {
	for want, r := range map[string]Request{
		"not UTF-8":     {Input: "http://h/\xff"},
		"the base is":   {Input: "a", Base: new("\xff")},
		"no code point": {Input: `\u{110000}`, Escapes: true},
		"longer than":   {Input: strings.Repeat("a", MaxInput+1)},
		"klingon":       {Input: "http://h/", Encoding: new("klingon")},
	} {
		if _, err := r.Explain(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}
