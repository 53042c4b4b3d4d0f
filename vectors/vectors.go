// Package vectors embeds the generated JSON vectors and loads them, or any folder like them.
package vectors

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/files"
)

// FS holds the vectors, their schemas and the manifest.
//
//go:embed *.json */*.json
var FS embed.FS

// Format is the version of the vector files and the manifest.
const Format = 1

// ManifestName is the manifest's path in a folder of vectors.
const ManifestName = "manifest.json"

// A Manifest says what a folder of vectors holds and which standards it follows.
type Manifest struct {
	Format  int    `json:"format"`
	Release string `json:"release"`
	Pinned  Pinned `json:"pinned"`
	Cases   int    `json:"cases"`
	Files   []File `json:"files"`
}

// Pinned names the editions of the standards that change over time.
type Pinned struct {
	URLStandardDate   string `json:"urlStandardDate"`
	URLStandardCommit string `json:"urlStandardCommit"`
	Unicode           string `json:"unicode"`
}

// A File is one vector file in a manifest.
type File struct {
	Path     string `json:"path"`
	Standard string `json:"standard"`
	Cases    int    `json:"cases"`
	// UTF16 says that its cases hold lone surrogates.
	UTF16 bool `json:"utf16"`
}

// ReadManifest reads the manifest of a folder of vectors.
func ReadManifest(fsys fs.FS) (Manifest, error) {
	var manifest Manifest
	err := decodeFile(fsys, ManifestName, &manifest)
	return manifest, err
}

// Load returns the cases of every vector file in fsys, such as [FS] or an [os.DirFS].
// An error gives the file and line. If there is a manifest, all that it lists must be there.
func Load(fsys fs.FS) ([]conformance.Case, error) {
	names, err := vectorFiles(fsys)
	if err != nil {
		return nil, err
	}
	loaded, errs := make([][]conformance.Case, len(names)), make([]error, len(names))
	var loading sync.WaitGroup
	for i, name := range names {
		loading.Go(func() { loaded[i], errs[i] = loadFile(fsys, name) })
	}
	loading.Wait()
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	if err := checkAgainstManifest(fsys, names, loaded); err != nil {
		return nil, err
	}
	return conformance.Merge(slices.Concat(loaded...))
}

func vectorFiles(fsys fs.FS) ([]string, error) {
	names, err := files.Find(fsys, ".", ".json")
	names = slices.DeleteFunc(names, func(name string) bool {
		return name == ManifestName || strings.HasSuffix(name, ".schema.json")
	})
	if err == nil && len(names) == 0 {
		err = errors.New("the folder holds no vector file (*.json)")
	}
	return names, err
}

func checkAgainstManifest(fsys fs.FS, names []string, loaded [][]conformance.Case) error {
	manifest, err := ReadManifest(fsys)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	for _, listed := range manifest.Files {
		i := slices.Index(names, listed.Path)
		if i < 0 {
			return fmt.Errorf("%s lists %s, which is missing", ManifestName, listed.Path)
		}
		if len(loaded[i]) != listed.Cases {
			return fmt.Errorf("%s has %d cases, but %s says %d", listed.Path, len(loaded[i]), ManifestName, listed.Cases)
		}
	}
	return nil
}
