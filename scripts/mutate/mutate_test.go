package main

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/testenv"
	"github.com/urlspec/urlspec/scripts/mutate/worker"
)

var everyFile = regexp.MustCompile("")

func shout(text, want string) conformance.Case {
	return newCase("shout", conformance.Fields{"text": text}, conformance.Expect{Output: conformance.Fields{"text": want}})
}

func keysOf(findings []*finding) (keys []string) {
	for _, f := range findings {
		keys = append(keys, f.Declaration+": "+f.Key)
	}
	return keys
}

func TestTinyPackage(t *testing.T) {
	testenv.Program(t, "go")
	e, err := newExperiment(testenv.Root(t), "./scripts/mutate/testdata/tiny", "./scripts/mutate/testdata/worker", t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	room := newCase("room", conformance.Fields{}, conformance.Expect{Output: conformance.Fields{"size": 0}})
	weak := worker.Suite{Name: "weak", Cases: []conformance.Case{shout(" a", "a!"), room}}
	strong := worker.Suite{Name: "strong", Cases: []conformance.Case{
		shout(" a", "a!"), shout("", "!"), shout(" ", "!"), shout("123456789", "123456789!"), shout("0123456789", "long"), room,
	}}
	if err := e.judge(indexes(e.Mutants), weak, strong); err != nil {
		t.Fatal(err)
	}
	killer := func(key, suite string) string {
		return e.killers[slices.IndexFunc(indexes(e.Mutants), func(id int) bool { return strings.Contains(e.Mutants[id].Key, key) })][suite]
	}

	t.Run("only what no case can see survives", func(t *testing.T) {
		want := []string{
			"limits: r limits = [...]int{10, {{20 => +1}}}",
			"limits: r limits = [...]int{10, {{20 => -1}}}",
			`suffix: var suffix = {{sync.OnceValue(func() string { return "!" }) => func() string { return "!" }}}`,
			"Room: if {{n > 1<<40 => true}} {",
			"Room: if n > {{1<<40 => +1}} {",
			"Room: if n > {{1<<40 => -1}} {",
			"Room: {{never runs: return make([]byte, n)}}",
		}
		if diff := cmp.Diff(want, keysOf(e.findings(everyFile, "strong"))); diff != "" {
			t.Error(diff)
		}
	})
	t.Run("a weak suite misses boundaries and branches", func(t *testing.T) {
		missed := strings.Join(keysOf(e.findings(everyFile, "weak")), "\n")
		for _, want := range []string{"{{10 => +1}}", "{{>= => >}}", "{{len(text) > 0 => true}}", `{{never runs: return "long"}}`} {
			if !strings.Contains(missed, want) {
				t.Errorf("%s is not among:\n%s", want, missed)
			}
		}
	})
	t.Run("each way of failing kills in each suite", func(t *testing.T) {
		for key, want := range map[string]string{
			"{{text = text[1:] => nothing}}": "endless loop",
			`{{"!" => without '!'}}`:         `!", got "`,
			"{{n > 1<<40 => false}}":         "the process died",
		} {
			for _, suite := range []string{"weak", "strong"} {
				if got := killer(key, suite); !strings.Contains(got, want) {
					t.Errorf("%s in %s: got %q, want %q", key, suite, got, want)
				}
			}
		}
	})
	t.Run("a suite that the original fails is refused", func(t *testing.T) {
		err := e.judge([]int{0}, worker.Suite{Name: "wrong", Cases: []conformance.Case{shout("a", "a?")}})
		if err == nil || !strings.Contains(err.Error(), "the unchanged code fails") {
			t.Errorf("got %v", err)
		}
	})
	t.Run("the list must fit the survivors", func(t *testing.T) { testReasons(t, e) })
	t.Run("unit tests kill what they see", func(t *testing.T) { testUnitTests(t, e) })
}

func testReasons(t *testing.T, e *experiment) {
	entries, err := parseReasons("[tiny limits]\r\napi: unread\r\n  2 × …{{20 => …\n[tiny Room]\nhuge: big\n  if n > {{…\n  …never runs…\n  gone")
	if err != nil {
		t.Fatal(err)
	}
	findings := e.findings(everyFile, "strong")
	explain(findings, entries)
	got := strings.Join(append(e.problems(findings, true), e.staleEntries(entries, everyFile)...), "\n")
	for text, want := range map[string]int{
		"unexplained": 2, "unexplained: [tiny Room] if {{n > 1<<40 => true}} {": 1, "no unit test fails": 2,
		"stale": 2, ":6: stale: it matches 2 survivors, not 1": 1, ":8: stale: it matches 0 survivors, not 1": 1,
	} {
		if strings.Count(got, text) != want {
			t.Errorf("want %q %d times in:\n%s", text, want, got)
		}
	}
}

func testUnitTests(t *testing.T, e *experiment) {
	mutants := where(indexes(e.Mutants), func(id int) bool { return strings.Contains(e.Mutants[id].Key, "{{10 =>") })
	if err := e.judgeByUnitTests(mutants); err != nil {
		t.Fatal(err)
	}
	if raised, lowered := e.killers[mutants[0]][unitTests], e.killers[mutants[1]][unitTests]; raised != "TestLong" || lowered != "" {
		t.Errorf("11 is killed by %q and 9 by %q", raised, lowered)
	}
}

func TestMalformedListsAreRefused(t *testing.T) {
	for _, list := range []string{"  key", "same: no heading", "[a b]\n  no reason", "[a b]\nmaybe: unknown", "[a b]\nsame:"} {
		if _, err := parseReasons(list); err == nil {
			t.Errorf("%q was accepted", list)
		}
	}
}
