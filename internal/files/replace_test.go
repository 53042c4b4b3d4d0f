//go:build unix

package files

import (
	"os"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantContent(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %q, want %q; error %v", path, got, want, err)
	}
}

func enterLinkedFile(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("file", []byte("old"), 0o600))
	must(t, os.Symlink("file", "link"))
}

func TestReplacingKeepsLinksAndPermissions(t *testing.T) {
	enterLinkedFile(t)
	must(t, Replace("link", []byte("new")))
	wantContent(t, "file", "new")
	if info, err := os.Stat("link"); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("got %v, error %v", info, err)
	}
}

func TestALogOnStdoutIsNotReplaced(t *testing.T) {
	enterLinkedFile(t)
	log, err := os.OpenFile("file", os.O_WRONLY|os.O_APPEND, 0)
	must(t, err)
	defer log.Close()
	stdout := os.Stdout
	os.Stdout = log
	err = Replace("link", []byte(", new"))
	os.Stdout = stdout
	must(t, err)
	wantContent(t, "file", "old, new")
}

func TestSame(t *testing.T) {
	enterLinkedFile(t)
	for pair, want := range map[[2]string]bool{
		{"file", "link"}: true, {"absent", "./absent"}: true, {"file", "absent"}: false, {"absent", "file"}: false,
	} {
		if Same(pair[0], pair[1]) != want {
			t.Errorf("Same(%q) is not %v", pair, want)
		}
	}
}
