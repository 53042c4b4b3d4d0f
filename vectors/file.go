package vectors

import (
	"fmt"
	"io/fs"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/files"
)

type vectorFile struct {
	Format  knownFormat   `json:"format"`
	Feature string        `json:"feature"`
	Cases   []checkedCase `json:"cases"`
}

type knownFormat int

func (f *knownFormat) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	if err := json.UnmarshalDecode(dec, (*int)(f)); err != nil {
		return err
	}
	if *f != Format {
		return fmt.Errorf("the file has format %d, but this release reads format %d", *f, Format)
	}
	return nil
}

// checkedCase checks a case while the decoder still knows its place.
type checkedCase conformance.Case

func (c *checkedCase) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	if err := json.UnmarshalDecode(dec, (*conformance.Case)(c)); err != nil {
		return err
	}
	if err := (*conformance.Case)(c).Check(); err != nil {
		return &json.SemanticError{ByteOffset: dec.InputOffset(), Err: err}
	}
	return nil
}

func loadFile(fsys fs.FS, name string) ([]conformance.Case, error) {
	file := vectorFile{Feature: name}
	if err := decodeFile(fsys, name, &file); err != nil {
		return nil, err
	}
	if len(file.Cases) == 0 {
		return nil, fmt.Errorf(`%s: the file has no "cases"`, name)
	}
	cases := make([]conformance.Case, len(file.Cases))
	for i, c := range file.Cases {
		cases[i] = conformance.Case(c)
		cases[i].Feature = file.Feature
	}
	return cases, nil
}

func decodeFile(fsys fs.FS, name string, into any) error {
	data, err := fs.ReadFile(fsys, name)
	if err != nil {
		return err
	}
	return files.DecodeJSON(name, data, into, json.RejectUnknownMembers(true))
}
