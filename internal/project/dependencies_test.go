package project

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/urlspec/urlspec/internal/testenv"
)

const module = "github.com/urlspec/urlspec/"

func TestPackagesKeepToTheirLayers(t *testing.T) {
	list := exec.Command(testenv.Program(t, "go"), "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "./...")
	list.Dir = testenv.Root(t)
	output, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	isReference := func(path string) bool { return strings.HasPrefix(path, module+"reference/") }
	isGodog := func(path string) bool { return strings.HasPrefix(path, "github.com/cucumber/") }
	rules := map[string]func(dependency string) bool{
		"reference/":  func(d string) bool { return isGodog(d) || strings.HasPrefix(d, module) && !isReference(d) },
		"conformance": func(d string) bool { return isGodog(d) || isReference(d) },
		"vectors":     func(d string) bool { return isGodog(d) || isReference(d) },
		"steps":       isReference,
		"features":    isReference,
		"adapters":    isReference,
	}
	for layer, forbidden := range rules {
		checked := 0
		for line := range strings.Lines(string(output)) {
			paths := strings.Fields(line)
			if !strings.HasPrefix(paths[0], module+layer) {
				continue
			}
			checked++
			for _, dependency := range paths[1:] {
				if forbidden(dependency) {
					t.Errorf("%s must not depend on %s", paths[0], dependency)
				}
			}
		}
		if checked == 0 {
			t.Errorf("no package lies in %s", layer)
		}
	}
}
