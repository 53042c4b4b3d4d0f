package files

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

// Find lists, in order, the files at or under root that have the extension in any letter case.
// It follows links to folders, since skipping one would drop its cases in silence.
func Find(fsys fs.FS, root, extension string) ([]string, error) {
	info, err := fs.Stat(fsys, root)
	if err != nil {
		return nil, err
	}
	return find(fsys, root, extension, info, nil)
}

func find(fsys fs.FS, name, extension string, info fs.FileInfo, parents []fs.FileInfo) ([]string, error) {
	if !info.IsDir() {
		if strings.EqualFold(path.Ext(name), extension) {
			return []string{name}, nil
		}
		return nil, nil
	}
	if slices.ContainsFunc(parents, func(parent fs.FileInfo) bool { return os.SameFile(parent, info) }) {
		return nil, fmt.Errorf("%s is a link to a folder that holds it", name)
	}
	entries, err := fs.ReadDir(fsys, name)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, entry := range entries {
		child := path.Join(name, entry.Name())
		childInfo, err := fs.Stat(fsys, child)
		if err != nil {
			return nil, err
		}
		found, err := find(fsys, child, extension, childInfo, append(parents, info))
		if err != nil {
			return nil, err
		}
		names = append(names, found...)
	}
	return names, nil
}
