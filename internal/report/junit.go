package report

import (
	"encoding/xml"
	"fmt"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/internal/terminal"
)

// junitShown is how many failures of a rule, or ids of a discrepancy, are spelled out.
const junitShown = 20

type junitTotals struct {
	Name     string `xml:"name,attr"`
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
	Errors   int    `xml:"errors,attr"`
	Skipped  int    `xml:"skipped,attr"`
}

type junitRoot struct {
	XMLName xml.Name `xml:"testsuites"`
	junitTotals
	Suites []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	junitTotals
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Class   string        `xml:"classname,attr"`
	Name    string        `xml:"name,attr"`
	Failure *junitMessage `xml:"failure"`
	Error   *junitMessage `xml:"error"`
	Skipped *junitMessage `xml:"skipped"`
}

type junitMessage struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// JUnit returns a test suite for each feature file and a test for each rule. A first suite,
// "verdict", fails whenever the run does for a cause that belongs to no rule.
func (r *Report) JUnit() ([]byte, error) {
	root := junitRoot{junitTotals: junitTotals{Name: r.Subject()}}
	root.add(r.junitVerdict())
	for _, standard := range r.Standards {
		for _, feature := range standard.Features {
			class := terminal.Escape(feature.Path)
			if !strings.HasPrefix(class, standard.Name+"/") {
				class += " (" + terminal.Escape(standard.Name) + ")"
			}
			for _, rule := range feature.Rules {
				root.add(r.junitRule(class, rule))
			}
		}
	}
	data, err := xml.MarshalIndent(root, "", "  ")
	return slices.Concat([]byte(xml.Header), data, []byte("\n")), err
}

func (root *junitRoot) add(c junitCase) {
	if len(root.Suites) == 0 || root.Suites[len(root.Suites)-1].Name != c.Class {
		root.Suites = append(root.Suites, junitSuite{junitTotals: junitTotals{Name: c.Class}})
	}
	suite := &root.Suites[len(root.Suites)-1]
	suite.Cases = append(suite.Cases, c)
	for _, totals := range []*junitTotals{&root.junitTotals, &suite.junitTotals} {
		totals.Tests++
		switch {
		case c.Failure != nil:
			totals.Failures++
		case c.Error != nil:
			totals.Errors++
		case c.Skipped != nil:
			totals.Skipped++
		}
	}
}

func (r *Report) junitVerdict() junitCase {
	c := junitCase{Class: "verdict", Name: "The run is complete and agrees with any known failures"}
	switch {
	case r.Stopped != "" || r.Verdict == NotJudged:
		c.Error = &junitMessage{r.Headline(), terminal.EscapeLines(r.Stopped)}
	case r.KnownFailures.Differs():
		c.Failure = &junitMessage{r.Headline(), strings.Join(r.discrepancies(junitShown), "\n")}
	}
	return c
}

func (r *Report) junitRule(class string, rule Rule) junitCase {
	c, counts := junitCase{Class: class, Name: terminal.Escape(rule.Title)}, rule.Counts
	failures := slices.DeleteFunc(WorstFirst(rule.Failures), func(f *Failure) bool { return f.Standing() > Lag })
	switch {
	case len(failures) > 0:
		var described []string
		for _, f := range failures[:min(len(failures), junitShown)] {
			described = append(described, plain(append(f.Describe(markdownColumns, true), r.references(f)...)))
		}
		message := fmt.Sprintf("%d of %s failed: %s", len(failures), terminal.Count(counts.Cases, "case"), failures[0].Severity)
		c.Failure = &junitMessage{message, strings.Join(described, "\n")}
	case counts.Passed+counts.OptionalPassed < counts.Cases:
		c.Skipped = &junitMessage{Message: fmt.Sprintf("%d passed, %d known failures, %d optional failures, %d unsupported, %d not run",
			counts.Passed+counts.OptionalPassed, counts.Known, counts.OptionalFailed, counts.Unsupported, counts.NotRun)}
	}
	return c
}
