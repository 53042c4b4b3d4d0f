// Package export turns the cases of the features into files of vectors.
package export

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/release"
	"github.com/urlspec/urlspec/vectors"
)

// Files maps slash-separated paths to their content.
type Files map[string][]byte

// Merge gives one case per input. A case stated in several folders is filed in its own standard's.
func Merge(cases []conformance.Case) ([]conformance.Case, error) {
	var home, away []conformance.Case
	for _, c := range cases {
		if path.Dir(c.Feature) == c.Standard() {
			home = append(home, c)
		} else {
			away = append(away, c)
		}
	}
	return conformance.Merge(append(home, away...))
}

// Native renders merged cases as vector files, with their schemas and manifest.
func Native(cases []conformance.Case) (Files, error) {
	byFile := map[string][]*conformance.Case{}
	for i := range cases {
		name := fileOf(&cases[i])
		byFile[name] = append(byFile[name], &cases[i])
	}
	manifest := vectors.Manifest{
		Format: vectors.Format, Release: release.Version, Cases: len(cases),
		Pinned: vectors.Pinned{
			URLStandardDate: release.URLStandardDate, URLStandardCommit: release.URLStandardCommit, Unicode: release.Unicode,
		},
	}
	rendered := Files{}
	for _, name := range slices.Sorted(maps.Keys(byFile)) {
		inFile := byFile[name]
		rendered[name] = renderFile(inFile)
		manifest.Files = append(manifest.Files, vectors.File{
			Path: name, Standard: inFile[0].Standard(), Cases: len(inFile), UTF16: strings.HasSuffix(name, utf16Suffix),
		})
	}
	documents := map[string]any{
		vectors.ManifestName: manifest, "vectors.schema.json": vectorsSchema(), "manifest.schema.json": manifestSchema(),
	}
	for name, document := range documents {
		data, err := json.Marshal(document, json.Deterministic(true), jsontext.WithIndent(" "))
		if err != nil {
			return nil, err
		}
		rendered[name] = append(data, '\n')
	}
	return rendered, nil
}

const utf16Suffix = ".utf16.json"

// fileOf returns "<standard>/<topic>.json". The topic of a feature in another folder includes
// that folder's name, so that two features never share a file.
func fileOf(c *conformance.Case) string {
	topic := strings.TrimPrefix(strings.TrimSuffix(c.Feature, path.Ext(c.Feature)), c.Standard()+"/")
	name := c.Standard() + "/" + strings.ReplaceAll(topic, "/", "-")
	outdatedNeedsIt := slices.ContainsFunc(c.Outdated, func(old conformance.Outdated) bool {
		return conformance.HasLoneSurrogate(old.Expect.Output)
	})
	if c.NeedsUTF16() || outdatedNeedsIt {
		return name + utf16Suffix
	}
	return name + ".json"
}
