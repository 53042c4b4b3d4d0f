package files

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/natefinch/atomic"
)

// Replace writes one file, or leaves the old one whole. A link, device or pipe stays what it is.
func Replace(path string, content []byte) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(path, content, 0o666)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return ReplaceAll(filepath.Dir(path), map[string][]byte{filepath.Base(path): content})
}

// ReplaceAll writes files, named by slash-separated paths, under a folder. It puts none in
// place until all are written, so a full disk or a bad path leaves the old set whole.
func ReplaceAll(folder string, contents map[string][]byte) error {
	staged := map[string]string{}
	defer func() {
		for temporary := range staged {
			_ = os.Remove(temporary) // Left only after an error, which is the one to report.
		}
	}()
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		path := filepath.Join(folder, filepath.FromSlash(name))
		old, err := os.ReadFile(path)
		if err == nil && bytes.Equal(old, contents[name]) {
			continue
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("cannot replace the file: %w", err)
		}
		temporary := path + "." + rand.Text() + ".tmp"
		staged[temporary] = path
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(temporary, contents[name], 0o666); err != nil {
			return err
		}
	}
	for temporary, path := range staged {
		if err := atomic.ReplaceFile(temporary, path); err != nil {
			return err
		}
		delete(staged, temporary)
	}
	return nil
}
