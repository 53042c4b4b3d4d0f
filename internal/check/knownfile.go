package check

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/files"
)

const knownFormat = 1

type knownFile struct {
	Format int `json:"format"`
	// Comment is the user's own.
	Comment     string       `json:"comment,omitempty"`
	Failed      []knownGroup `json:"failed"`
	Unsupported []knownGroup `json:"unsupported"`
}

type knownGroup struct {
	// About is written by urlspec, and Reason by the user.
	About  string   `json:"about"`
	Reason string   `json:"reason"`
	IDs    []string `json:"ids"`
}

// knownFailures is a known-failures file, by id or pattern in lower case.
type knownFailures struct {
	comment string
	entries map[string]entry
}

type entry struct {
	id            string
	status        conformance.Status
	about, reason string
}

func keyOf(id string) string { return strings.ToLower(strings.TrimSpace(id)) }

func readKnownFile(path string) (*knownFailures, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var file knownFile
	// An unknown key is refused, because a rewrite would lose it.
	if err := files.DecodeVersioned(path, data, knownFormat, &file, json.RejectUnknownMembers(true)); err != nil {
		return nil, err
	}
	known := &knownFailures{file.Comment, map[string]entry{}}
	err = cmp.Or(known.add(conformance.Failed, file.Failed), known.add(conformance.Unsupported, file.Unsupported))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return known, nil
}

func (k *knownFailures) add(status conformance.Status, groups []knownGroup) error {
	for _, group := range groups {
		for _, id := range group.IDs {
			earlier, listed := k.entries[keyOf(id)]
			if listed && (earlier.status != status || earlier.reason != group.Reason) {
				return fmt.Errorf("%q is listed twice, in groups that differ", id)
			}
			if status == conformance.Failed && strings.Contains(id, "*") {
				return fmt.Errorf(`%q: list failures by id; a pattern belongs under "unsupported"`, id)
			}
			k.entries[keyOf(id)] = entry{id, status, group.About, group.Reason}
		}
	}
	return nil
}

func (k *knownFailures) write(path string) error {
	file := knownFile{knownFormat, k.comment, k.groups(conformance.Failed), k.groups(conformance.Unsupported)}
	data, err := json.Marshal(file, jsontext.WithIndent("  "))
	if err != nil {
		return err
	}
	return files.Replace(path, append(data, '\n'))
}

// groups gathers the entries that are about one thing and have one reason, all in sorted order.
func (k *knownFailures) groups(status conformance.Status) []knownGroup {
	var groups []knownGroup
	for _, e := range slices.SortedFunc(maps.Values(k.entries), func(a, b entry) int {
		return cmp.Or(cmp.Compare(a.about, b.about), cmp.Compare(a.reason, b.reason), cmp.Compare(a.id, b.id))
	}) {
		if e.status != status {
			continue
		}
		if last := len(groups) - 1; last < 0 || groups[last].About != e.about || groups[last].Reason != e.reason {
			groups = append(groups, knownGroup{About: e.about, Reason: e.reason})
		}
		group := &groups[len(groups)-1]
		group.IDs = append(group.IDs, e.id)
	}
	return groups
}
