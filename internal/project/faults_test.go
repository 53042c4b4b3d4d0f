package project

import (
	"errors"
	"io/fs"
	"os"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/google/go-cmp/cmp"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/testenv"
)

// observedFault is an input that a real parser got wrong, with the right answer.
type observedFault struct {
	Op     string             `json:"op"`
	Input  conformance.Fields `json:"input"`
	Expect conformance.Expect `json:"expect"`
}

func TestObservedFaultsAreRequiredCases(t *testing.T) {
	faults := append(readFaults(t, "missed-by-wpt.json"), readFaults(t, "reported-elsewhere.json")...)
	byID := map[string]conformance.Case{}
	for _, c := range bundledCases(t) {
		byID[c.ID] = c
	}
	for _, fault := range faults {
		c, found := byID[conformance.ID(fault.Op, fault.Input)]
		if !found || c.Optional() {
			t.Errorf("%s %v is not a required case", fault.Op, fault.Input)
		} else if !states(c.Expect, fault.Expect) {
			t.Errorf("%s expects %v, want %v", c.ID, c.Expect, fault.Expect)
		}
	}
}

// readFaults reads a list from the folder beside the outside data.
func readFaults(t *testing.T, name string) []observedFault {
	path := testenv.Outside(t, "../cases/"+name)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		testenv.Skip(t, "needs "+path)
	}
	if err != nil {
		t.Fatal(err)
	}
	var faults []observedFault
	if err := json.Unmarshal(data, &faults); err != nil || len(faults) == 0 {
		t.Fatalf("%s is not a list of cases: %v", path, err)
	}
	return faults
}

// states reports whether whole says everything that part does.
func states(whole, part conformance.Expect) bool {
	for name, want := range part.Output {
		if !whole.Output.Has(name) || !cmp.Equal(whole.Output[name], want) {
			return false
		}
	}
	return whole.Rejected == part.Rejected
}
