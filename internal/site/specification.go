package site

import (
	"slices"
	"strings"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/steps"
)

// A specification is the features, in chapters by their folders.
type specification struct {
	Chapters     []*chapter
	Rules, Cases int
	byPath       map[string]*topic
}

type chapter struct {
	Name, Title string
	Topics      []*topic
}

// A topicPage is a topic with what leads away from it.
type topicPage struct {
	*topic
	Chapter        *chapter
	Previous, Next *topic
}

func (b *builder) addSpecification() (err error) {
	if b.spec, err = b.readSpecification(); err != nil {
		return err
	}
	var pages []topicPage
	for _, c := range b.spec.Chapters {
		for _, t := range c.Topics {
			pages = append(pages, topicPage{topic: t, Chapter: c})
		}
	}
	for i, p := range pages {
		if i > 0 {
			p.Previous = pages[i-1].topic
		}
		if i+1 < len(pages) {
			p.Next = pages[i+1].topic
		}
		if err := b.addPage(p.Link, "topic.html", page{Title: p.Title, Tab: "spec", Data: p}); err != nil {
			return err
		}
	}
	b.files["assets/rules.js"] = searchIndex(pages)
	return b.addPage("index.html", "home.html", page{Title: "An executable specification of URLs", Tab: "spec", Data: b.spec})
}

func (b *builder) readSpecification() (*specification, error) {
	suite := steps.Suite{FS: b.Features}
	documents, err := suite.Documents()
	if err != nil {
		return nil, err
	}
	cases, err := suite.Cases()
	if err != nil {
		return nil, err
	}
	ids, byFeature := map[string]bool{}, map[string][]*conformance.Case{}
	for i, c := range cases {
		ids[c.ID], byFeature[c.Feature] = true, append(byFeature[c.Feature], &cases[i])
	}
	spec := &specification{Cases: len(ids), byPath: map[string]*topic{}}
	for _, standard := range conformance.Standards {
		spec.Chapters = append(spec.Chapters, &chapter{Name: standard.Name, Title: standard.Title})
	}
	for _, document := range documents {
		t := newTopic(document, byFeature[document.Path], b.Playground)
		c := spec.chapterOf(document.Path)
		c.Topics, spec.byPath[t.Path] = append(c.Topics, t), t
		spec.Rules += len(t.Rules)
	}
	spec.Chapters = slices.DeleteFunc(spec.Chapters, func(c *chapter) bool { return len(c.Topics) == 0 })
	for _, c := range spec.Chapters {
		slices.SortStableFunc(c.Topics, func(a, b *topic) int { return byTitle(a.Title, b.Title) })
	}
	return spec, nil
}

// chapterOf returns the chapter of a feature's folder. Users' own features share one.
func (s *specification) chapterOf(path string) *chapter {
	const other = "other"
	folder, _, _ := strings.Cut(path, "/")
	for _, c := range s.Chapters {
		if c.Name == folder || c.Name == other {
			return c
		}
	}
	s.Chapters = append(s.Chapters, &chapter{Name: other, Title: "Other features"})
	return s.Chapters[len(s.Chapters)-1]
}

// ruleLink returns the link to a rule, or "" if this specification does not have it.
func (s *specification) ruleLink(feature, title string) string {
	if t := s.byPath[feature]; t != nil && t.anchors[conformance.Anchor(title)] {
		return conformance.RulePage(feature, title)
	}
	return ""
}

// searchIndex is a script, because a page under file:// may not fetch data.
func searchIndex(pages []topicPage) []byte {
	index := []byte("var urlspecRules = [\n")
	for _, p := range pages {
		for _, r := range p.Rules {
			index = append(conformance.AppendJSON(index, conformance.Fields{
				"title": r.Title, "topic": p.Chapter.Title + " › " + p.Title, "link": p.Link + "#" + r.Anchor, "lines": r.lines(),
			}), ",\n"...)
		}
	}
	return append(index, "];\n"...)
}
