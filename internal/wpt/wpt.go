// Package wpt reads the URL data of web-platform-tests as cases, so that one judge serves both suites.
package wpt

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/urlspec/urlspec/conformance"
)

// An entry is one test of any of the files. Package json reads a lone surrogate as U+FFFD, which
// is also what the URL API does with one.
type entry map[string]any

var sources = []struct {
	file  string
	cases func(entry) []conformance.Case
}{
	{"urltestdata.json", parsing},
	{"urltestdata-javascript-only.json", parsing},
	{"setters_tests.json", setting},
	{"toascii.json", hostAndSetters},
	{"IdnaTestV2.json", host},
	{"IdnaTestV2-removed.json", host},
	{"percent-encoding.json", encodings},
	{"urlencoded-parser-data.json", form},
}

// Cases reads a folder that holds the JSON files of WPT's url/resources. Each case has its file as
// its Feature and asks what WPT's own scripts ask. An input that WPT repeats is repeated.
func Cases(folder string) ([]conformance.Case, error) {
	var all []conformance.Case
	for _, source := range sources {
		entries, err := read(filepath.Join(folder, source.file))
		if err != nil {
			return nil, fmt.Errorf("cannot read WPT's %s: %w", source.file, err)
		}
		for _, e := range entries {
			for _, c := range source.cases(e) {
				c.Feature, c.Scenario = source.file, source.file
				if err := c.Check(); err != nil {
					return nil, fmt.Errorf("WPT's %s: %v: %w", source.file, e, err)
				}
				all = append(all, c)
			}
		}
	}
	return all, nil
}

// read takes a list of tests or, as in setters_tests.json, an object with a list for each setter.
func read(path string) ([]entry, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var content any
	if err := json.Unmarshal(data, &content); err != nil {
		return nil, err
	}
	entries := tests(content)
	if bySetter, isObject := content.(map[string]any); isObject {
		for _, setter := range conformance.Setters {
			for _, e := range tests(bySetter[setter]) {
				e["setter"] = setter
				entries = append(entries, e)
			}
		}
	}
	if len(entries) == 0 {
		return nil, errors.New("it holds no test")
	}
	return entries, nil
}

// tests leaves out the strings of a list, which are comments.
func tests(list any) (entries []entry) {
	items, _ := list.([]any)
	for _, item := range items {
		if e, isTest := item.(map[string]any); isTest {
			entries = append(entries, e)
		}
	}
	return entries
}

// one makes a case, which expects a rejection if there is no output.
func one(op string, input, output conformance.Fields) []conformance.Case {
	expect := conformance.Expect{Output: output, Rejected: output == nil}
	return []conformance.Case{{ID: conformance.ID(op, input), Op: op, Input: input, Expect: expect}}
}

func parsing(e entry) []conformance.Case {
	input := conformance.Fields{"url": e["input"]}
	if e["base"] != nil {
		input["base"] = e["base"]
	}
	if e["failure"] == true {
		return one("url.parse", input, nil)
	}
	getters := conformance.Fields{}
	for _, name := range append([]string{"origin"}, conformance.Setters...) {
		if value, stated := e[name]; stated {
			getters[name] = value
		}
	}
	cases := one("url.parse", input, getters)
	if serialized, stated := e["searchParams"]; stated {
		calls := conformance.Fields{"url": e["href"], "calls": []any{[]any{"toString"}}}
		cases = append(cases, one("params.edit", calls, conformance.Fields{"results": []any{serialized}})...)
	}
	return cases
}

func setting(e entry) []conformance.Case {
	expected, _ := e["expected"].(map[string]any)
	return set(e["href"], e["setter"], e["new_value"], expected)
}

func set(url, setter, value any, getters conformance.Fields) []conformance.Case {
	return one("url.set", conformance.Fields{"url": url, "changes": []any{[]any{setter, value}}}, getters)
}

func host(e entry) []conformance.Case {
	if e["input"] == "" {
		return nil // The path would be taken for the host, so WPT skips it too.
	}
	input := conformance.Fields{"url": fmt.Sprintf("https://%s/x", e["input"])}
	if e["output"] == nil {
		return one("url.parse", input, nil)
	}
	return one("url.parse", input, conformance.Fields{
		"href": fmt.Sprintf("https://%s/x", e["output"]), "host": e["output"], "hostname": e["output"], "pathname": "/x",
	})
}

func hostAndSetters(e entry) []conformance.Case {
	cases, after := host(e), e["output"]
	if after == nil {
		after = "x"
	}
	for _, setter := range []string{"host", "hostname"} {
		cases = append(cases, set("https://x/x", setter, e["input"], conformance.Fields{setter: after})...)
	}
	return cases
}

// encodings puts the text in a query, which follows the encoding, and a fragment, which does not.
func encodings(e entry) (cases []conformance.Case) {
	outputs, _ := e["output"].(map[string]any)
	for _, label := range slices.Sorted(maps.Keys(outputs)) {
		input := conformance.Fields{"url": fmt.Sprintf("https://h/?%s#%[1]s", e["input"])}
		if label != "utf-8" {
			input["encoding"] = label
		}
		cases = append(cases, one("url.parse", input, conformance.Fields{
			"search": fmt.Sprint("?", outputs[label]), "hash": fmt.Sprint("#", outputs["utf-8"]),
		})...)
	}
	return cases
}

func form(e entry) []conformance.Case {
	return one("form.parse", conformance.Fields{"text": e["input"]}, conformance.Fields{"pairs": e["output"]})
}
