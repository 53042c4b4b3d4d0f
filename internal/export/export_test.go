package export_test

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/features"
	"github.com/urlspec/urlspec/internal/bindings"
	"github.com/urlspec/urlspec/internal/export"
	"github.com/urlspec/urlspec/internal/files"
	"github.com/urlspec/urlspec/steps"
	"github.com/urlspec/urlspec/vectors"
)

var bundledCases = sync.OnceValues(func() ([]conformance.Case, error) {
	cases, err := steps.Suite{FS: features.FS}.Cases()
	if err != nil {
		return nil, err
	}
	return export.Merge(cases)
})

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func readAll(fsys fs.FS) export.Files {
	all := export.Files{}
	for _, name := range slices.Concat(must(fs.Glob(fsys, "*.*")), must(fs.Glob(fsys, "*/*"))) {
		all[name] = must(fs.ReadFile(fsys, name))
	}
	return all
}

func TestCommittedVectorsAreFresh(t *testing.T) {
	t.Parallel()
	want, got := must(export.Native(must(bundledCases()))), readAll(vectors.FS)
	for _, name := range slices.Concat(slices.Collect(maps.Keys(want)), slices.Collect(maps.Keys(got))) {
		if !bytes.Equal(want[name], got[name]) {
			t.Fatalf("vectors/%s is stale: run `go run ./cmd/urlspec export`", name)
		}
	}
}

func compileSchema(t *testing.T, name string) *jsonschema.Schema {
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource(name, decode(must(fs.ReadFile(vectors.FS, name)))); err != nil {
		t.Fatal(err)
	}
	return must(compiler.Compile(name))
}

func decode(data []byte) any { return must(jsonschema.UnmarshalJSON(bytes.NewReader(data))) }

func TestCommittedVectorsFitTheirSchemas(t *testing.T) {
	t.Parallel()
	all, schema := readAll(vectors.FS), compileSchema(t, "vectors.schema.json")
	if err := compileSchema(t, "manifest.schema.json").Validate(decode(all[vectors.ManifestName])); err != nil {
		t.Error(err)
	}
	for _, file := range must(vectors.ReadManifest(vectors.FS)).Files {
		data := all[file.Path]
		if err := schema.Validate(decode(data)); err != nil {
			t.Errorf("%s: %v", file.Path, err)
		}
		if bytes.ContainsFunc(data, func(r rune) bool { return r > '~' }) {
			t.Errorf("%s is not ASCII", file.Path)
		}
		if bytes.Contains(data, []byte(`{"utf16":[`)) != file.UTF16 {
			t.Errorf("%s: lone surrogates belong in the .utf16.json files, and only those", file.Path)
		}
	}
}

func TestTheSchemaRefusesBadVectors(t *testing.T) {
	schema := compileSchema(t, "vectors.schema.json")
	const good = `{"cases":[{"id":"url.parse/0123456789ab","op":"url.parse","input":{"url":"a:"},` +
		`"expect":{"output":{"port":""}},"scenario":"s","cites":[],"tags":[]}]}`
	if err := schema.Validate(decode([]byte(good))); err != nil {
		t.Fatal(err)
	}
	for from, to := range map[string]string{
		`"url":"a:"`: `"uri":"a:"`, `"port":""`: `"port":80`, `{"port":""}`: `{}`, `"op":"url.parse"`: `"op":"x"`, `,"tags":[]`: ``,
	} {
		if schema.Validate(decode([]byte(strings.Replace(good, from, to, 1)))) == nil {
			t.Errorf("the schema accepts %s in place of %s", to, from)
		}
	}
}

func sampleCase(feature string, input conformance.Fields, expect conformance.Expect) conformance.Case {
	const op = "url.parse"
	return conformance.Case{ID: conformance.ID(op, input), Op: op, Input: input, Expect: expect, Feature: feature, Scenario: "s"}
}

var rejected = conformance.Expect{Rejected: true}

func TestVectorsLoadAsTheyWereExported(t *testing.T) {
	full := sampleCase("url/a.feature", conformance.Fields{"url": "é\n"}, conformance.Expect{Output: conformance.Fields{"hash": ""}})
	full.AlsoAccept, full.Outdated = []conformance.Expect{rejected}, []conformance.Outdated{{Before: "unicode-16.0", Expect: rejected}}
	full.Rule, full.Why, full.Cites, full.Tags = "r", "w", []string{"https://example.com/"}, []string{"optional"}
	want := []conformance.Case{
		full,
		sampleCase("url/a.feature", conformance.Fields{"url": "\xed\xa0\x80"}, rejected),
		sampleCase("uri/a.feature", conformance.Fields{"url": ""}, rejected),
	}
	folder := t.TempDir()
	if err := export.Write(folder, must(export.Native(want))); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, must(vectors.Load(os.DirFS(folder))), cmpopts.EquateEmpty()); diff != "" {
		t.Error(diff)
	}
}

func TestWritingRemovesOnlyItsOwnFilesAndFailsWhole(t *testing.T) {
	rendered := func(features ...string) export.Files {
		var cases []conformance.Case
		for _, feature := range features {
			cases = append(cases, sampleCase("url/"+feature+".feature", conformance.Fields{"url": feature}, rejected))
		}
		return must(export.Native(cases))
	}
	folder := t.TempDir()
	mine := export.Files{"url/mine.json": []byte("mine")}
	for _, files := range []export.Files{mine, rendered("old"), rendered("new")} {
		if err := export.Write(folder, files); err != nil {
			t.Fatal(err)
		}
	}
	want := rendered("new")
	maps.Copy(want, mine)

	obstacle := filepath.Join(folder, "url", "z.json")
	if err := os.Mkdir(obstacle, 0o777); err != nil {
		t.Fatal(err)
	}
	if err := export.Write(folder, rendered("a", "z")); err == nil || !strings.Contains(err.Error(), "z.json") {
		t.Errorf("got %v, want an error about z.json", err)
	}
	if err := os.Remove(obstacle); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, readAll(os.DirFS(folder))); diff != "" {
		t.Error(diff)
	}
}

func TestWritingReplacesOnlyWhatAnExportWrote(t *testing.T) {
	cases := []conformance.Case{sampleCase("url/a.feature", conformance.Fields{"url": "a"}, rejected)}
	wpt, _, err := export.WPT(cases, bindings.Reference())
	if err != nil {
		t.Fatal(err)
	}
	for _, rendered := range []export.Files{must(export.Native(cases)), wpt} {
		for name, content := range rendered {
			var formatted bytes.Buffer
			if err := json.Indent(&formatted, content, "", "\t"); err != nil {
				t.Fatal(err)
			}
			for found, ours := range map[string]bool{
				string(content) + "<<<<<<< HEAD": true, formatted.String(): true, "": true,
				`{"name":"my app"}`: false, `["comment",{"input":"a","base":null,"failure":true}]`: false,
			} {
				folder := t.TempDir()
				if err := files.ReplaceAll(folder, export.Files{name: []byte(found)}); err != nil {
					t.Fatal(err)
				}
				err, want := export.Write(folder, rendered), export.Files{name: []byte(found)}
				if ours {
					want = rendered
				}
				if !cmp.Equal(want, readAll(os.DirFS(folder))) || (err == nil) != ours {
					t.Errorf("over a %s that holds %.60q: error %v", name, found, err)
				}
			}
		}
	}
}

func unmarshal[T any](data []byte) (value T) {
	if err := json.Unmarshal(data, &value); err != nil {
		panic(err)
	}
	return value
}
