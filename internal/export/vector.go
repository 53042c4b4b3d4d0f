package export

import (
	"fmt"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/vectors"
)

func renderFile(cases []*conformance.Case) []byte {
	file := fmt.Appendf(nil, `{"format":%d,"feature":%s,"cases":[`,
		vectors.Format, conformance.AppendJSON(nil, cases[0].Feature))
	for i, c := range cases {
		if i > 0 {
			file = append(file, ',')
		}
		file = AppendVector(append(file, '\n'), c)
	}
	return append(file, "\n]}\n"...)
}

// AppendVector appends a case as one line of ASCII JSON, with the keys that matter most first.
func AppendVector(line []byte, c *conformance.Case) []byte {
	separator := byte('{')
	add := func(key string, value any) {
		line = append(conformance.AppendJSON(append(line, separator), key), ':')
		line, separator = conformance.AppendJSON(line, value), ','
	}
	add("id", c.ID)
	add("op", c.Op)
	add("input", c.Input)
	add("expect", expectation(c.Expect))
	if len(c.AlsoAccept) > 0 {
		add("alsoAccept", each(c.AlsoAccept, expectation))
	}
	if len(c.Outdated) > 0 {
		add("outdated", each(c.Outdated, func(old conformance.Outdated) conformance.Fields {
			return conformance.Fields{"before": old.Before, "expect": expectation(old.Expect)}
		}))
	}
	if c.Rule != "" {
		add("rule", c.Rule)
	}
	add("scenario", c.Scenario)
	if c.Why != "" {
		add("why", c.Why)
	}
	add("cites", c.Cites)
	add("tags", c.Tags)
	return append(line, '}')
}

func expectation(e conformance.Expect) conformance.Fields {
	if e.Rejected {
		return conformance.Fields{"rejected": true}
	}
	return conformance.Fields{"output": e.Output}
}

func each[T any](items []T, convert func(T) conformance.Fields) []any {
	converted := make([]any, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
