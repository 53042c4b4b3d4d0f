package export_test

import (
	"encoding/json"
	"testing"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/bindings"
	"github.com/urlspec/urlspec/internal/export"
)

// The files are read as a WPT harness reads them, with nothing of the native format.
func TestAWPTHarnessCanRunTheExport(t *testing.T) {
	t.Parallel()
	reference := bindings.Reference()
	files, count, err := export.WPT(must(bundledCases()), reference)
	if err != nil {
		t.Fatal(err)
	}
	relativeTo := map[any]any{}
	for _, test := range unmarshal[[]map[string]any](files["urltestdata.json"]) {
		count--
		input := conformance.Fields{"url": test["input"]}
		if test["base"] != nil {
			input["base"] = test["base"]
			must(reference.Ops["url.parse"](conformance.Fields{"url": test["base"]}))
		} else if test["failure"] == true {
			relativeTo[test["relativeTo"]] = test["input"]
		}
		getters, err := reference.Ops["url.parse"](input)
		if (err != nil) != (test["failure"] == true) {
			t.Fatalf("%v: got %v", test, err)
		}
		for name, got := range getters {
			if want, stated := test[name]; err == nil && got != want && (stated || name != "origin") {
				t.Fatalf("%v: the %s is %q", test, name, got)
			}
		}
	}
	if len(relativeTo) != 3 {
		t.Errorf("want failures relative to any base, to some and to none; got %q", relativeTo)
	}

	setters := unmarshal[map[string]json.RawMessage](files["setters_tests.json"])
	for _, setter := range conformance.Setters {
		for _, test := range unmarshal[[]map[string]any](setters[setter]) {
			count--
			changes := []any{[]any{setter, test["new_value"]}}
			getters := must(reference.Ops["url.set"](conformance.Fields{"url": test["href"], "changes": changes}))
			for name, want := range test["expected"].(map[string]any) {
				if getters[name] != want {
					t.Fatalf("%v: the %s is %q", test, name, getters[name])
				}
			}
		}
	}
	if count != 0 {
		t.Errorf("the reported count is off by %d", count)
	}
}
