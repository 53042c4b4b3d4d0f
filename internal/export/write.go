package export

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/internal/files"
	"github.com/urlspec/urlspec/vectors"
)

// Write puts rendered files in a folder, and removes the files of an earlier export that are
// not among them. It replaces only what an export wrote, and removes only what a manifest lists.
func Write(folder string, rendered Files) error {
	// With no readable earlier manifest, no file is listed.
	earlier, err := vectors.ReadManifest(os.DirFS(folder))
	if err != nil || rendered[vectors.ManifestName] == nil {
		earlier.Files = nil
	}
	for _, name := range slices.Sorted(maps.Keys(rendered)) {
		path := filepath.Join(folder, filepath.FromSlash(name))
		listed := slices.ContainsFunc(earlier.Files, func(file vectors.File) bool { return file.Path == name })
		// ReplaceAll reports a file that cannot be read.
		if found, err := os.ReadFile(path); err == nil && !listed && !exported.Match(found) {
			return fmt.Errorf("%s is not from urlspec export, so nothing was written; move it, or choose another folder", path)
		}
	}
	if err := files.ReplaceAll(folder, rendered); err != nil {
		return err
	}
	for _, file := range earlier.Files {
		if rendered[file.Path] != nil || !filepath.IsLocal(file.Path) {
			continue
		}
		if err := os.Remove(filepath.Join(folder, file.Path)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// exported knows each kind of file by a mark that outlasts a formatter or a merge conflict.
// Names prove nothing: web apps have a manifest.json, and a WPT harness has WPT's own data.
var exported = regexp.MustCompile(strings.Join([]string{
	`\A[\s\[\]]*\z`, // Nothing to lose.
	`"urlStandardCommit"`,
	`"title":\s*"urlspec vector file"`,
	`\A\W*format":\s*\d+,\s*"feature":`,
	`\A\W*base":.*\s*"comment":\s*"url\.parse/`,
	`\A\W*comment":\W*Setter cases of urlspec`,
}, "|"))
