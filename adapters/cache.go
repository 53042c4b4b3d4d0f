package adapters

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/urlspec/urlspec/internal/files"
)

// scratch is the folder for what a build makes and the adapter does not need.
const scratch = "scratch"

// install returns the folder of the adapter's files, ready to run. The folder is named by a hash
// of the files and the build command, and appears whole or not at all, so runs need no lock.
func (a Adapter) install(ctx context.Context) (string, error) {
	contents, err := a.files.read()
	if err != nil {
		return "", err
	}
	build, err := a.build.resolve("")
	if err != nil {
		return "", err
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("needs a cache folder: %w", err)
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q", contents, build))
	folder := filepath.Join(cache, "urlspec", "adapters", fmt.Sprintf("%s-%x", a.Name, sum[:8]))
	if isFolder(folder) {
		// This writes only what a cache cleaner has removed.
		return folder, files.ReplaceAll(folder, contents)
	}
	if len(build) > 0 {
		fmt.Fprintf(os.Stderr, "urlspec: building the %s adapter, once, in %s\n", a.Name, folder)
	}
	if err := create(ctx, folder, contents, build); err != nil {
		if a.libraries != "" {
			return "", fmt.Errorf("needs %s, and could not be set up: %w", a.libraries, err)
		}
		return "", fmt.Errorf("could not be set up: %w", err)
	}
	return folder, nil
}

func create(ctx context.Context, folder string, contents map[string][]byte, build []string) error {
	if err := os.MkdirAll(filepath.Dir(folder), 0o700); err != nil {
		return err
	}
	staging, err := os.MkdirTemp(filepath.Dir(folder), filepath.Base(folder)+".tmp")
	if err != nil {
		return err
	}
	defer os.RemoveAll(staging)
	if err := files.ReplaceAll(staging, contents); err != nil {
		return err
	}
	if len(build) > 0 {
		if err := runBuild(ctx, staging, build); err != nil {
			return err
		}
		if err := os.RemoveAll(filepath.Join(staging, scratch)); err != nil {
			return err
		}
	}
	// If another run got there first, its folder is as good as this one.
	if err := os.Rename(staging, folder); err != nil && !isFolder(folder) {
		return err
	}
	return nil
}

func runBuild(ctx context.Context, folder string, argv []string) error {
	cmd := exec.CommandContext(ctx, argv[0], argv[1:]...)
	cmd.Dir = folder
	// The build is for this machine, whatever the user's shell or workspace is set up for.
	cmd.Env = append(cmd.Environ(), "GOWORK=off", "GOFLAGS=", "GOOS=", "GOARCH=")
	cmd.WaitDelay = time.Second
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", cmd, err, bytes.TrimSpace(output))
	}
	return nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
