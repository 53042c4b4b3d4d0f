package steps

import (
	"errors"
	"fmt"

	"github.com/urlspec/urlspec/conformance"
)

// A scenario collects the steps of one pickle: a scenario, or one row of an outline.
type scenario struct {
	*pickle
	stepsTaken int
	variables  []variable
	bindings   []binding
	questions  []*question
}

func newScenario(p *pickle) *scenario {
	return &scenario{pickle: p, bindings: []binding{{line: p.line()}}}
}

// take carries out the next step.
func (s *scenario) take(sentence *compiledSentence, args []string) error {
	defer func() { s.stepsTaken++ }()
	step := s.Steps[s.stepsTaken]
	if wantsTable := step.Text == eachRowSentence; wantsTable && len(s.currentTable()) == 0 {
		return fmt.Errorf("%q needs a table", step.Text)
	} else if !wantsTable && step.Argument != nil {
		return fmt.Errorf("nothing would read the table or text under: %s", step.Text)
	}
	return sentence.action(s, args)
}

func (s *scenario) finished() bool { return s.stepsTaken == len(s.Steps) }

type tableRow struct {
	line  int
	cells []string
}

// currentTable returns the table of the step being taken, header first.
func (s *scenario) currentTable() []tableRow {
	step := s.Steps[s.stepsTaken]
	if step.Argument == nil || step.Argument.DataTable == nil {
		return nil
	}
	written := s.feature.steps[step.AstNodeIds[0]].DataTable.Rows
	table := make([]tableRow, len(written))
	for i, row := range step.Argument.DataTable.Rows {
		table[i].line = int(written[i].Location.Line)
		for _, cell := range row.Cells {
			table[i].cells = append(table[i].cells, cell.Value)
		}
	}
	return table
}

// cases returns one case for each question under each binding.
func (s *scenario) cases() ([]conformance.Case, error) {
	if len(s.questions) == 0 {
		return nil, s.errorAt(s.line(), errors.New("the scenario asks nothing"))
	}
	for _, v := range s.variables {
		if !v.used {
			return nil, s.errorAt(s.line(), fmt.Errorf("no step uses ${%s}", v.name))
		}
	}
	cases := make([]conformance.Case, 0, len(s.bindings)*len(s.questions))
	why := s.variableIndex(whyColumn)
	for _, b := range s.bindings {
		for _, q := range s.questions {
			c := s.about
			c.Line = b.line
			if why >= 0 {
				c.Why = fmt.Sprint(b.values[why])
			}
			if err := q.fill(&c, &b); err != nil {
				return nil, s.errorAt(b.line, err)
			}
			cases = append(cases, c)
		}
	}
	return cases, nil
}

// compile returns the cases of a pickle without running them.
func (p *pickle) compile() ([]conformance.Case, error) {
	s := newScenario(p)
	for _, step := range p.Steps {
		sentence, args, err := matchSentence(step.Text)
		if err == nil {
			err = s.take(sentence, args)
		}
		if err != nil {
			// An outline's row comes after its steps, and a plain scenario's title before them.
			return nil, p.errorAt(max(p.line(), int(p.feature.steps[step.AstNodeIds[0]].Location.Line)), err)
		}
	}
	return s.cases()
}
