package steps

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	messages "github.com/cucumber/messages/go/v34"

	"github.com/urlspec/urlspec/internal/notation"
)

// maxLineBytes stays well below the line length at which the Gherkin parser panics.
const maxLineBytes = 16 << 10

var (
	dataLine      = regexp.MustCompile(`^(?:\||(?:Given|When|Then|And|But|\*) )`)
	outlineSlot   = regexp.MustCompile(`<([A-Za-z]\w*)>`)
	strayHeading  = regexp.MustCompile(`(?i)^(?:\||(?:scenario|scenario outline|examples?|rule|background) ?:)`)
	strayStepText = regexp.MustCompile(`^\S+ (.*)$`)
)

// lintText refuses whatever Gherkin would alter, or choke on, before it can.
func (f *feature) lintText() error {
	var errs []error
	for i, line := range strings.Split(string(f.source), "\n") {
		if err := lintLine(strings.Trim(line, " \t")); err != nil {
			errs = append(errs, f.errorAt(i+1, err))
		}
		if !utf8.ValidString(line) {
			return f.errorAt(i+1, errors.New("the file is not UTF-8"))
		}
	}
	return errors.Join(errs...)
}

func lintLine(line string) error {
	if len(line) > maxLineBytes {
		return fmt.Errorf("the line is longer than %d bytes; build long text with repeat()", maxLineBytes)
	}
	if !dataLine.MatchString(line) {
		return nil
	}
	if strings.Contains(notation.Escape.ReplaceAllString(line, ""), `\`) {
		return errBackslash
	}
	if line[0] == '|' && !strings.HasSuffix(line, "|") {
		return errors.New(`the row does not end with "|", so its last cell would be dropped`)
	}
	for _, point := range line {
		if point == unicode.ReplacementChar || point != ' ' && unicode.In(point, unicode.Cc, unicode.Cf, unicode.Z) {
			return fmt.Errorf(`%U is invisible or may be altered; write it as \u{%X}`, point, point)
		}
	}
	return nil
}

// lintDescription finds steps and tables that Gherkin took for prose because of a misspelt keyword.
func (f *feature) lintDescription(heading *messages.Location, description string) error {
	for line := range strings.Lines(description) {
		line = strings.TrimSpace(line)
		stray := strayHeading.MatchString(line)
		if words := strayStepText.FindStringSubmatch(line); words != nil && !stray {
			_, _, err := matchSentence(words[1])
			stray = err == nil
		}
		if stray {
			return f.errorAt(f.lineOf(line, int(heading.Line)), fmt.Errorf(
				"this line would be read as prose and never run; check the keyword on or above it: %s", line))
		}
	}
	return nil
}

func (f *feature) lineOf(text string, after int) int {
	lines := strings.Split(string(f.source), "\n")[after:]
	return after + 1 + slices.IndexFunc(lines, func(line string) bool { return strings.TrimSpace(line) == text })
}

func (f *feature) lintScenario(scenario *messages.Scenario) error {
	if err := f.lintDescription(scenario.Location, scenario.Description); err != nil {
		return err
	}
	slots := outlineSlots(scenario.Steps)
	if len(scenario.Examples) == 0 && len(slots) > 0 {
		return f.errorAt(int(scenario.Location.Line), fmt.Errorf(
			`<%s> has no "Examples:" table; write a literal "<" as \u{3C}`, slots[0]))
	}
	for _, examples := range scenario.Examples {
		if err := f.lintExamples(examples, slots); err != nil {
			return err
		}
	}
	return nil
}

func outlineSlots(steps []*messages.Step) []string {
	var texts, slots []string
	for _, step := range steps {
		texts = append(texts, step.Text)
		if step.DataTable != nil {
			for _, row := range step.DataTable.Rows {
				texts = append(texts, Cells(row)...)
			}
		}
	}
	for _, slot := range outlineSlot.FindAllStringSubmatch(strings.Join(texts, "\n"), -1) {
		slots = append(slots, slot[1])
	}
	return slots
}

func (f *feature) lintExamples(examples *messages.Examples, slots []string) error {
	if len(examples.TableBody) == 0 {
		return f.errorAt(int(examples.Location.Line), errors.New("the examples have no rows, so nothing would run"))
	}
	header, columns := int(examples.TableHeader.Location.Line), Cells(examples.TableHeader)
	for _, slot := range slots {
		if !slices.Contains(columns, slot) {
			return f.errorAt(header, fmt.Errorf(`the table has no column for <%s>; write a literal "<" as \u{3C}`, slot))
		}
	}
	for i, column := range columns {
		if column != whyColumn && !slices.Contains(slots, column) || slices.Index(columns, column) < i {
			return f.errorAt(header, fmt.Errorf("no step reads column %d, %q", i+1, column))
		}
	}
	for _, row := range examples.TableBody {
		for _, slot := range outlineSlot.FindAllStringSubmatch(strings.Join(Cells(row), "\n"), -1) {
			if slices.Contains(columns, slot[1]) {
				return f.errorAt(int(row.Location.Line), fmt.Errorf(`%s would be substituted again; write "<" as \u{3C}`, slot[0]))
			}
		}
	}
	return nil
}
