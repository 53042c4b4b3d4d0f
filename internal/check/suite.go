package check

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing/fstest"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/files"
	"github.com/urlspec/urlspec/steps"
	"github.com/urlspec/urlspec/vectors"
)

// A Suite is merged cases, with the editions of the standards that they follow if those are known.
type Suite struct {
	Cases  []conformance.Case
	Pinned vectors.Pinned
}

// Load reads a folder of vectors, or the bundled ones if it is "", and adds the cases of further
// feature files or folders.
func Load(vectorFolder string, featurePaths ...string) (Suite, error) {
	source := fs.FS(vectors.FS)
	if vectorFolder != "" {
		if _, err := os.ReadDir(vectorFolder); err != nil {
			return Suite{}, fmt.Errorf("cannot read the folder of vectors: %w", err)
		}
		source = os.DirFS(vectorFolder)
	}
	cases, err := vectors.Load(source)
	if err != nil {
		return Suite{}, fmt.Errorf("vectors in %s: %w", filepath.Clean(vectorFolder), err)
	}
	manifest, _ := vectors.ReadManifest(source) // Load has checked it, if there is one.
	suite := Suite{cases, manifest.Pinned}
	if len(featurePaths) == 0 {
		return suite, nil
	}
	extra, err := ReadFeatures(featurePaths...)
	if err != nil {
		return Suite{}, err
	}
	own, err := steps.Suite{FS: extra}.Cases()
	if err != nil {
		return Suite{}, err
	}
	// The first statement of an input names its rule, and users look for theirs.
	suite.Cases, err = conformance.Merge(append(own, cases...))
	return suite, err
}

// locate splits a user's path into a folder and the name that its features go by. That is the
// path itself if it is relative and under the working directory, and otherwise its last name.
func locate(given string) (folder, name string) {
	if absolute, err := filepath.Abs(given); err == nil && given != "" && !filepath.IsLocal(given) {
		return filepath.Dir(absolute), filepath.Base(absolute)
	}
	return ".", filepath.ToSlash(filepath.Clean(given))
}

// ReadFeatures reads the feature files at the given files or folders.
func ReadFeatures(paths ...string) (fstest.MapFS, error) {
	features := fstest.MapFS{}
	for _, given := range paths {
		if _, err := os.Stat(given); err != nil {
			return nil, fmt.Errorf("cannot read the features: %w", err)
		}
		folder, root := locate(given)
		if err := AddFeatures(features, os.DirFS(folder), root); err != nil {
			return nil, fmt.Errorf("%s: %w", given, err)
		}
	}
	return features, nil
}

// AddFeatures copies the feature files under root, which must have some, into features.
func AddFeatures(features fstest.MapFS, source fs.FS, root string) error {
	names, err := files.Find(source, root, ".feature")
	if err == nil && len(names) == 0 {
		return errors.New("there is no feature file (*.feature)")
	}
	for _, name := range names {
		data, err := fs.ReadFile(source, name)
		if err != nil {
			return err
		}
		if earlier := features[name]; earlier != nil && string(earlier.Data) != string(data) {
			return fmt.Errorf("two feature files would both be called %s; rename one", name)
		}
		features[name] = &fstest.MapFile{Data: data}
	}
	return err
}
