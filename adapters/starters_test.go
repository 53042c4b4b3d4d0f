package adapters

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/urlspec/urlspec/internal/files"
	"github.com/urlspec/urlspec/internal/testenv"
)

func TestStartersWork(t *testing.T) {
	for _, language := range Languages() {
		starter := starters[language]
		if (downloads(starter.program) || language == "go") && testenv.Size(0, 1) == 0 {
			continue
		}
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			needTools(t, starter.program)
			target := start(t, buildStarter(t, starter))
			h := target.Handshake()
			for _, op := range h.Ops {
				// The first known answer of each operation is one that any parser gives.
				for _, k := range knownAnswers {
					if k.op == op {
						checkKnown(t, target, k)
						break
					}
				}
			}
			if len(h.Ops) == 0 {
				t.Error("it offers no operation")
			}
		})
	}
}

// buildStarter runs the commands that users are told to, and returns the one that starts it.
func buildStarter(t *testing.T, starter Starter) []string {
	t.Helper()
	contents, err := starter.Files()
	if err != nil {
		t.Fatal(err)
	}
	if lines := strings.Count(string(contents[starter.Edit]), "\n"); lines == 0 || lines > 45 {
		t.Errorf("%s has %d lines to edit", starter.Edit, lines)
	}
	folder := filepath.Join(t.TempDir(), "my adapter")
	if err := files.ReplaceAll(folder, contents); err != nil {
		t.Fatal(err)
	}
	if build, _ := starter.build.resolve(folder); len(build) > 0 {
		err := runBuild(t.Context(), os.TempDir(), build)
		skipIfHeaderIsMissing(t, err)
		if err != nil {
			t.Fatal(err)
		}
	}
	run, _ := starter.run.resolve(folder)
	return run
}

func TestStarterCommandsRunFromTheUsersFolder(t *testing.T) {
	for folder, want := range map[string]string{".": "./adapter", "-x": "./-x/adapter", "a/b": "a/b/adapter"} {
		_, run := starters["c"].Commands(folder)
		if got := strings.TrimSuffix(filepath.ToSlash(run[0]), ".exe"); got != want {
			t.Errorf("in %q the command is %q, want %q", folder, got, want)
		}
	}
}
