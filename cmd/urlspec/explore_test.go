package main

import (
	"context"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
)

func TestFuzzAndCompareExitAsCheckDoes(t *testing.T) {
	enterProject(t)
	if err := os.WriteFile("urls.txt", []byte("http://h/\nhttp:h\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	ownReference := []string{"--", os.Args[0], asURLSpec, "adapter", "reference"}
	for _, test := range []struct {
		args   string
		target []string
		status int
		want   string
	}{
		{"fuzz --count 300 reference", nil, 0, "0 new causes"},
		{"fuzz --count 300 --save causes.json", faultyAdapter, 1, "Scenario: Proposal, not yet checked, for js.escape"},
		{"fuzz --count 300 --known causes.json --save causes.json", faultyAdapter, 0, "known cause"},
		{"fuzz --count 300 --known causes.json", faultyAdapter, 0, "known cause"},
		{"fuzz --count 300 --beyond-vectors", faultyAdapter, 1, "New forms of known causes"},
		{"fuzz --known missing.json reference", nil, 2, "missing.json"},
		{"fuzz --count 0 reference", nil, 2, "above zero"},
		{"fuzz --op url.prase reference", nil, 2, "url.prase"},
		{"fuzz --op url.parse", faultyAdapter, 2, "offers none"},
		{"fuzz --format xml reference", nil, 2, "no format"},
		{"compare reference", faultyAdapter, 1, "is wrong"},
		{"compare --count 200", slices.Concat(ownReference, ownReference), 0, "disagree on 0 of 200 inputs"},
		{"compare --urls urls.txt reference go", nil, 0, "0 of 2 inputs"},
		{"compare --urls - go reference", nil, 1, "line 2"},
		{"compare --urls - reference", faultyAdapter, 2, "needs url.parse or uri.parse"},
		{"compare --urls missing.txt go reference", nil, 2, "missing.txt"},
		{"compare --urls - --count 5 go reference", nil, 2, "either"},
		{"compare go", nil, 2, "give two parsers"},
	} {
		args := slices.Concat(slices.Insert(strings.Fields(test.args), 1, "--vectors", "small"), test.target)
		status, stdout, stderr := invoke(t, "x:a\nhttp://h/a b\n", args...)
		if output := stdout + stderr; status != test.status || !strings.Contains(output, test.want) || strings.Contains(output, "\x1b") {
			t.Errorf("%s: status %d, want %d and %q in:\n%s", test.args, status, test.status, test.want, output)
		}
	}
}

func TestFuzzAndComparePrintOneJSONObject(t *testing.T) {
	enterProject(t)
	for _, command := range [][]string{{"fuzz"}, {"compare", "reference"}} {
		_, stdout, _ := invoke(t, "", slices.Concat(command, strings.Fields("--vectors small --count 50 --format json"), faultyAdapter)...)
		var r struct {
			Format  int            `json:"format"`
			Summary map[string]int `json:"summary"`
		}
		if err := json.Unmarshal([]byte(stdout), &r); err != nil || r.Format != 1 || r.Summary["inputs"] != 50 {
			t.Errorf("%s: %v: %s", command, err, stdout)
		}
	}
}

// A stalled reader interrupts the command that waits for it, and never has anything to read.
type stalled struct {
	interrupt func()
	released  <-chan struct{}
}

func (s stalled) Read([]byte) (int, error) {
	s.interrupt()
	<-s.released
	return 0, io.EOF
}

func TestCtrlCEndsAWaitForStdin(t *testing.T) {
	for _, args := range []string{"compare --urls - go reference", "adapter reference"} {
		ctx, interrupt := context.WithCancel(t.Context())
		var output strings.Builder
		root := rootCommand()
		root.SetArgs(strings.Fields(args))
		root.SetIn(stalled{interrupt, t.Context().Done()})
		root.SetOut(&output)
		root.SetErr(&output)
		if status := execute(ctx, root); status != exitCannotJudge || !strings.Contains(output.String(), "interrupted") {
			t.Errorf("%s: status %d\n%s", args, status, &output)
		}
	}
}
