package steps

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"

	"github.com/urlspec/urlspec/conformance"
)

// A feature is one parsed and linted feature file.
type feature struct {
	path    string
	source  []byte
	root    *messages.Feature
	pickles []*pickle
	// The maps are keyed by the ids of the syntax tree.
	steps    map[string]*messages.Step
	sections map[string]section
	remarks  map[string]string
}

// A section is a scenario as written, with what it inherits.
type section struct {
	line  int
	title string
	rule  string
	cites []string
}

// A pickle is what godog runs: a scenario, or one row of an outline.
type pickle struct {
	*messages.Pickle
	feature *feature
	// about holds what all of its cases share.
	about conformance.Case
}

func (p *pickle) line() int { return int(p.Location.Line) }

func (p *pickle) section() section { return p.feature.sections[p.AstNodeIds[0]] }

func (p *pickle) errorAt(line int, err error) error { return p.feature.errorAt(line, err) }

func (f *feature) errorAt(line int, err error) error {
	return fmt.Errorf("%s:%d: %w", f.path, line, err)
}

// lineEnds is needed because Gherkin knows no lone CR.
var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func parseFeature(path string, source []byte) (*feature, error) {
	f := &feature{
		path: path, source: []byte(lineEnds.Replace(strings.TrimPrefix(string(source), "\uFEFF"))),
		steps: map[string]*messages.Step{}, sections: map[string]section{}, remarks: map[string]string{},
	}
	if err := f.lintText(); err != nil {
		return nil, err
	}
	newID := (&messages.Incrementing{}).NewId
	document, err := gherkin.ParseGherkinDocument(bytes.NewReader(f.source), newID)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if document.Feature == nil {
		return nil, f.errorAt(1, errors.New(`the file has no "Feature:" line`))
	}
	f.root = document.Feature
	if err := f.index(document.Feature); err != nil {
		return nil, err
	}
	for _, p := range gherkin.Pickles(*document, path, newID) {
		f.pickles = append(f.pickles, f.newPickle(p))
	}
	if len(f.pickles) == 0 {
		return nil, f.errorAt(1, errors.New("the feature has no scenario"))
	}
	return f, nil
}

func (f *feature) newPickle(p *messages.Pickle) *pickle {
	s := f.sections[p.AstNodeIds[0]]
	tags := []string{}
	for _, tag := range p.Tags {
		tags = append(tags, tagName(tag.Name))
	}
	slices.Sort(tags)
	return &pickle{p, f, conformance.Case{
		Feature: f.path, Rule: s.rule, Scenario: s.title, Cites: s.cites, Tags: slices.Compact(tags),
		Why: f.remarks[p.AstNodeIds[len(p.AstNodeIds)-1]],
	}}
}

func tagName(tag string) string { return strings.ToLower(strings.TrimPrefix(tag, "@")) }

func (f *feature) index(root *messages.Feature) error {
	errs := []error{f.lintDescription(root.Location, root.Description)}
	inherited := section{cites: citations(root.Description, []string{})}
	for _, child := range root.Children {
		errs = append(errs, f.indexChild(child.Background, child.Scenario, inherited))
		if rule := child.Rule; rule != nil {
			errs = append(errs, f.lintDescription(rule.Location, rule.Description))
			inRule := section{rule: rule.Name, cites: citations(rule.Description, inherited.cites)}
			for _, child := range rule.Children {
				errs = append(errs, f.indexChild(child.Background, child.Scenario, inRule))
			}
		}
	}
	return errors.Join(errs...)
}

// indexChild takes a background, a scenario or neither.
func (f *feature) indexChild(background *messages.Background, scenario *messages.Scenario, s section) error {
	if background != nil {
		f.indexSteps(background.Steps)
		return f.lintDescription(background.Location, background.Description)
	}
	if scenario == nil {
		return nil
	}
	f.indexSteps(scenario.Steps)
	s.line, s.title, s.cites = int(scenario.Location.Line), scenario.Name, citations(scenario.Description, s.cites)
	f.sections[scenario.Id] = s
	if err := f.lintScenario(scenario); err != nil {
		return err
	}
	for _, examples := range scenario.Examples {
		if why := slices.Index(Cells(examples.TableHeader), whyColumn); why >= 0 {
			for _, row := range examples.TableBody {
				f.remarks[row.Id] = row.Cells[why].Value
			}
		}
	}
	return nil
}

func (f *feature) indexSteps(steps []*messages.Step) {
	for _, step := range steps {
		f.steps[step.Id] = step
	}
}

// Cells returns the values in a row of a table.
func Cells(row *messages.TableRow) []string {
	values := make([]string, len(row.Cells))
	for i, cell := range row.Cells {
		values[i] = cell.Value
	}
	return values
}

var citationLine = regexp.MustCompile(`(?m)^\s*See (https://\S+)\s*$`)

// citations returns the links on a description's "See" lines or, if it has none, the inherited ones.
func citations(description string, inherited []string) []string {
	var links []string
	for _, line := range citationLine.FindAllStringSubmatch(description, -1) {
		links = append(links, line[1])
	}
	if links == nil {
		return inherited
	}
	return links
}
