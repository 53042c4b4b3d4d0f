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
	// /dev/stdout may lead to a log, which must neither be emptied nor lose its writer.
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if info, err := stream.Stat(); err == nil && isFile(path, info) {
			_, err = stream.Write(content)
			return err
		}
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(path, content, 0o666)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return ReplaceAll(filepath.Dir(path), map[string][]byte{filepath.Base(path): content})
}

// Same reports whether two paths name one file, which need not exist yet.
func Same(a, b string) bool {
	if info, err := os.Stat(a); err == nil {
		return isFile(b, info)
	}
	a, errA := filepath.Abs(a)
	b, errB := filepath.Abs(b)
	return errA == nil && errB == nil && a == b
}

func isFile(path string, file fs.FileInfo) bool {
	info, err := os.Stat(path)
	return err == nil && os.SameFile(info, file)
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
		if err := stage(temporary, path, contents[name]); err != nil {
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

// stage writes the file that is to replace path. If one is there, the new one gets its
// permissions, and is on disk before the old one goes.
func stage(temporary, path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.Create(temporary)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	if old, missing := os.Stat(path); missing == nil {
		_ = file.Chmod(old.Mode().Perm()) // Some file systems have no permissions.
		err = errors.Join(err, file.Sync())
	}
	return errors.Join(err, file.Close())
}
