package features_test

import (
	"bytes"
	"flag"
	"strings"
	"testing"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/features"
	"github.com/urlspec/urlspec/internal/bindings"
	"github.com/urlspec/urlspec/steps"
)

var (
	paths  = flag.String("godog.paths", "", `folders, files or "file:line" under features/, joined by commas`)
	tags   = flag.String("godog.tags", "", `tag filter: "," is or, "&&" is and, "~" is not`)
	format = flag.String("godog.format", "progress", `godog formats, such as "progress,junit:report.xml"`)
)

func selected() steps.Suite {
	suite := steps.Suite{FS: features.FS, Tags: *tags, Format: *format, Exhaustive: true}
	for path := range strings.FieldsFuncSeq(*paths, func(r rune) bool { return r == ',' }) {
		suite.Paths = append(suite.Paths, strings.TrimPrefix(path, "features/"))
	}
	return suite
}

func TestFeatures(t *testing.T) {
	var report bytes.Buffer
	suite := selected()
	suite.Output = &report
	summary, err := suite.Run(bindings.Reference())
	t.Log("\n", report.String())
	if err != nil {
		t.Fatal(err)
	}
	if summary.Passed != len(summary.Cases) {
		t.Errorf("%d of %d cases passed", summary.Passed, len(summary.Cases))
	}
	merged, err := conformance.Merge(summary.Cases)
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("%d cases passed, about %d distinct inputs", summary.Passed, len(merged))

	uncited := map[string]bool{}
	for _, c := range summary.Cases {
		if key := c.Feature + c.Scenario; (c.Rule == "" || len(c.Cites) == 0) && !uncited[key] {
			uncited[key] = true
			t.Errorf(`%s: the scenario needs a Rule with a "See https://..." line`, c.Place())
		}
	}
}
