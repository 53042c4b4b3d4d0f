package site

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/urlspec/urlspec/internal/testenv"
)

// The script makes the checks, in a browser that can resolve no host.
func TestInChromium(t *testing.T) {
	node, chromium := testenv.Program(t, "node"), testenv.Program(t, "chromium")
	testenv.Program(t, "go")
	// Building this test has fetched every module that the engine needs.
	t.Setenv("GOPROXY", "off")
	s := siteWithMarkup()
	s.Playground = true
	files, folder := build(t, s), filepath.Join(t.TempDir(), "sub path")
	checkLinks(t, files)
	must(t, files.Write(folder))
	visit := exec.CommandContext(t.Context(), node, filepath.Join("testdata", "visit.cjs"), chromium, folder, markup)
	if output, err := visit.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
}
