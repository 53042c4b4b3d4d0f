package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/internal/files"
)

// A side is a timed program; worker/serve.go has the protocol.
type side struct {
	name, version string
	argv          []string
	jobPrefix     string
}

const (
	ours     = "urlspec"
	portable = "urlspec, purego"
	ada      = "ada"
	netURL   = "net/url"
	nlnwa    = "nlnwa"
	v8       = "V8"
)

var adaFlags = []string{"-std=c++20", "-O3", "-march=native", "-DNDEBUG", "-DADA_INCLUDE_URL_PATTERN=0"}

// sidesOf returns the programs that stand for a name, and builds them on first use.
func (b *bench) sidesOf(name string) ([]side, error) {
	if sides, ok := b.sides[name]; ok {
		return sides, nil
	}
	sides, err := b.build(name)
	for i := 0; err == nil && i < len(sides); i++ {
		sides[i].version, err = output(b.root, sides[i].argv...)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot set up %s: %w", name, err)
	}
	b.sides[name] = sides
	return sides, nil
}

func (b *bench) build(name string) ([]side, error) {
	s := side{name: name}
	var program string
	var err error
	switch name {
	case v8:
		return b.findNodes()
	case ada:
		program, err = b.buildAda()
	case nlnwa:
		program, err = b.buildNlnwa()
	case portable:
		program, err = b.goBuild(b.root, "purego", "-tags=purego", "./scripts/bench/worker")
	case netURL:
		s.jobPrefix = netURL + ":"
		fallthrough
	default:
		program, err = b.goBuild(b.root, "worker", "./scripts/bench/worker")
	}
	s.argv = []string{program}
	return []side{s}, err
}

func (b *bench) goBuild(folder, name string, args ...string) (string, error) {
	program := filepath.Join(b.scratch, name)
	_, err := output(folder, append([]string{"go", "build", "-buildvcs=false", "-o", program}, args...)...)
	return program, err
}

func (b *bench) peerSource(name string) string {
	return filepath.Join(b.root, "scripts/bench/_peers", name)
}

// findNodes returns each Node on PATH under the names that .ci/install leaves.
func (b *bench) findNodes() ([]side, error) {
	var sides []side
	for _, name := range []string{"node", "node26"} {
		if path, err := exec.LookPath(name); err == nil {
			sides = append(sides, side{name: "V8 (" + name + ")", argv: []string{path, b.peerSource("v8.cjs")}})
		}
	}
	if sides == nil {
		return nil, errors.New("node is not on PATH")
	}
	return sides, nil
}

// buildNlnwa builds in a module of its own, at the version that the nlnwa adapter pins.
func (b *bench) buildNlnwa() (string, error) {
	contents := map[string][]byte{}
	for name, source := range map[string]string{
		"go.mod":   "adapters/_programs/go/nlnwa/go.mod.txt",
		"go.sum":   "adapters/_programs/go/nlnwa/go.sum",
		"serve.go": "scripts/bench/worker/serve.go",
		"nlnwa.go": "scripts/bench/_peers/nlnwa.go",
	} {
		var err error
		if contents[name], err = os.ReadFile(filepath.Join(b.root, source)); err != nil {
			return "", err
		}
	}
	folder := filepath.Join(b.scratch, "nlnwa-module")
	if err := files.ReplaceAll(folder, contents); err != nil {
		return "", err
	}
	return b.goBuild(folder, nlnwa, ".")
}

// buildAda compiles the C++ in the newest ada-url crate. That is slow, so the program is cached.
func (b *bench) buildAda() (string, error) {
	library, err := output(b.root, b.peerSource("fetch-ada.sh"), filepath.Join(b.scratch, "ada"), "ada-url")
	if err != nil {
		return "", err
	}
	source := b.peerSource("time_ada.cpp")
	compile := slices.Concat([]string{"c++"}, adaFlags, []string{source, "-isystem", library})
	// The preprocessed text covers the library, the compiler's headers and this processor's features.
	text, err := output(b.root, slices.Concat(compile, []string{"-E", "-P", "-dD"})...)
	if err != nil {
		return "", err
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	sum := sha256.Sum256([]byte(strings.ReplaceAll(text, library, "") + strings.Join(adaFlags, " ")))
	program := filepath.Join(cache, "urlspec", "bench", fmt.Sprintf("ada-%x", sum[:8]))
	if _, err := os.Stat(program); err == nil {
		return program, nil
	}
	log.Printf("compiling ada, once, into %s", program)
	if err := os.MkdirAll(filepath.Dir(program), 0o700); err != nil {
		return "", err
	}
	staged := fmt.Sprintf("%s.%d.tmp", program, os.Getpid())
	if _, err := output(b.root, append(compile, "-o", staged)...); err != nil {
		return "", err
	}
	return program, os.Rename(staged, program)
}

// output runs a command in a folder and returns what it prints.
func output(folder string, argv ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Dir, cmd.Stderr = folder, &stderr
	stdout, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", cmd, err, bytes.TrimSpace(stderr.Bytes()))
	}
	return strings.TrimSpace(string(stdout)), nil
}
