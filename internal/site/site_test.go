package site

import (
	"encoding/xml"
	"errors"
	"html"
	"io"
	"net/url"
	"os/exec"
	"path"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"github.com/urlspec/urlspec"
	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/features"
	"github.com/urlspec/urlspec/internal/notation"
	"github.com/urlspec/urlspec/internal/report"
	"github.com/urlspec/urlspec/internal/testenv"
)

// markup would leave an element with the id "injected", wherever it was taken for HTML.
const markup = `'></title></script><img id=injected src=x.png>`

const (
	ownFeature = "mine/a #b?.feature"
	ownRule    = "Rule " + markup
)

var ownFeatures = fstest.MapFS{ownFeature: {Data: []byte(strings.ReplaceAll(`Feature: Feature MARKUP
  Prose MARKUP and `+"`MARKUP`"+`

  Scenario: In no rule
    When the URL "http://under-test.example/" is parsed
    Then the port is ""

  Rule: Rule MARKUP
    A needle.

    Scenario Outline: Scenario MARKUP
      When the URL "<url>" is parsed
      Then it is rejected

      Examples: Examples MARKUP
        | url                   | why    |
        | javascript://[ MARKUP | MARKUP |
`, "MARKUP", markup))}}

func reportNamed(name string) *report.Report {
	counts := report.Counts{Cases: 10, Passed: 7, Failed: 1, Unsupported: 2}
	rule := report.Rule{Title: ownRule, Counts: counts, Failures: []report.Failure{{
		ID: markup, Op: "url.parse", Input: conformance.Fields{"url": "http://under-test.example/" + markup},
		Expected: conformance.Expect{Rejected: true}, Severity: report.AcceptsInvalid, Why: markup,
		Actual: report.Actual{Outcome: conformance.Answered, Output: conformance.Fields{"href": "\u202e" + markup}},
		Cites:  []string{"http://under-test.example/"}, Link: "http://under-test.example/",
	}}}
	return &report.Report{
		Release: markup, Implementation: conformance.Handshake{Name: name, Version: markup}, Verdict: markup,
		Stopped: markup, Notes: []string{markup}, Summary: counts,
		Standards: []report.Standard{
			{Name: "url", Title: "URL Standard", Counts: counts, Features: []report.Feature{
				{Path: ownFeature, Counts: counts, Rules: []report.Rule{rule}},
				{Path: "../../" + markup, Counts: counts, Rules: []report.Rule{rule}},
			}},
			{Name: "js", Title: "Thin", Counts: report.Counts{Cases: 10, Passed: 1, Unsupported: 9}},
			{Name: "../" + markup, Title: markup, Counts: report.Counts{Cases: 3, Unsupported: 3}},
		},
	}
}

func siteWithMarkup() Site {
	return Site{Features: ownFeatures, Reports: []*report.Report{reportNamed("mine"), reportNamed("Mine"), reportNamed("../" + markup)}}
}

func build(t *testing.T, s Site) Files {
	t.Helper()
	files, err := s.Build(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return files
}

var linkAttribute = regexp.MustCompile(`<\w[^<>]* (?:href|src)="([^"]*)"`)

// checkLinks follows every link. One that leaves the site must be a citation, and no link starts at
// the server's root, so the site can lie under any path.
func checkLinks(t *testing.T, files Files) {
	t.Helper()
	for name, content := range files {
		if path.Ext(name) != ".html" {
			continue
		}
		for _, match := range linkAttribute.FindAllSubmatch(content, -1) {
			link, err := url.Parse(html.UnescapeString(string(match[1])))
			if err != nil || link.IsAbs() {
				if err != nil || link.Scheme != "https" || strings.Contains(link.Host, "example") {
					t.Errorf("%s links to %s", name, match[1])
				}
				continue
			}
			target := name
			if link.Path != "" {
				target = path.Join(path.Dir(name), link.Path)
			}
			needsAnchor := link.Fragment != "" && target != playgroundPage
			if files[target] == nil || path.IsAbs(link.Path) || needsAnchor && !strings.Contains(string(files[target]), `id="`+link.Fragment+`"`) {
				t.Errorf("%s has the broken link %s", name, match[1])
			}
		}
	}
}

func TestEveryRuleIsAtItsStableLink(t *testing.T) {
	b := &builder{Site: Site{Features: features.FS}, files: Files{}}
	if err := errors.Join(b.addSpecification(), b.addAssets()); err != nil {
		t.Fatal(err)
	}
	checkLinks(t, b.files)
	for _, topic := range b.spec.byPath {
		for _, r := range topic.Rules {
			if r.Anchor != conformance.Anchor(r.Title) {
				t.Errorf("%s: %q shares its link with another rule", topic.Path, r.Title)
			}
		}
	}
	if page := string(b.files["spec/url/ports.html"]); !strings.Contains(page, `id="a-scheme-s-default-port-is-dropped"`) {
		t.Errorf("the link of a rule has changed:\n%.500s", page)
	}
}

func TestTextStaysText(t *testing.T) {
	files := build(t, siteWithMarkup())
	checkLinks(t, files)
	for name, content := range files {
		if strings.Contains(name, "..") {
			t.Errorf("%s leaves the folder", name)
		}
		if path.Ext(name) != ".js" && (strings.Contains(string(content), "<img id") || strings.Contains(string(content), "\u202e")) {
			t.Errorf("%s has markup or a bidi control from its input", name)
		}
		for decoder := xml.NewDecoder(strings.NewReader(string(content))); path.Ext(name) == ".svg"; {
			if _, err := decoder.Token(); errors.Is(err, io.EOF) {
				break
			} else if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
		}
	}
}

func TestTheMatrixKeepsStandardsAndUnsupportedCasesApart(t *testing.T) {
	files := build(t, siteWithMarkup())
	for name, wanted := range map[string][]string{
		"matrix/index.html":             {"87.5%*", "1 of 8 failed", "2 unsupported", "heat all thin", "Not judged under this standard"},
		"matrix/mine-2/index.html":      {"from another release", "stopped early"},
		"matrix/mine/url/mine-a-b.html": {"accepts what is invalid", "spec/mine/a%20%23b%3F.html#rule-title-script"},
		"badges/mine.svg":               {"url 87.5% (partial)", "js 100.0% (10% of cases judged)"},
		"badges/mine/url.svg":           {"URL Standard", heatFills["many"]},
	} {
		for _, text := range wanted {
			if !strings.Contains(string(files[name]), text) {
				t.Errorf("%s lacks %q:\n%s", name, text, files[name])
			}
		}
	}
}

func TestALinkToThePlaygroundKeepsItsInput(t *testing.T) {
	awkward := rapid.SampledFrom([]string{`\u{41}`, `\`, "\n", " ", "+", "&", "#", "%41", "é", "ש", "😀", "\xed\xa0\xbd", "a"})
	rapid.Check(t, func(t *rapid.T) {
		input := strings.Join(rapid.SliceOfN(awkward, 0, 6).Draw(t, "input"), "")
		_, fragment, _ := strings.Cut(tryLink("url.parse", conformance.Fields{"url": input}), "#")
		state, err := url.ParseQuery(fragment)
		got := state.Get("url")
		if state.Has("escapes") {
			got, err = notation.Decode(got)
		}
		if got != input || err != nil {
			t.Fatalf("%q gives %q, %v", fragment, got, err)
		}
	})
}

func TestAMissingToolchainIsNamed(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	t.Setenv("URLSPEC_GO", "")
	_, err := Site{Features: ownFeatures, Playground: true}.Build(t.Context())
	if !errors.Is(err, ErrNoEngine) || !strings.Contains(err.Error(), "install Go") {
		t.Errorf("got %v", err)
	}
}

func TestTheEngineIsEmbeddedWholeAndStaysSmall(t *testing.T) {
	const module = "github.com/urlspec/urlspec/"
	list := exec.Command(testenv.Program(t, "go"), "list", "-deps", "./wasm")
	list.Env = append(list.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	for dependency := range strings.FieldsSeq(string(output)) {
		folder, ours := strings.CutPrefix(dependency, module)
		if _, err := urlspec.Sources.ReadDir(folder); ours && err != nil {
			t.Errorf("the engine imports %s, which sources.go does not embed", folder)
		}
		if strings.Contains(dependency, "cucumber") {
			t.Errorf("the engine imports %s", dependency)
		}
	}
}
