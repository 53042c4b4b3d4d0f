package export

import (
	"errors"
	"maps"

	"github.com/urlspec/urlspec/conformance"
)

// WPT renders the URL cases that web-platform-tests' two data formats can state exactly, and
// returns how many those were. The parser only sorts inputs into the formats' classes: it tells
// which bases parse, and against which bases a rejected input would parse.
func WPT(cases []conformance.Case, parser conformance.Implementation) (Files, int, error) {
	parses := func(input conformance.Fields) bool {
		return parser.Answer(conformance.Request{Op: "url.parse", Input: input}).Outcome == conformance.Answered
	}
	var parsing []conformance.Fields
	bySetter := map[string][]conformance.Fields{}
	count := 0
	for _, c := range cases {
		if c.Optional() || len(c.AlsoAccept) > 0 || c.NeedsUTF16() {
			continue
		}
		if test, ok := parsingTest(&c, parses); ok {
			parsing = append(parsing, test)
			count++
		} else if setter, test, ok := setterTest(&c); ok {
			bySetter[setter] = append(bySetter[setter], test)
			count++
		}
	}
	if count == 0 {
		return nil, 0, errors.New("no case can be written in WPT's formats")
	}
	setters := []byte(`{"comment":["Setter cases of urlspec, in the format of web-platform-tests."]`)
	for _, setter := range conformance.Setters {
		setters = append(conformance.AppendJSON(append(setters, ",\n"...), setter), ':')
		setters = appendLines(setters, bySetter[setter])
	}
	return Files{
		"urltestdata.json":   append(appendLines(nil, parsing), '\n'),
		"setters_tests.json": append(setters, "}\n"...),
	}, count, nil
}

func appendLines(dst []byte, tests []conformance.Fields) []byte {
	dst = append(dst, '[')
	for i, test := range tests {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = conformance.AppendJSON(append(dst, '\n'), test)
	}
	return append(dst, "\n]"...)
}

func comment(c *conformance.Case) string { return c.ID + " " + c.Scenario }

// parsingTest leaves out a base that fails, since harnesses take the base's success for granted.
func parsingTest(c *conformance.Case, parses func(conformance.Fields) bool) (conformance.Fields, bool) {
	if c.Op != "url.parse" || c.Input.Has("encoding") || !c.Expect.Rejected && !c.Expect.Output.Has("href") {
		return nil, false
	}
	url, base := c.Input["url"], c.Input["base"]
	if base != nil && !parses(conformance.Fields{"url": base}) {
		return nil, false
	}
	test := conformance.Fields{"comment": comment(c), "input": url, "base": base}
	maps.Copy(test, c.Expect.Output)
	if !c.Expect.Rejected {
		return test, true
	}
	test["failure"] = true
	// Harnesses that always have a base, such as a page's, skip what is marked as relative.
	against := func(other string) bool { return base == nil && parses(conformance.Fields{"url": url, "base": other}) }
	if against("about:blank") {
		test["relativeTo"] = "any-base"
	} else if against("http://example.com/") || against("https://example.com/") {
		test["relativeTo"] = "non-opaque-path-base"
	}
	return test, true
}

func setterTest(c *conformance.Case) (setter string, test conformance.Fields, ok bool) {
	changes := c.Input.Rows("changes")
	if c.Op != "url.set" || len(changes) != 1 || !c.Expect.Output.Has("href") {
		return "", nil, false
	}
	// WPT's own setter data never has an origin, so harnesses do not look for one.
	expected := maps.Clone(c.Expect.Output)
	delete(expected, "origin")
	return changes[0][0], conformance.Fields{
		"comment": comment(c), "href": c.Input["url"], "new_value": changes[0][1], "expected": expected,
	}, true
}
