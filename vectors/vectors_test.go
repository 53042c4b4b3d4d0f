package vectors_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/vectors"
)

func Example() {
	cases, err := vectors.Load(vectors.FS)
	if err != nil {
		panic(err)
	}
	for _, c := range cases {
		if c.Op == "url.parse" && c.Input.String("url") == "HTTP://example.com:80" {
			fmt.Println(c.Expect.Output["href"])
		}
	}
	// Output: http://example.com/
}

// format1 stands for files that users have stored. Every later release must still read it.
var format1 = `{"format":1,"feature":"url/t.feature","cases":[
{"id":"` + conformance.ID("url.parse", conformance.Fields{"url": "a"}) + `","op":"url.parse","input":{"url":"a"},"expect":{"rejected":true},"scenario":"s","cites":[],"tags":[]},
{"id":"` + conformance.ID("url.parse", conformance.Fields{"url": "a:"}) + `","op":"url.parse","input":{"url":"a:"},"expect":{"output":{"port":""}},"scenario":"s","cites":[],"tags":[]}
]}
`

func folder(file string, others ...string) fstest.MapFS {
	fsys := fstest.MapFS{"url/t.json": {Data: []byte(file)}}
	for _, manifest := range others {
		fsys[vectors.ManifestName] = &fstest.MapFile{Data: []byte(manifest)}
	}
	return fsys
}

func TestAFileSavedOnWindowsGivesTheSameCases(t *testing.T) {
	want, err := vectors.Load(folder(format1))
	if err != nil || len(want) != 2 {
		t.Fatal(want, err)
	}
	got, err := vectors.Load(folder("\uFEFF" + strings.ReplaceAll(format1, "\n", "\r\n\r\n")))
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(err, diff)
	}
}

func TestAMalformedFolderGetsAnErrorWithItsPlace(t *testing.T) {
	edited := func(from, to string) fstest.MapFS { return folder(strings.Replace(format1, from, to, 1)) }
	for want, fsys := range map[string]fstest.MapFS{
		`url/t.json:1: the file has format 2`:          edited(`"format":1`, `"format":2`),
		`url/t.json:3: not valid JSON`:                 edited(`"port":""`, `"port":`),
		`url/t.json:2: not valid JSON`:                 edited(`"url":"a"`, `"url":"\ud800"`),
		`url/t.json:3: url.parse has no output "prot"`: edited(`"port"`, `"prot"`),
		`url/t.json:3: the id is`:                      edited(`"url":"a:"`, `"url":"b:"`),
		`url/t.json:2: unknown key "Tags"`:             edited(`"tags"`, `"Tags"`),
		`url/t.json:1: it must hold one JSON`:          folder(`[]`),
		`url/t.json: the file has no "cases"`:          folder(`{}`),
		`lists url/u.json, which is missing`:           folder(format1, `{"files":[{"path":"url/u.json"}]}`),
		`url/t.json has 2 cases, but manifest.json`:    folder(format1, `{"files":[{"path":"url/t.json","cases":3}]}`),
		`no vector file`:                               {},
	} {
		if _, err := vectors.Load(fsys); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v\nwant an error with %q", err, want)
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(format1)
	f.Fuzz(func(t *testing.T, file string) {
		if _, err := vectors.Load(folder(file)); err != nil && !strings.Contains(err.Error(), "t.") {
			t.Errorf("the error has no place: %v", err)
		}
	})
}
