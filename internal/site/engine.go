package site

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/urlspec/urlspec"
	"github.com/urlspec/urlspec/adapters"
)

// ErrNoEngine marks a failure to build the playground's WebAssembly.
var ErrNoEngine = errors.New("the playground is compiled with the Go toolchain")

// buildEngine compiles the embedded sources, and returns Go's loader and the compressed module as
// one script. A page under file:// may load a script, but may not fetch a module.
func buildEngine(ctx context.Context) ([]byte, error) {
	program, err := adapters.Go()
	if err != nil {
		return nil, fmt.Errorf("%w, so it %w", ErrNoEngine, err)
	}
	folder, err := os.MkdirTemp("", "urlspec-engine-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	if err := os.CopyFS(folder, urlspec.Sources); err != nil {
		return nil, err
	}
	loader, module, err := toolchain{program, folder}.compile(ctx)
	if err != nil {
		return nil, fmt.Errorf("%w, which failed: %w", ErrNoEngine, err)
	}
	var compressed bytes.Buffer
	zipper := gzip.NewWriter(&compressed)
	_, err = zipper.Write(module)
	err = errors.Join(err, zipper.Close())
	script := base64.StdEncoding.AppendEncode(append(loader, "\nvar urlspecEngine = \""...), compressed.Bytes())
	return append(script, "\";\n"...), err
}

// A toolchain is the go command, at work in the folder of the sources.
type toolchain struct{ program, folder string }

func (t toolchain) compile(ctx context.Context) (loader, module []byte, err error) {
	// With -trimpath the folder's name leaves no trace, so Go's cache serves the next build.
	const output = "engine.wasm"
	_, err = t.run(ctx, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", output, "./internal/site/wasm")
	if err != nil {
		return nil, nil, err
	}
	// The loader must be of the release that compiled the module, which go.mod may have chosen.
	root, err := t.run(ctx, "env", "GOROOT")
	if err != nil {
		return nil, nil, err
	}
	if loader, err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js")); err != nil {
		return nil, nil, err
	}
	module, err = os.ReadFile(filepath.Join(t.folder, output))
	return loader, module, err
}

func (t toolchain) run(ctx context.Context, args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, t.program, args...)
	cmd.Dir, cmd.Stderr, cmd.WaitDelay = t.folder, &stderr, time.Second
	cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=off", "GOFLAGS=-mod=readonly", "CGO_ENABLED=0")
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(stderr.Bytes()))
	}
	return string(bytes.TrimSpace(output)), nil
}
