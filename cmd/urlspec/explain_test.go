package main

import (
	"os"
	"strings"
	"testing"

	"github.com/urlspec/urlspec/conformance"
)

func expectOutput(t *testing.T, wantStatus int, want string, args ...string) {
	t.Helper()
	if status, stdout, stderr := invoke(t, "", args...); status != wantStatus || !strings.Contains(stdout+stderr, want) {
		t.Errorf("%q: want exit status %d and %q, got %d and\n%s%s", args, wantStatus, want, status, stdout, stderr)
	}
}

func TestExplain(t *testing.T) {
	enterProject(t)
	own := conformance.ID("js.escape", conformance.Fields{"text": "my own"})
	expectOutput(t, 0, "the port is above 65535", "explain", "http://h:65536/")
	expectOutput(t, 0, "rejects the base", "explain", "--base", "", "a")
	expectOutput(t, 0, "?%B4%BA", "explain", "--encoding", "GBK", "http://h/?春")
	expectOutput(t, 0, `"length": 0`, "explain", "--format", "JSON", "--text", "")
	expectOutput(t, 0, "%5Cu%7B41%7D", "explain", "--text", `\u{41}`)
	expectOutput(t, 0, "The defaults are 80", "explain", "url.parse/ea9a5846f2ed")
	expectOutput(t, 0, "http://h/url.parse/ea", "explain", "--base", "http://h/", "url.parse/ea")
	expectOutput(t, 0, "Rule: Spaces are escaped", "explain", "--vectors", "small", own)
	expectOutput(t, exitCannotJudge, "there is no case", "explain", "--vectors", "small", "js.escape/00")
	expectOutput(t, exitCannotJudge, "give one URL", "explain", "--text", "a", "b")
	expectOutput(t, exitCannotJudge, "not for --text", "explain", "--text", "a", "--steps")
	expectOutput(t, exitCannotJudge, "at least 30", "explain", "--width", "0", "a")
}

func TestAReportLinksToItsRuleOnTheSite(t *testing.T) {
	enterProject(t)
	const page, anchor = "spec/mine/escape.html", "spaces-are-escaped"
	for _, format := range []string{"text", "markdown", "junit", "json"} {
		shown := checkFaulty(t, exitDoesNotConform, "--features", "mine", "--site", "https://example.com/docs", "--format", format)
		if !strings.Contains(shown, "https://example.com/docs/"+page+"#"+anchor) {
			t.Errorf("no link in:\n%s", shown)
		}
	}
	checkFaulty(t, exitDoesNotConform, "--features", "mine", "--format", "json:report.json")
	expectOutput(t, 0, "Wrote", "site", "--out", "out", "--no-playground", "--features", "mine", "report.json")
	if html, err := os.ReadFile("out/" + page); err != nil || !strings.Contains(string(html), `id="`+anchor+`"`) {
		t.Errorf("the site lacks the rule: %v", err)
	}
	expectOutput(t, exitCannotJudge, "not an absolute URL", "check", "--site", "example.com", "reference")
	expectOutput(t, exitCannotJudge, `no "verdict"`, "site", "--out", "out", "small/manifest.json")
}
