package adapters

import (
	"bufio"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/urlspec/urlspec/internal/testenv"
)

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got error %v, want one with %q", err, part)
		}
	}
}

// emptyCache gives the test a cache of its own, and returns the folder of the adapters in it.
func emptyCache(t *testing.T) string {
	t.Helper()
	home := t.TempDir()
	for _, variable := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(variable, home)
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		t.Fatal(err)
	}
	return filepath.Join(cache, "urlspec", "adapters")
}

func wantEntries(t *testing.T, folder string, want int) {
	t.Helper()
	if entries, _ := os.ReadDir(folder); len(entries) != want {
		t.Errorf("%s holds %v, want %d entries", folder, entries, want)
	}
}

func TestUnknownNameListsTheAdapters(t *testing.T) {
	_, err := Find("netscape")
	wantError(t, err, `"netscape"`, "go, nlnwa, node")
}

func TestMissingRuntimeSaysWhatToInstall(t *testing.T) {
	cache := emptyCache(t)
	t.Setenv("PATH", t.TempDir())
	t.Setenv(php.variable, "")
	t.Setenv(cargo.variable, "")
	_, err := mustFind(t, "php-whatwg").Command(t.Context())
	wantError(t, err, "install PHP 8.5", "URLSPEC_PHP")
	_, err = mustFind(t, "rust").Command(t.Context())
	wantError(t, err, "needs cargo", "install Rust")
	wantEntries(t, cache, 0)
}

func TestVariableChoosesTheRuntime(t *testing.T) {
	emptyCache(t)
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv(node.variable, self)
	if argv, err := mustFind(t, "node").Command(t.Context()); err != nil || argv[0] != self {
		t.Errorf("got %q and %v, want a command that runs %s", argv, err, self)
	}
	// It never falls back to PATH, which would judge another runtime than the one asked for.
	t.Setenv(node.variable, self+"-missing")
	_, err = mustFind(t, "node").Command(t.Context())
	wantError(t, err, "URLSPEC_NODE", "-missing")
}

func TestConcurrentRunsShareOneWholeFolder(t *testing.T) {
	cache := emptyCache(t)
	adapter := mustFind(t, "node")
	var runs sync.WaitGroup
	for range 16 {
		runs.Go(func() {
			folder, err := adapter.install(t.Context())
			if err != nil {
				t.Error(err)
			}
			wantEntries(t, folder, len(adapter.files))
		})
	}
	runs.Wait()
	wantEntries(t, cache, 1)

	adapter.files = copies("javascript/protocol.cjs")
	if _, err := adapter.install(t.Context()); err != nil {
		t.Fatal(err)
	}
	wantEntries(t, cache, 2)
}

func TestFilesThatACleanerRemovedComeBack(t *testing.T) {
	emptyCache(t)
	adapter := mustFind(t, "node")
	folder, err := adapter.install(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if err := os.Remove(filepath.Join(folder, "stdio.cjs")); err != nil {
		t.Fatal(err)
	}
	if _, err := adapter.install(t.Context()); err != nil {
		t.Fatal(err)
	}
	wantEntries(t, folder, len(adapter.files))
}

func TestFailedBuildIsExplainedAndNotKept(t *testing.T) {
	cache := emptyCache(t)
	adapter := mustFind(t, "curl")
	needTools(t, adapter.program)
	adapter.build = command{cc, "absent.c"}
	_, err := adapter.Command(t.Context())
	wantError(t, err, "libjansson-dev", "absent.c")
	wantEntries(t, cache, 0)
}

func TestEveryEmbeddedFileIsUsedAndNamesNoRegistry(t *testing.T) {
	var used []string
	for _, p := range allPrograms() {
		if _, err := p.files.read(); err != nil {
			t.Error(err)
		}
		for _, parts := range p.files {
			used = append(used, parts...)
		}
	}
	err := fs.WalkDir(programs, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if !slices.Contains(used, strings.TrimPrefix(path, "_programs/")) {
			t.Errorf("nothing uses %s", path)
		}
		content, err := programs.ReadFile(path)
		if strings.Contains(path, "lock") && strings.Contains(string(content), "://") {
			t.Errorf("%s names a host", path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func allPrograms() (all []program) {
	for _, adapter := range bundled {
		all = append(all, adapter.program)
	}
	for _, starter := range starters {
		all = append(all, starter.program)
	}
	return all
}

func TestChromiumLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	endings := []string{"interrupt", "end of input"}
	for _, ending := range endings[:testenv.Size(1, 2)] {
		argv := commandOf(t, mustFind(t, "chromium"))
		// Not t.TempDir, whose long name would overflow the path of the browser's socket.
		temporary, err := os.MkdirTemp("", "") //nolint:usetesting
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { os.RemoveAll(temporary) })
		cmd := exec.CommandContext(t.Context(), argv[0], argv[1:]...)
		cmd.Env = append(cmd.Environ(), "TMPDIR="+temporary)
		stdin, _ := cmd.StdinPipe()
		stdout, _ := cmd.StdoutPipe()
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		if _, err := bufio.NewReader(stdout).ReadString('\n'); err != nil {
			t.Fatal("no handshake: ", err)
		}
		wantEntries(t, temporary, 1)
		if ending != "interrupt" || cmd.Process.Signal(os.Interrupt) != nil {
			stdin.Close()
		}
		if err := cmd.Wait(); err != nil && ending != "interrupt" {
			t.Error(err)
		}
		wantEntries(t, temporary, 0)
		if left, _ := exec.Command(testenv.Program(t, "pgrep"), "-f", temporary).Output(); len(left) > 0 {
			t.Errorf("after %s these processes are left: %s", ending, left)
		}
	}
}
