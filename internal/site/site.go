// Package site writes the static site: the specification, the conformance matrix and the playground.
//
// Text from features and reports is untrusted. It reaches a page only as a string that html/template
// escapes, never as template.HTML, and it never decides a link but for a feature's own citations.
package site

import (
	"bytes"
	"context"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"net/url"
	"path"
	"strings"

	"github.com/urlspec/urlspec/internal/release"
	"github.com/urlspec/urlspec/internal/report"
	"github.com/urlspec/urlspec/internal/terminal"
)

//go:embed assets templates
var embedded embed.FS

// A Site says what to publish.
type Site struct {
	// Features holds the feature files of the specification.
	Features fs.FS
	// Reports are the columns of the matrix. Without any there is no matrix.
	Reports []*report.Report
	// Playground adds the playground, which needs the Go toolchain.
	Playground bool
}

// Files maps slash-separated paths to contents.
type Files map[string][]byte

// Build makes every file of the site, in memory.
func (s Site) Build(ctx context.Context) (Files, error) {
	b := &builder{Site: s, files: Files{}}
	steps := []func() error{b.addSpecification, b.addMatrix, b.addAssets}
	if s.Playground {
		steps = append(steps, func() error { return b.addPlayground(ctx) })
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return b.files, nil
}

type builder struct {
	Site
	files Files
	spec  *specification
}

func (b *builder) addAssets() error {
	for _, name := range []string{"site.css", "search.js", "icon.svg"} {
		if err := b.copyAsset(name); err != nil {
			return err
		}
	}
	return nil
}

func (b *builder) copyAsset(name string) (err error) {
	b.files["assets/"+name], err = embedded.ReadFile("assets/" + name)
	return err
}

var templates = template.Must(template.New("").Funcs(template.FuncMap{
	"shown": terminal.Escape, "number": terminal.Number, "count": terminal.Count,
	"prose": proseTokens, "step": stepTokens, "data": dataTokens, "source": sourceName,
	// As one value, a link keeps its "#" and "&" from being escaped as data.
	"link":    func(root, link string) string { return root + link },
	"version": func() string { return release.Version },
	"pinned": func() string {
		return fmt.Sprintf("URL Standard of %s, Unicode %s", release.URLStandardDate, release.Unicode)
	},
}).ParseFS(embedded, "templates/*"))

// A page is what every template is given.
type page struct {
	Site
	Title string
	// Tab is the entry of the menu that the page belongs to.
	Tab string
	// Root leads from the page to the root of the site, so that the site can lie anywhere.
	Root string
	Data any
}

// With returns the page with other data, for a nested template.
func (p page) With(data any) page {
	p.Data = data
	return p
}

// addPage executes a template for the page at a relative URL.
func (b *builder) addPage(link, name string, p page) error {
	file, err := url.PathUnescape(link)
	if err != nil {
		return err
	}
	p.Site, p.Root = b.Site, strings.Repeat("../", strings.Count(path.Clean(file), "/"))
	return b.execute(file, name, p)
}

func (b *builder) execute(file, name string, data any) error {
	if b.files[file] != nil {
		return fmt.Errorf("two pages would both be %s", file)
	}
	var content bytes.Buffer
	err := templates.ExecuteTemplate(&content, name, data)
	b.files[file] = content.Bytes()
	return err
}

// A namer hands out names that differ from all that it has given before.
type namer map[string]bool

func (n namer) unique(wanted string) string {
	name := wanted
	for number := 2; n[name]; number++ {
		name = fmt.Sprintf("%s-%d", wanted, number)
	}
	n[name] = true
	return name
}
