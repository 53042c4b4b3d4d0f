package site

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/urlspec/urlspec/internal/files"
)

const (
	manifestName   = "urlspec-site.json"
	manifestFormat = 1
)

// A manifest lists the files that a run wrote, so that the next can tell them from the user's.
type manifest struct {
	Format int `json:"format"`
	// Files maps each path to its digest.
	Files map[string]string `json:"files"`
}

// digest ignores the line endings that a checkout may have changed.
func digest(content []byte) string {
	return fmt.Sprintf("%x", sha256.Sum256(bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n"))))
}

// Write puts the site in a folder, all of it or none. It replaces or removes only files that an
// earlier run wrote and that nobody has changed since.
func (f Files) Write(folder string) error {
	old, err := readManifest(folder)
	if err != nil {
		return err
	}
	written := manifest{manifestFormat, map[string]string{}}
	for _, name := range slices.Sorted(maps.Keys(f)) {
		written.Files[name] = digest(f[name])
		file := filepath.Join(folder, filepath.FromSlash(name))
		// ReplaceAll reports a file that cannot be read.
		if found, err := os.ReadFile(file); err == nil && !slices.Contains([]string{old.Files[name], written.Files[name]}, digest(found)) {
			return fmt.Errorf("%s is not as urlspec site left it, so nothing was written; move it, or choose another folder", file)
		}
	}
	all := maps.Clone(f)
	if all[manifestName], err = json.Marshal(written, json.Deterministic(true), jsontext.WithIndent(" ")); err != nil {
		return err
	}
	if err := files.ReplaceAll(folder, all); err != nil {
		return err
	}
	maps.DeleteFunc(old.Files, func(name, _ string) bool { return f[name] != nil })
	return removeUnchanged(folder, old.Files)
}

func readManifest(folder string) (manifest, error) {
	var m manifest
	name := filepath.Join(folder, manifestName)
	data, err := os.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return m, nil
	}
	if err != nil {
		return m, err
	}
	err = files.DecodeVersioned(name, data, manifestFormat, &m)
	return m, err
}

// removeUnchanged works through a root, so that no manifest or link leads it out of the folder.
func removeUnchanged(folder string, digests map[string]string) error {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer root.Close()
	for name, wanted := range digests {
		if found, err := root.ReadFile(name); err != nil || digest(found) != wanted {
			continue
		}
		if err := root.Remove(name); err != nil {
			return err
		}
		removeEmptyParents(root, name)
	}
	return nil
}

func removeEmptyParents(root *os.Root, name string) {
	for parent := path.Dir(name); parent != "."; parent = path.Dir(parent) {
		if info, err := root.Lstat(parent); err != nil || !info.IsDir() || root.Remove(parent) != nil {
			return
		}
	}
}
