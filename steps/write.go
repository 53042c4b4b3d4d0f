package steps

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/conformance"
)

// Steps writes a case as the steps of a scenario, each with its keyword. Reading them gives the
// case back, as long as its alternatives combine freely.
func Steps(c *conformance.Case) ([]string, error) {
	op, err := conformance.Lookup(c.Op)
	if err != nil {
		return nil, err
	}
	asking, err := askingSteps(c)
	if err != nil {
		return nil, err
	}
	var answers []string
	for i, accepted := range c.Accepted() {
		for _, step := range answerSteps(op, accepted, c.Expect, i > 0) {
			if !slices.Contains(answers, step) {
				answers = append(answers, step)
			}
		}
	}
	if len(asking) > 1 {
		return slices.Concat(led("Given", asking[:1]), led("When", asking[1:]), led("Then", answers)), nil
	}
	return append(led("When", asking), led("Then", answers)...), nil
}

func led(keyword string, steps []string) (lines []string) {
	for _, step := range steps {
		lines, keyword = append(lines, keyword+" "+step), "And"
	}
	return lines
}

func askingSteps(c *conformance.Case) ([]string, error) {
	for _, s := range allSentences() {
		if s.op != c.Op || !s.asks(c.Input) {
			continue
		}
		steps := []string{inputSlot.ReplaceAllStringFunc(s.wording, func(slot string) string {
			return Literal(c.Input[strings.Trim(slot, "{}")])
		})}
		for _, change := range c.Input.Rows("changes") {
			steps = append(steps, fmt.Sprintf("its %s is set to %s", change[0], Literal(change[1])))
		}
		for _, call := range c.Input.Rows("calls") {
			for i := 1; i < len(call); i++ {
				call[i] = Literal(call[i])
			}
			steps = append(steps, fmt.Sprintf("%s(%s) is called", call[0], strings.Join(call[1:], ", ")))
		}
		return steps, nil
	}
	return nil, fmt.Errorf("no sentence asks %s about %s", c.Op, conformance.AppendJSON(nil, c.Input))
}

// asks reports whether the sentence gives just these inputs. Later steps fill an implied list.
func (s sentence) asks(input conformance.Fields) bool {
	for name, value := range input {
		_, isList := s.implied[name].([]any)
		if !slices.Contains(s.inputs, name) && !isList && (!s.implied.Has(name) || s.implied[name] != value) {
			return false
		}
	}
	return len(input) == len(s.inputs)+len(s.implied)
}

// answerSteps states an answer or, for an alternative, where it departs from the expected one.
func answerSteps(op *conformance.Operation, answer, expected conformance.Expect, alternative bool) []string {
	verb := "is"
	if alternative {
		verb = "may also be"
	}
	if answer.Rejected {
		return []string{"it " + verb + " rejected"}
	}
	stated := maps.Clone(answer.Output)
	if implied := (conformance.Fields{"href": stated["href"]}); addImpliedGetters(op.Name, implied) == nil {
		maps.DeleteFunc(stated, func(name string, _ any) bool { return name != "href" && implied.Has(name) })
	}
	var steps []string
	for _, name := range op.OutputNames() {
		value := Literal(stated[name])
		if !stated.Has(name) || alternative && expected.Output.Has(name) && value == Literal(expected.Output[name]) {
			continue
		}
		switch {
		case name == "valid" && !alternative:
			steps = append(steps, map[string]string{"true": "it is valid", "false": "it is not valid"}[value])
		case strings.HasSuffix(name, "s") && value[0] == '[' && !alternative:
			steps = append(steps, fmt.Sprintf("the %s are %s", name, value))
		default:
			steps = append(steps, fmt.Sprintf("the %s %s %s", name, verb, value))
		}
	}
	return steps
}
