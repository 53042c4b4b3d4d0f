package wpt_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/bindings"
	"github.com/urlspec/urlspec/internal/testenv"
	"github.com/urlspec/urlspec/internal/wpt"
)

func TestTheReferencePassesEveryCase(t *testing.T) {
	cases, err := wpt.Cases(testenv.Outside(t, "wpt"))
	if err != nil {
		t.Fatal(err)
	}
	reference, counts := bindings.Reference(), map[string]int{}
	handshake := reference.Handshake()
	for _, c := range cases {
		counts[c.Feature]++
		if result := conformance.Run(&c, reference, &handshake); result.Status != conformance.Passed {
			t.Error(result.Explain(&c))
		}
	}
	want := map[string]int{
		"urltestdata.json": 891 + 9, "urltestdata-javascript-only.json": 1, "setters_tests.json": 278,
		"toascii.json": 87 * 3, "IdnaTestV2.json": 2670, "IdnaTestV2-removed.json": 20,
		"percent-encoding.json": 16, "urlencoded-parser-data.json": 35,
	}
	if diff := cmp.Diff(want, counts); diff != "" {
		t.Errorf("cases by file (-want +got):\n%s", diff)
	}
}

func TestAMissingFileIsNamed(t *testing.T) {
	if _, err := wpt.Cases(t.TempDir()); err == nil || !strings.Contains(err.Error(), "urltestdata.json") {
		t.Errorf("got %v", err)
	}
}
