package site

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/urlspec/urlspec/internal/files"
)

func contents(t *testing.T, folder string) map[string]string {
	t.Helper()
	found := map[string]string{}
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && entry.Name() != manifestName {
			data, readErr := os.ReadFile(filepath.Join(folder, name))
			found[name], err = string(data), readErr
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestWritingAgainRemovesOnlyWhatItWrote(t *testing.T) {
	folder := t.TempDir()
	must(t, Files{"index.html": []byte("old\n"), "gone/a.html": []byte("a"), "edited.html": []byte("b")}.Write(folder))
	must(t, files.ReplaceAll(folder, Files{"CNAME": []byte("mine"), "edited.html": []byte("mine"), "index.html": []byte("old\r\n")}))
	must(t, Files{"index.html": []byte("new")}.Write(folder))
	want := map[string]string{"index.html": "new", "CNAME": "mine", "edited.html": "mine"}
	if diff := cmp.Diff(want, contents(t, folder)); diff != "" {
		t.Error(diff)
	}
	if _, err := os.Stat(filepath.Join(folder, "gone")); err == nil {
		t.Error("an emptied folder is left")
	}
}

func TestAFailedRunChangesNothing(t *testing.T) {
	for _, obstacle := range []string{"z/new.html", "z", "z/new.html/inside"} {
		folder := t.TempDir()
		must(t, Files{"index.html": []byte("old"), "stale.html": []byte("old")}.Write(folder))
		must(t, files.ReplaceAll(folder, Files{obstacle: []byte("mine")}))
		before := contents(t, folder)
		if err := (Files{"index.html": []byte("new"), "z/new.html": []byte("new")}).Write(folder); err == nil {
			t.Errorf("it wrote over %s", obstacle)
		}
		if diff := cmp.Diff(before, contents(t, folder)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestAManifestCannotReachOutOfTheFolder(t *testing.T) {
	parent := t.TempDir()
	manifest := `{"format":1,"files":{"../mine":"` + digest([]byte("mine")) + `"}}`
	must(t, files.ReplaceAll(parent, Files{"mine": []byte("mine"), "site/" + manifestName: []byte(manifest)}))
	must(t, Files{"index.html": []byte("new")}.Write(filepath.Join(parent, "site")))
	if contents(t, parent)["mine"] != "mine" {
		t.Error("a file outside the site is gone")
	}
}
