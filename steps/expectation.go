package steps

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/conformance"
)

// A question is a case in the making: an operation, its input and what is said of the answer.
type question struct {
	op           string
	input        map[string]template
	expected     []claim
	alternatives []claim
	outdated     []claim
}

// A claim is one sentence about an answer: a field's value or, with no field, a rejection.
type claim struct {
	field  string
	value  template
	before string
}

const changePattern = `before (revision \d{4}-\d\d-\d\d|Unicode \d+\.\d+),?`

var expectationSentences = []sentence{
	define(`the (\w+) (?:is|are) `+literalPattern, (*scenario).expect),
	define(`it is rejected`, (*scenario).expect),
	define(`it is valid`, func(s *scenario, _ []string) error { return s.expect([]string{"valid", "true"}) }),
	define(`it is not valid`, func(s *scenario, _ []string) error { return s.expect([]string{"valid", "false"}) }),
	define(`the (\w+) may also be `+literalPattern, (*scenario).allow),
	define(`it may also be rejected`, (*scenario).allow),
	define(changePattern+` the (\w+) (?:was|were) `+literalPattern, (*scenario).recall),
	define(changePattern+` it was rejected`, (*scenario).recall),
}

func (s *scenario) expect(args []string) error {
	return s.addClaim(args, "", func(q *question) *[]claim { return &q.expected })
}

func (s *scenario) allow(args []string) error {
	return s.addClaim(args, "", func(q *question) *[]claim { return &q.alternatives })
}

func (s *scenario) recall(args []string) error {
	tag := strings.ToLower(strings.ReplaceAll(args[0], " ", "-"))
	return s.addClaim(args[1:], tag, func(q *question) *[]claim { return &q.outdated })
}

// addClaim takes a field's name and literal, or no arguments for a rejection.
func (s *scenario) addClaim(args []string, before string, kind func(*question) *[]claim) error {
	if len(s.questions) == 0 {
		return errors.New("no earlier step asks anything")
	}
	q, c := s.questions[len(s.questions)-1], claim{before: before}
	if len(args) > 0 {
		var err error
		if c.field, err = outputNamed(q.op, args[0]); err != nil {
			return err
		}
		if c.value, err = s.literal(args[1]); err != nil {
			return err
		}
	}
	*kind(q) = append(*kind(q), c)
	return nil
}

// outputNamed resolves "result" to the only output of an operation.
func outputNamed(opName, name string) (string, error) {
	op, err := conformance.Lookup(opName)
	if err != nil {
		return "", err
	}
	if name == "result" && len(op.Output) == 1 {
		return op.Output[0].Name, nil
	}
	return name, nil
}

// extend appends an item to a list in the last question's input. If that question already has
// its answer, the longer input starts a new one, so a scenario can check each of several changes.
func (s *scenario) extend(name, source string) error {
	if len(s.questions) == 0 || s.questions[len(s.questions)-1].input[name] == nil {
		return errors.New("no earlier step gives the URL or searchParams that this step acts on")
	}
	item, err := s.literal(source)
	if err != nil {
		return err
	}
	q := s.questions[len(s.questions)-1]
	if len(q.expected) > 0 {
		q = &question{op: q.op, input: maps.Clone(q.input)}
		s.questions = append(s.questions, q)
	}
	parts := []template{q.input[name], item}
	q.input[name] = func(b *binding) (any, error) {
		values, err := evaluate(parts, b)
		if err != nil {
			return nil, err
		}
		return append(slices.Clip(values[0].([]any)), values[1]), nil
	}
	return nil
}

// fill sets the operation, input and answers of a case, under one binding.
func (q *question) fill(c *conformance.Case, b *binding) error {
	c.Op, c.Input = q.op, conformance.Fields{}
	for name, literal := range q.input {
		var err error
		if c.Input[name], err = literal(b); err != nil {
			return err
		}
	}
	c.ID = conformance.ID(c.Op, c.Input)
	accepted, err := q.accepted(b)
	if err != nil {
		return err
	}
	c.Expect, c.AlsoAccept = accepted[0], accepted[1:]
	for _, old := range q.outdated {
		if !slices.Contains(c.Tags, old.before) {
			c.Tags = append(slices.Clip(c.Tags), old.before)
		}
		i := slices.IndexFunc(c.Outdated, func(o conformance.Outdated) bool { return o.Before == old.before })
		if i < 0 {
			i, c.Outdated = len(c.Outdated), append(c.Outdated, conformance.Outdated{Before: old.before})
		}
		if err := old.addTo(&c.Outdated[i].Expect, b); err != nil {
			return err
		}
	}
	return c.Check()
}

// accepted returns the expected answer, then every mixture of it with the alternatives.
func (q *question) accepted(b *binding) ([]conformance.Expect, error) {
	answers := make([]conformance.Expect, 1)
	for _, c := range q.expected {
		if err := c.addTo(&answers[0], b); err != nil {
			return nil, err
		}
	}
	for _, c := range q.alternatives {
		var err error
		if answers, err = c.vary(answers, b); err != nil {
			return nil, err
		}
	}
	for _, answer := range answers {
		if err := addImpliedGetters(q.op, answer.Output); err != nil {
			return nil, err
		}
	}
	return answers, nil
}

func (c claim) addTo(answer *conformance.Expect, b *binding) (err error) {
	switch {
	case c.field == "":
		answer.Rejected = true
		return nil
	case answer.Output.Has(c.field):
		return fmt.Errorf("the %s is stated twice", c.field)
	case answer.Output == nil:
		answer.Output = conformance.Fields{}
	}
	answer.Output[c.field], err = c.value(b)
	return err
}

// vary adds to answers each one of them with the claim in place of what it said.
func (c claim) vary(answers []conformance.Expect, b *binding) ([]conformance.Expect, error) {
	anyOutput := slices.ContainsFunc(answers, func(e conformance.Expect) bool { return !e.Rejected })
	for i, answer := range answers {
		var varied conformance.Expect
		if c.field != "" && !answer.Rejected {
			varied.Output = maps.Clone(answer.Output)
			delete(varied.Output, c.field)
		} else if c.field != "" && anyOutput {
			continue
		}
		if err := c.addTo(&varied, b); err != nil {
			return nil, err
		}
		if c.field != "" && !answer.Rejected && !answer.Output.Has(c.field) {
			if !answers[0].Rejected {
				return nil, fmt.Errorf(`"the %s may also be" needs an earlier "the %[1]s is"`, c.field)
			}
			// After "it is rejected", alternatives for different fields describe one output.
			answers[i] = varied
		} else if !slices.ContainsFunc(answers, func(e conformance.Expect) bool { return e.String() == varied.String() }) {
			answers = append(answers, varied)
		}
	}
	return answers, nil
}
