package main

import (
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/report"
	"github.com/urlspec/urlspec/internal/testenv"
	"github.com/urlspec/urlspec/internal/wpt"
)

var sharedSuite = sync.OnceValues(ourSuite)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestEveryListedVectorExistsAndIsRequired(t *testing.T) {
	cases := must(sharedSuite()).Cases
	for _, f := range must(readNotes()).Faults {
		if !slices.ContainsFunc(cases, func(c conformance.Case) bool { return c.ID == f.Vector && !c.Optional() }) {
			t.Errorf("no required vector has the id %s, listed for: %s", f.Vector, f.Cause)
		}
	}
}

func TestNode26PassesWPTAndFailsTheVectors(t *testing.T) {
	if os.Getenv(node26Variable) == "" {
		testenv.Skip(t, "needs Node 26: set "+node26Variable+", as `source .ci/install` does")
	}
	n, both := must(readNotes()), suites{ours: must(sharedSuite())}
	both.wpt.Cases = must(wpt.Cases(testenv.Outside(t, "wpt")))
	all := must(both.judgeAll(t.Context(), n, []string{node26}))
	node := all[0]
	if version := node.ours.Implementation.Version; !strings.HasPrefix(version, "26.") {
		t.Fatalf("%s names Node %s", node26Variable, version)
	}
	// It has no legacy encodings, which a few cases need.
	if got := node.wpt.Summary; got.Failed > 0 || got.Passed < got.Cases-10 {
		t.Errorf("on WPT's data: %+v", got)
	}
	if node.ours.Verdict != report.DoesNotConform {
		t.Errorf("on the vectors it %s", node.ours.Verdict)
	}
	if err := n.verify(all); err != nil {
		t.Error(err)
	}
	causes := 0
	for _, f := range n.Faults {
		if slices.Contains(f.Parsers, node26) && classOf(node.failures[f.Vector], all) == missed {
			causes++
		}
	}
	if causes < 3 {
		t.Errorf("%d causes are listed for Node 26, want at least 3", causes)
	}
}

func TestNotesThatARunContradictsAreRefused(t *testing.T) {
	r := run{
		parser: parser{Name: "bun"}, wpt: &report.Report{},
		failures:    map[string]report.Failure{"real": {}, "shared": {}, "lag": {RightBefore: "unicode-16.0"}, "should": {Optional: true}},
		wptFailures: map[string]report.Failure{"shared": {}},
	}
	verify := func(id string) error {
		return notes{Faults: []fault{{Parsers: []string{"bun"}, Vector: id}}}.verify(runs{r})
	}
	if err := verify("real"); err != nil {
		t.Error(err)
	}
	for id, want := range map[string]string{"fixed": "does not fail", "shared": "WPT's copy", "lag": "behind", "should": "optional"} {
		if err := verify(id); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", id, err, want)
		}
	}
	r.wpt.Summary.Failed = 1
	if err := verify("real"); err == nil || !strings.Contains(err.Error(), "account for 0") {
		t.Errorf("an unread WPT failure: got %v", err)
	}
}

func TestACauseCountsOnceInACodeBase(t *testing.T) {
	n := notes{
		Parsers: []parser{{Name: "node", CodeBase: "ada"}, {Name: node26, CodeBase: "ada"}},
		Faults: []fault{
			{Parsers: []string{"node"}, Vector: "a", Cause: "one cause"},
			{Parsers: []string{node26}, Vector: "b", Cause: "one cause"},
		},
	}
	if err := n.check(); err == nil || !strings.Contains(err.Error(), "listed twice") {
		t.Errorf("got %v", err)
	}
}

func TestFaultsAreCountedApart(t *testing.T) {
	current, old := run{}, run{parser: parser{Old: true}}
	for _, c := range []struct {
		failure report.Failure
		seenIn  runs
		want    class
	}{
		{report.Failure{Op: "url.set"}, runs{old, current}, missed},
		{report.Failure{Op: "url.set"}, runs{old}, oldVersion},
		{report.Failure{Op: "url.parse", Input: conformance.Fields{"encoding": "GBK"}}, runs{current}, withoutData},
		{report.Failure{Op: "url.validate"}, runs{current}, withoutData},
		{report.Failure{Op: "uri.parse"}, runs{current}, otherStandard},
	} {
		if got := classOf(c.failure, c.seenIn); got != c.want {
			t.Errorf("%s %v: got %q, want %q", c.failure.Op, c.failure.Input, classes[got].title, classes[c.want].title)
		}
	}
}

func TestAnInputStaysInItsCell(t *testing.T) {
	var p page
	p.table([]string{"Input"}, [][]string{{code("a|`b")}})
	if got, want := p.String(), "\n| Input |\n| --- |\n| `` a\\|`b `` |\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
