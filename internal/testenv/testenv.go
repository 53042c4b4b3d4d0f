// Package testenv gives tests what lies outside the repository, or skips them and says why.
package testenv

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/natefinch/atomic"
)

// Skip skips the test, or fails it if URLSPEC_NO_SKIP is set.
func Skip(t testing.TB, why string) {
	t.Helper()
	if os.Getenv("URLSPEC_NO_SKIP") != "" {
		t.Fatalf("URLSPEC_NO_SKIP forbids skipping this test: %s", why)
	}
	t.Skip(why)
}

// Outside returns the path of a file in the folder of outside data, which URLSPEC_OUTSIDE names.
// A relative folder is taken from the root of the repository.
func Outside(t testing.TB, name string) string {
	t.Helper()
	folder := os.Getenv("URLSPEC_OUTSIDE")
	if folder == "" {
		Skip(t, "needs "+name+": set URLSPEC_OUTSIDE to the folder of outside data (see docs/development.md)")
	}
	if !filepath.IsAbs(folder) {
		folder = filepath.Join(Root(t), folder)
	}
	return filepath.Join(folder, name)
}

// Program returns the path of a program on PATH.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		Skip(t, "needs "+name+" on PATH")
	}
	return path
}

// Size returns quick, or full if URLSPEC_FULL is set.
func Size(quick, full int) int {
	if os.Getenv("URLSPEC_FULL") != "" {
		return full
	}
	return quick
}

// Root returns the root of the repository.
func Root(t testing.TB) string {
	t.Helper()
	folder, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for ; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			return folder
		}
	}
	t.Fatal("the test does not run inside the repository")
	return ""
}

// Generated fails the test unless the file, given from the root of the repository, has the
// wanted content. With URLSPEC_REGENERATE set it writes the file instead.
func Generated(t testing.TB, name string, want []byte) {
	t.Helper()
	path := filepath.Join(Root(t), name)
	if os.Getenv("URLSPEC_REGENERATE") != "" {
		if err := atomic.WriteFile(path, bytes.NewReader(want)); err != nil {
			t.Fatal(err)
		}
		return
	}
	if got, err := os.ReadFile(path); err != nil || !bytes.Equal(got, want) {
		t.Errorf("%s is stale: run this test with URLSPEC_REGENERATE=1", name)
	}
}
