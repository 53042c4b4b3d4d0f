package report

import (
	"fmt"
	"os"
	"regexp"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/files"
)

// JSON returns the whole report as one object. It is ASCII, so it is safe to print.
func (r *Report) JSON() ([]byte, error) { return PrintableJSON(r) }

// PrintableJSON encodes any report in ASCII, with its keys in a stable order.
func PrintableJSON(report any) ([]byte, error) {
	data, err := json.Marshal(report, json.Deterministic(true), jsontext.AllowInvalidUTF8(true), jsontext.WithIndent(" "))
	data = beyondASCII.ReplaceAllFunc(data, func(text []byte) []byte {
		quoted := conformance.AppendJSON(nil, string(text))
		return quoted[1 : len(quoted)-1]
	})
	return append(data, '\n'), err
}

var beyondASCII = regexp.MustCompile(`[^\x00-\x7E]+`)

// Read reads a report that [Report.JSON] wrote. Keys that later releases add are ignored.
func Read(path string) (*Report, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var r Report
	if err := files.DecodeVersioned(path, data, Format, &r); err != nil {
		return nil, err
	}
	if r.Verdict == "" {
		return nil, fmt.Errorf(`%s has no "verdict": it is not from urlspec check --format json`, path)
	}
	for _, rule := range r.Rules() {
		for _, f := range rule.Failures {
			if f.Severity.Rank() < 0 {
				return nil, fmt.Errorf("%s: %q has the unknown severity %q", path, f.ID, f.Severity)
			}
		}
	}
	return &r, nil
}
