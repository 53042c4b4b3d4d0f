package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestWrongResultsAreCaught(t *testing.T) {
	items := []item{{"A"}, {"B"}, {"C"}, {"D"}}
	right, wrong, none := []string{"a", "b", "c", "d"}, []string{"a", "b", "x", "d"}, make([]string, 4)
	for name, test := range map[string]struct {
		ours, peer []string
		mayDiffer  float64
		want       []item
		wantError  string
	}{
		"equal":              {right, right, 0, items, ""},
		"one wrong":          {wrong, right, 0, nil, `1 of 4 results differ: for ["C"], ours gives "x" and peer gives "c"`},
		"allowed to differ":  {right, wrong, 0.25, []item{{"A"}, {"B"}, {"D"}}, ""},
		"past the allowance": {right, wrong, 0.2, nil, "1 of 4 results differ"},
		"no work done":       {none, none, 0, nil, "4 of 4 items are refused"},
	} {
		runners := []*runner{{side: side{name: "ours"}, results: test.ours}, {side: side{name: "peer"}, results: test.peer}}
		got, err := agreedItems(items, runners, test.mayDiffer)
		if !cmp.Equal(got, test.want) || !strings.Contains(fmt.Sprint(err), test.wantError) {
			t.Errorf("%s: got %q, %v; want %q, %s", name, got, err, test.want, test.wantError)
		}
	}
}

func TestListsDependOnlyOnTheSeed(t *testing.T) {
	const count = 200
	for name, list := range map[string]workload{
		"web": texts(count, (*source).webURL), "messy": texts(count, (*source).messyURL),
		"non-ASCII": texts(count, (*source).nonASCIIURL), "IDN": texts(count, (*source).idnURL),
		"IPv4": texts(count, (*source).ipv4URL), "IPv6": texts(count, (*source).ipv6URL),
		"long query": texts(count, (*source).longQueryURL), "unnormalized": texts(count, (*source).unnormalizedURI),
		"references": generated(count, (*source).reference), "pairs": generated(count, (*source).sortedPairs),
		"edits": generated(count, (*source).paramsEdit), "changes": changes((*source).port),
	} {
		seeded := func(seed uint64) []string {
			items, err := list((&bench{seed: seed}).source(name))
			if err != nil {
				t.Fatal(err)
			}
			var lines []string
			for _, fields := range items {
				lines = append(lines, strings.Join(fields, " "))
			}
			return lines
		}
		first := seeded(1)
		if !slices.Equal(first, seeded(1)) || slices.Equal(first, seeded(2)) {
			t.Errorf("%s is not decided by the seed", name)
		}
		if distinct := len(slices.Compact(slices.Sorted(slices.Values(first)))); distinct < len(first)*99/100 {
			t.Errorf("%s has only %d distinct items of %d", name, distinct, len(first))
		}
	}
}

func TestRewriteTouchesOnlyTheTables(t *testing.T) {
	path := filepath.Join(t.TempDir(), "page.md")
	for before, want := range map[string]string{
		"a" + startMarker + "old" + endMarker + "b": "a" + startMarker + "\n\nnew\n" + endMarker + "b",
		"a" + startMarker + "b":                     "a" + startMarker + "b",
		endMarker + startMarker:                     endMarker + startMarker,
	} {
		if err := os.WriteFile(path, []byte(before), 0o600); err != nil {
			t.Fatal(err)
		}
		err := rewrite(path, "new\n")
		if got, _ := os.ReadFile(path); string(got) != want || (err != nil) != (before == want) {
			t.Errorf("%q became %q, with error %v", before, got, err)
		}
	}
}

func TestStartUpIsTheMedianOfWhatAnImportAdds(t *testing.T) {
	inits, err := readInitTrace("init os @0.1 ms, 9 ms clock, 9 bytes, 9 allocs\nx\n" +
		"init a/b @0.2 ms, 5 ms clock, 48 bytes, 2 allocs\n" +
		"init a/b @0.2 ms, 0.25 ms clock, 48 bytes, 2 allocs\n" +
		"init a/b @0.2 ms, 0 ms clock, 48 bytes, 2 allocs\n")
	got := footprint{inits: inits}.initsBeyond(footprint{inits: map[string]initWork{"os": {}}})
	if want := (initWork{0.25, 48, 2}); err != nil || got != want {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}
