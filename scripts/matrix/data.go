package main

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/go-json-experiment/json"

	"github.com/urlspec/urlspec/internal/files"
)

//go:embed data/*.json
var dataFiles embed.FS

const dataFormat = 1

// notes is a file of the data folder, or all of them joined: what a run cannot find out by itself.
// Its prose is Markdown.
type notes struct {
	Format  int      `json:"format"`
	Parsers []parser `json:"parsers"`
	Faults  []fault  `json:"faults"`
}

type parser struct {
	// Name is that of a bundled adapter, or "node26".
	Name string `json:"name"`
	// CodeBase heads its faults. Parsers that share their code have the same one.
	CodeBase string `json:"codeBase"`
	// Old says that a later release is in the matrix, or is known to differ.
	Old  bool       `json:"old"`
	WPT  wptReading `json:"wpt"`
	Fuzz fuzzRun    `json:"fuzz"`
}

// A wptReading accounts for every case of WPT's data that a parser fails. A fault is listed only
// if it is none of these causes, so they must be read again when the count changes.
type wptReading struct {
	Failures int      `json:"failures"`
	Causes   []string `json:"causes"`
}

// A fuzzRun is the summary of the last `urlspec fuzz --beyond-vectors`.
type fuzzRun struct {
	Seed      uint64 `json:"seed"`
	Inputs    int    `json:"inputs"`
	NewCauses int    `json:"newCauses"`
	NewForms  int    `json:"newForms"`
	// Left says what the new causes and forms turned out to be.
	Left string `json:"left"`
}

// A fault is one cause in one code base.
type fault struct {
	// Parsers all fail the vector. The page shows the answer of the first.
	Parsers []string `json:"parsers"`
	Vector  string   `json:"vector"`
	Cause   string   `json:"cause"`
	// FixedBy is a later version, not in the matrix, that was seen to pass the vector.
	FixedBy string `json:"fixedBy"`
}

func readNotes() (notes, error) {
	var all notes
	names, err := fs.Glob(dataFiles, "data/*.json")
	if err != nil {
		return all, err
	}
	for _, name := range names {
		var file notes
		data, err := dataFiles.ReadFile(name)
		if err == nil {
			err = files.DecodeVersioned(name, data, dataFormat, &file, json.RejectUnknownMembers(true))
		}
		if err != nil {
			return all, err
		}
		all.Parsers, all.Faults = append(all.Parsers, file.Parsers...), append(all.Faults, file.Faults...)
	}
	return all, all.check()
}

// about returns the notes on a parser, which may be no more than its name.
func (n notes) about(name string) parser {
	if i := slices.IndexFunc(n.Parsers, func(p parser) bool { return p.Name == name }); i >= 0 {
		return n.Parsers[i]
	}
	return parser{Name: name}
}

// check finds the mistakes that show without a run.
func (n notes) check() error {
	var errs []error
	seen := map[[2]string]bool{}
	once := func(group, item string) {
		if seen[[2]string{group, item}] {
			errs = append(errs, fmt.Errorf("%s: %s is listed twice", group, item))
		}
		seen[[2]string{group, item}] = true
	}
	for _, p := range n.Parsers {
		once("parsers", p.Name)
		if !slices.Contains(parserNames(), p.Name) || p.CodeBase == "" {
			errs = append(errs, fmt.Errorf("parser %q needs a code base and one of the names %s", p.Name, parserNames()))
		}
	}
	for _, f := range n.Faults {
		if len(f.Parsers) == 0 || f.Cause == "" {
			errs = append(errs, fmt.Errorf("the fault at %q needs a parser and a cause", f.Vector))
			continue
		}
		codeBase := n.about(f.Parsers[0]).CodeBase
		once(codeBase, f.Vector)
		once(codeBase, f.Cause)
		if codeBase == "" || slices.ContainsFunc(f.Parsers, func(name string) bool { return n.about(name).CodeBase != codeBase }) {
			errs = append(errs, fmt.Errorf("the fault at %q: %s must be listed parsers of one code base", f.Vector, f.Parsers))
		}
	}
	return errors.Join(errs...)
}
