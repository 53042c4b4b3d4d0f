package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/scripts/mutate/worker"
)

// A wptTest is an object in one of WPT's files.
type wptTest = conformance.Fields

var wptFiles = map[string]func(wptTest) []conformance.Case{
	"urltestdata.json":                 wptParsing,
	"urltestdata-javascript-only.json": wptParsing,
	"setters_tests.json":               wptSetter,
	"toascii.json":                     wptHostWithSetters,
	"IdnaTestV2.json":                  wptHost,
	"IdnaTestV2-removed.json":          wptHost,
	"percent-encoding.json":            wptEncoding,
	"urlencoded-parser-data.json":      wptForm,
}

// wptSuite turns WPT's data into cases, with the uses that WPT's own scripts make of it.
func wptSuite(folder string) (worker.Suite, error) {
	suite := worker.Suite{Name: wptData}
	for _, name := range slices.Sorted(maps.Keys(wptFiles)) {
		data, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			return suite, err
		}
		// This package reads a lone surrogate as U+FFFD, as the URL API does.
		var file any
		if err := json.Unmarshal(data, &file); err != nil {
			return suite, fmt.Errorf("%s: %w", name, err)
		}
		for _, test := range wptTests(file, "") {
			suite.Cases = append(suite.Cases, wptFiles[name](test)...)
		}
	}
	return suite, nil
}

// wptTests reads a list of tests and comments, or an object of such lists by setter.
func wptTests(file any, setter string) (tests []wptTest) {
	bySetter, _ := file.(map[string]any)
	for _, name := range slices.Sorted(maps.Keys(bySetter)) {
		tests = append(tests, wptTests(bySetter[name], name)...)
	}
	list, _ := file.([]any)
	for _, item := range list {
		if test, ok := item.(map[string]any); ok {
			test["setter"] = setter
			tests = append(tests, test)
		}
	}
	return tests
}

var rejected = conformance.Expect{Rejected: true}

func getters(values map[string]any) conformance.Expect {
	output := conformance.Fields{}
	for _, name := range append([]string{"origin"}, conformance.Setters...) {
		if value, ok := values[name]; ok {
			output[name] = value
		}
	}
	return conformance.Expect{Output: output}
}

func setCase(url, setter, value string, expect conformance.Expect) conformance.Case {
	return newCase("url.set", conformance.Fields{"url": url, "changes": []any{[]any{setter, value}}}, expect)
}

func wptParsing(test wptTest) []conformance.Case {
	input := conformance.Fields{"url": test["input"]}
	if test["base"] != nil {
		input["base"] = test["base"]
	}
	if test.Bool("failure") {
		cases := []conformance.Case{newCase("url.parse", input, rejected)}
		if test["base"] == nil {
			cases = append(cases, setCase("about:blank", "href", test.String("input"), rejected))
		}
		return cases
	}
	cases := []conformance.Case{newCase("url.parse", input, getters(test))}
	if test.Has("searchParams") {
		cases = append(cases, newCase("params.edit",
			conformance.Fields{"url": test["href"], "calls": []any{[]any{"toString"}}},
			conformance.Expect{Output: conformance.Fields{"results": []any{test["searchParams"]}}}))
	}
	return cases
}

func wptSetter(test wptTest) []conformance.Case {
	expected, _ := test["expected"].(map[string]any)
	return []conformance.Case{setCase(test.String("href"), test.String("setter"), test.String("new_value"), getters(expected))}
}

func wptHost(test wptTest) []conformance.Case {
	if test["input"] == "" {
		return nil
	}
	expect := rejected
	if host := test.String("output"); host != "" {
		expect = getters(map[string]any{"host": host, "hostname": host, "pathname": "/x", "href": "https://" + host + "/x"})
	}
	return []conformance.Case{newCase("url.parse", conformance.Fields{"url": "https://" + test.String("input") + "/x"}, expect)}
}

func wptHostWithSetters(test wptTest) []conformance.Case {
	cases := wptHost(test)
	want := test["output"]
	if want == nil {
		want = "x"
	}
	for _, setter := range []string{"host", "hostname"} {
		cases = append(cases, setCase("https://x/x", setter, test.String("input"), getters(map[string]any{setter: want})))
	}
	return cases
}

func wptEncoding(test wptTest) (cases []conformance.Case) {
	outputs, _ := test["output"].(map[string]any)
	url := "https://example.com/?" + test.String("input") + "#" + test.String("input")
	for _, encoding := range slices.Sorted(maps.Keys(outputs)) {
		expect := getters(map[string]any{"search": fmt.Sprint("?", outputs[encoding]), "hash": fmt.Sprint("#", outputs["utf-8"])})
		cases = append(cases, newCase("url.parse", conformance.Fields{"url": url, "encoding": encoding}, expect))
	}
	return cases
}

func wptForm(test wptTest) []conformance.Case {
	expect := conformance.Expect{Output: conformance.Fields{"pairs": test["output"]}}
	return []conformance.Case{newCase("form.parse", conformance.Fields{"text": test["input"]}, expect)}
}
