//go:build unix

package files_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/urlspec/urlspec/internal/files"
)

func TestFindFollowsLinksButNotInCircles(t *testing.T) {
	folder, elsewhere := t.TempDir(), t.TempDir()
	if err := errors.Join(
		os.WriteFile(filepath.Join(folder, "a.FEATURE"), nil, 0o666),
		os.WriteFile(filepath.Join(folder, "b.txt"), nil, 0o666),
		os.WriteFile(filepath.Join(elsewhere, "c.feature"), nil, 0o666),
		os.Symlink(elsewhere, filepath.Join(folder, "linked")),
	); err != nil {
		t.Fatal(err)
	}
	got, err := files.Find(os.DirFS(folder), ".", ".feature")
	if want := []string{"a.FEATURE", "linked/c.feature"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}

	if err := os.Symlink(folder, filepath.Join(elsewhere, "back")); err != nil {
		t.Fatal(err)
	}
	if _, err := files.Find(os.DirFS(folder), ".", ".feature"); err == nil || !strings.Contains(err.Error(), "linked/back") {
		t.Errorf("got %v, want an error that names the link", err)
	}
}
