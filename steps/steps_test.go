package steps_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/steps"
)

func suiteOf(source string) steps.Suite {
	return steps.Suite{FS: fstest.MapFS{"url/t.feature": {Data: []byte(source)}}, Output: new(bytes.Buffer)}
}

// scenario puts the first step on line 3.
func scenario(lines ...string) string {
	return "Feature: f\nScenario: s\n" + strings.Join(lines, "\n") + "\n"
}

func TestSentencesGiveCases(t *testing.T) {
	const decode = `When "${x}" is percent-decoded` + "\nThen the result is []"
	for name, test := range map[string]struct {
		source string
		want   []string
	}{
		"escapes and joined surrogates": {
			scenario(`When the form data "\u{5C}\u{22}\u{D83D}\u{DE00}" is parsed`, `Then the pairs are [["\u{D800}", "],"]]`),
			[]string{`{"text":"\\\"\ud83d\ude00"} [{"pairs":[[{"utf16":[55296]},"],"]]}]`},
		},
		"changes accumulate": {
			scenario(`Given the URL "a:"`, `When its hash is set to "x"`, `Then the hash is "#x"`, `When its href is set to ""`, `Then it is rejected`),
			[]string{
				`{"changes":[["hash","x"]],"url":"a:"} [{"hash":"#x"}]`,
				`{"changes":[["hash","x"],["href",""]],"url":"a:"} [rejected]`,
			},
		},
		"alternatives combine": {
			scenario(`When the URL "u" is parsed`, `Then the host is "A"`, `And the hash is "B"`,
				`And the host may also be "a"`, `And the hash may also be "b"`, `And it may also be rejected`),
			[]string{`{"url":"u"} [{"hash":"B","host":"A"} {"hash":"B","host":"a"} {"hash":"b","host":"A"} {"hash":"b","host":"a"} rejected]`},
		},
		"an href implies its getters": {
			scenario(`When the URL "u" is parsed`, `Then the href is "ws://u:p@[::1]:8/a?#f?"`),
			[]string{`{"url":"u"} [{"hash":"#f?","host":"[::1]:8","hostname":"[::1]","href":"ws://u:p@[::1]:8/a?#f?",` +
				`"origin":"ws://[::1]:8","password":"p","pathname":"/a","port":"8","protocol":"ws:","search":"","username":"u"}]`},
		},
		"code points": {
			scenario(`Given ${c} is each code point of U+0020 to U+0022 and "é" except "\u{22}"`,
				`And ${x} is "${c}" with U+0020 and U+0080 to U+00FF percent-encoded`, decode),
			[]string{`{"text":"%20"} [{"bytes":[]}]`, `{"text":"!"} [{"bytes":[]}]`, `{"text":"%C3%A9"} [{"bytes":[]}]`},
		},
		"numbers and functions": {
			scenario(`Given ${n} is each number from 9 to 11`, `And ${n} is not 10`,
				"And ${x} is \"${lower(hex(n, 2))} ${octal(n)} ${repeat(`a`, n % 3)}${char(codePoint(`A`) + n)}\"", decode),
			[]string{`{"text":"09 11 J"} [{"bytes":[]}]`, `{"text":"0b 13 aaL"} [{"bytes":[]}]`},
		},
		"splits of rows": {
			scenario(`Given each row of:`, `| text |`, `| 😀 |`, `And ${a} and ${b} are each split of "${text}"`, `And ${x} is "${a}-${b}"`, decode),
			[]string{`{"text":"-\ud83d\ude00"} [{"bytes":[]}]`, `{"text":"\ud83d\ude00-"} [{"bytes":[]}]`},
		},
	} {
		cases, err := suiteOf(test.source).Cases()
		var got []string
		for _, c := range cases {
			got = append(got, fmt.Sprintf("%s %s", conformance.AppendJSON(nil, c.Input), c.Accepted()))
		}
		if diff := cmp.Diff(test.want, got); diff != "" || err != nil {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestMalformedFeaturesNameTheirLine(t *testing.T) {
	const ask, rejected = `When the URL "<url>" is parsed`, `Then it is rejected`
	const plain = `When the URL "a" is parsed`
	for want, source := range map[string]string{
		`:3: no sentence matches`:             scenario(`When the URL "a" is prased`, rejected),
		`:3: a backslash may only begin`:      scenario(`When the URL "c:\new" is parsed`, rejected),
		`:7: a backslash may only begin`:      scenario(ask, rejected, `Examples:`, `| url |`, `| a\\b |`),
		`:7: U+00A0 is invisible`:             scenario(ask, rejected, `Examples:`, `| url |`, "| a\u00a0 |"),
		`:7: the row does not end with`:       scenario(ask, rejected, `Examples:`, `| url |`, `| a | b`),
		`:7: <why> would be substituted`:      scenario(ask, rejected, `Examples:`, `| url | why |`, `| <why> | x |`),
		`:6: no step reads column 2`:          scenario(ask, rejected, `Examples:`, `| url | href |`, `| a | b |`),
		`:6: the table has no column`:         scenario(ask, rejected, `Examples:`, `| URL |`, `| a |`),
		`:5: the examples have no rows`:       scenario(ask, rejected, `Examples:`, `| url |`),
		`:2: <url> has no "Examples:"`:        scenario(ask, rejected),
		`:3: the file is not UTF-8`:           scenario("When the URL \"\xe9\" is parsed", rejected),
		`:3: the line is longer`:              scenario(`When the URL "`+strings.Repeat("a", 70_000)+`" is parsed`, rejected),
		`:3: this line would be read as`:      scenario(`when the URL "a" is parsed`, plain, rejected),
		`:4: this line would be read as`:      "Feature: f\n\nSecnario: s\n" + plain + "\n",
		`:2: the case expects nothing`:        scenario(plain),
		`:2: the scenario asks nothing`:       scenario(),
		`:3: no earlier step asks`:            scenario(rejected),
		`:2: url.parse has no output "hots"`:  scenario(plain, `Then the hots is "a"`),
		`:2: the host is stated twice`:        scenario(plain, `Then the host is "a"`, `And the host is "b"`),
		`:2: the port is "1", but the href`:   scenario(plain, `Then the href is "a://h"`, `And the port is "1"`),
		`:3: no earlier step defines ${c}`:    scenario(`When the URL "${c}" is parsed`, rejected),
		`:2: no step uses ${c}`:               scenario(`Given ${c} is each of ["a"]`, plain, rejected),
		`:3: this step leaves no case`:        scenario(`Given ${c} is each of []`, plain, rejected),
		`:3: the scenario expands to more`:    scenario(`Given ${n} is each number from 0 to 999999999999`, plain, rejected),
		`:3: nothing would read the table`:    scenario(plain, `| a |`, rejected),
		`:1: the feature has no scenario`:     "Feature: f\n",
		`:1: the file has no "Feature:" line`: "\n",
		`(5:1): expected`:                     scenario(plain, rejected, "stray"),
	} {
		_, err := suiteOf(source).Cases()
		if err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "url/t.feature:") {
			t.Errorf("got %v\nwant an error with %q", err, want)
		}
	}
}

const twoScenarios = `Feature: f
  Rule: r
    See https://example.com/#r

    @first
    Scenario Outline: rows
      When the URL "<url>" is parsed
      Then the host is "<host>"

      Examples:
        | url | host | why   |
        | a   | a    | fine  |
        | b   | x    | wrong |

    @Optional
    Scenario: optional
      When the URL "c" is parsed
      Then it is rejected

    Scenario: unsupported
      When the form data "" is parsed
      Then the pairs are []
`

var echo = conformance.Bindings{Name: "echo", Ops: map[string]conformance.Func{
	"url.parse": func(in conformance.Fields) (conformance.Fields, error) {
		return conformance.Fields{"host": in["url"]}, nil
	},
}}

func TestAFailureShowsItsRowInEveryFormat(t *testing.T) {
	folder := t.TempDir()
	suite := suiteOf(twoScenarios)
	suite.Format = "progress,junit:" + filepath.Join(folder, "junit") + ",cucumber:" + filepath.Join(folder, "cucumber")
	summary, err := suite.Run(echo)
	summary.Cases = nil
	if want := (steps.Summary{Passed: 1, Failed: 1, OptionalFailed: 1, Unsupported: 1}); err == nil || !cmp.Equal(summary, want) {
		t.Fatalf("got %+v and %v, want %+v and an error", summary, err, want)
	}
	junit, junitErr := os.ReadFile(filepath.Join(folder, "junit"))
	cucumber, cucumberErr := os.ReadFile(filepath.Join(folder, "cucumber"))
	if err := errors.Join(junitErr, cucumberErr); err != nil {
		t.Fatal(err)
	}
	console := suite.Output.(*bytes.Buffer).String()
	for report, want := range map[string]string{
		console: `host: want "x", got "b"`, string(junit): `failures="1"`, string(cucumber): `"status": "failed"`,
	} {
		if !strings.Contains(report, want) || !strings.Contains(report, "url/t.feature:13: url.parse/") {
			t.Errorf("no %s with the row's line in:\n%s", want, report)
		}
	}
}

func TestFiltersSelectOrFail(t *testing.T) {
	for _, test := range []struct {
		path, tags string
		cases      int
		err        string
	}{
		{"url", "~@first", 2, ""},
		{"./url/t.feature", "@first, @Optional && ~@first", 3, "1 of 3 cases failed"},
		{"url/t.feature:17", "", 1, ""},
		{"url/t.feature:13", "", 2, "1 of 2 cases failed"},
		{"url/t.feature:21", "", 1, "no case was judged"},
		{"url/t.feature:2", "", 0, "no feature file or scenario"},
		{"ur", "", 0, "no feature file or scenario"},
		{"url", "~@frist", 0, "has the tag @frist"},
		{"url", "not @first", 0, "is not a tag filter"},
		{"url", "@first && @Optional", 0, "selects no scenario"},
	} {
		suite := suiteOf(twoScenarios)
		suite.Paths, suite.Tags = []string{test.path}, test.tags
		summary, err := suite.Run(echo)
		if len(summary.Cases) != test.cases || (err == nil) != (test.err == "") || !strings.Contains(fmt.Sprint(err), test.err) {
			t.Errorf("%+v: got %d cases and %v", test, len(summary.Cases), err)
		}
	}
}

func TestTheEventsFormatCannotHideAFailure(t *testing.T) {
	suite := suiteOf(twoScenarios)
	suite.Format = "events"
	if _, err := suite.Run(echo); err == nil {
		t.Error("the run passed")
	}
}

func TestABOMAndAnyLineEndsGiveTheSameCases(t *testing.T) {
	want, err := suiteOf(twoScenarios).Cases()
	if err != nil || want[1].Why != "wrong" || want[1].Rule != "r" || want[1].Cites[0] != "https://example.com/#r" {
		t.Fatalf("got %+v, %v", want, err)
	}
	for _, end := range []string{"\r\n", "\r"} {
		got, err := suiteOf("\uFEFF" + strings.ReplaceAll(twoScenarios, "\n", end)).Cases()
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q: %v %s", end, err, diff)
		}
	}
}

func TestAnyTextSurvivesAsALiteral(t *testing.T) {
	point := rapid.OneOf(rapid.Int32Range(0, 0xA0), rapid.Int32Range(0xD7FF, 0xE000), rapid.Int32Range(0, 0x10FFFF))
	rapid.Check(t, func(t *rapid.T) {
		text := conformance.FromCodePoints(rapid.SliceOf(point).Draw(t, "points")...)
		source := scenario(`When the URL <url> is parsed`, `Then it is rejected`, `Examples:`, `| url |`, `| `+steps.Literal(text)+` |`)
		cases, err := suiteOf(source).Cases()
		if err != nil || cases[0].Input["url"] != text {
			t.Fatalf("%s gave %+v, %v", source, cases, err)
		}
	})
}

func FuzzFeature(f *testing.F) {
	f.Add(twoScenarios)
	f.Add(scenario(`Given ${c} is each code point of U+0041 to U+0043 except "B"`, `And each row of:`, `| a |`, `| ${percent(c)} |`,
		`Given the searchParams of "${a}"`, `When get("a") is called`, `Then the results are [null]`))
	f.Fuzz(func(t *testing.T, source string) {
		if _, err := suiteOf(source).Cases(); err != nil && !strings.HasPrefix(err.Error(), "url/t.feature:") {
			t.Errorf("the error has no place: %v", err)
		}
	})
}
