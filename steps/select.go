package steps

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/urlspec/urlspec/internal/files"
)

// load parses every feature file of fsys that lies on one of the paths.
func load(fsys fs.FS, paths []pathFilter) ([]*feature, error) {
	names, err := files.Find(fsys, ".", ".feature")
	if err != nil {
		return nil, err
	}
	var features []*feature
	var errs []error
	for _, name := range names {
		if !slices.ContainsFunc(paths, func(p pathFilter) bool { return p.covers(name) }) {
			continue
		}
		source, err := fs.ReadFile(fsys, name)
		if err != nil {
			return nil, err
		}
		f, err := parseFeature(name, source)
		features, errs = append(features, f), append(errs, err)
	}
	return features, errors.Join(errs...)
}

// A pathFilter selects a folder, a file, or the scenario that holds one line of a file.
type pathFilter struct {
	written, path string
	line          int
}

var pathWithLine = regexp.MustCompile(`^(.*):(\d{1,9})$`)

func parsePaths(paths []string) []pathFilter {
	if len(paths) == 0 {
		paths = []string{"."}
	}
	filters := make([]pathFilter, len(paths))
	for i, written := range paths {
		name, line := written, 0
		if parts := pathWithLine.FindStringSubmatch(written); parts != nil {
			name = parts[1]
			line, _ = strconv.Atoi(parts[2])
		}
		filters[i] = pathFilter{written, path.Clean(filepath.ToSlash(name)), line}
	}
	return filters
}

func (p pathFilter) covers(name string) bool {
	return p.path == "." || p.path == name || strings.HasPrefix(name, p.path+"/")
}

// scenarioLine returns the first line of the scenario that holds the given line, or 0.
func (f *feature) scenarioLine(line int) int {
	first := 0
	for _, s := range f.sections {
		if s.line <= line {
			first = max(first, s.line)
		}
	}
	return first
}

// A selection is the pickles to run, and the paths that make godog run the same ones.
type selection struct {
	features   []*feature
	pickles    []*pickle
	godogPaths []string
}

func (s Suite) selection() (*selection, error) {
	paths := parsePaths(s.Paths)
	features, err := load(s.FS, paths)
	if err != nil {
		return nil, err
	}
	for _, p := range paths {
		if !slices.ContainsFunc(features, func(f *feature) bool {
			return p.covers(f.path) && (p.line == 0 || f.scenarioLine(p.line) > 0)
		}) {
			return nil, fmt.Errorf("there is no feature file or scenario at %q", p.written)
		}
	}
	chosen := &selection{features: features}
	for _, f := range features {
		chosen.add(f, paths)
	}
	if chosen.pickles, err = filterByTags(chosen.pickles, s.Tags); err != nil {
		return nil, err
	}
	return chosen, nil
}

func (s *selection) add(f *feature, paths []pathFilter) {
	var lines []int
	for _, p := range paths {
		if p.covers(f.path) && p.line == 0 {
			s.pickles, s.godogPaths = append(s.pickles, f.pickles...), append(s.godogPaths, f.path)
			return
		}
		if line := f.scenarioLine(p.line); p.covers(f.path) && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	for _, line := range lines {
		s.godogPaths = append(s.godogPaths, fmt.Sprintf("%s:%d", f.path, line))
		for _, p := range f.pickles {
			if p.section().line == line {
				s.pickles = append(s.pickles, p)
			}
		}
	}
}

var tagTerm = regexp.MustCompile(`^(~?)@?([^\s@~]+)$`)

// filterByTags applies godog's tag syntax, but refuses the mistakes that godog passes in silence.
func filterByTags(pickles []*pickle, filter string) ([]*pickle, error) {
	if filter == "" {
		return pickles, nil
	}
	matched := map[*pickle]bool{}
	for clause := range strings.SplitSeq(filter, ",") {
		matching := slices.Clone(pickles)
		for written := range strings.SplitSeq(clause, "&&") {
			term := tagTerm.FindStringSubmatch(strings.TrimSpace(written))
			if term == nil {
				return nil, fmt.Errorf(`%q is not a tag filter: write "," for or, "&&" for and, "~" for not`, filter)
			}
			negated, name := term[1] == "~", term[2]
			if !slices.ContainsFunc(pickles, func(p *pickle) bool { return p.tagged(name) }) {
				return nil, fmt.Errorf("no selected scenario has the tag @%s", name)
			}
			matching = slices.DeleteFunc(matching, func(p *pickle) bool { return p.tagged(name) == negated })
		}
		for _, p := range matching {
			matched[p] = true
		}
	}
	kept := slices.DeleteFunc(pickles, func(p *pickle) bool { return !matched[p] })
	if len(kept) == 0 {
		return nil, fmt.Errorf("the tag filter %q selects no scenario", filter)
	}
	return kept, nil
}

func (p *pickle) tagged(name string) bool {
	for _, tag := range p.Tags {
		if tag.Name == "@"+name {
			return true
		}
	}
	return false
}
