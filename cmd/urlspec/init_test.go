package main

import (
	"os"
	"strings"
	"testing"

	"github.com/urlspec/urlspec/internal/testenv"
)

func TestInitPrintsACommandThatJudgesTheAdapter(t *testing.T) {
	testenv.Program(t, "python3")
	t.Chdir(t.TempDir())
	status, stdout, stderr := invoke(t, "", "init", "Python")
	_, adapter, printed := strings.Cut(stdout, " check -- ")
	if status != 0 || !printed {
		t.Fatalf("status %d\n%s%s", status, stdout, stderr)
	}
	args := append([]string{"check", "--op", "uri.resolve", "--"}, strings.Fields(adapter)...)
	// urljoin is known not to conform, so this is a verdict and not a failure to judge.
	if status, stdout, stderr = invoke(t, "", args...); status != exitDoesNotConform || !strings.Contains(stdout, "my-parser") {
		t.Errorf("status %d\n%s%s", status, stdout, stderr)
	}
}

func TestInitWritesNothingIfAnyFileExists(t *testing.T) {
	t.Chdir(t.TempDir())
	// It is written last, so the others have to be taken back.
	if err := os.WriteFile("stdio.cjs", []byte("mine"), 0o666); err != nil {
		t.Fatal(err)
	}
	status, _, stderr := invoke(t, "", "init", "javascript", "--out", ".")
	if status != exitCannotJudge || !strings.Contains(stderr, "stdio.cjs exists") {
		t.Errorf("status %d: %s", status, stderr)
	}
	entries, _ := os.ReadDir(".")
	if content, _ := os.ReadFile("stdio.cjs"); len(entries) != 1 || string(content) != "mine" {
		t.Errorf("the folder holds %v, and the user's file %q", entries, content)
	}
}

func TestInitListsTheLanguages(t *testing.T) {
	for _, args := range [][]string{{"init"}, {"init", "cobol"}} {
		if status, _, stderr := invoke(t, "", args...); status != exitCannotJudge || !strings.Contains(stderr, "c, go, java,") {
			t.Errorf("%q: status %d: %s", args, status, stderr)
		}
	}
}
