package steps

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/conformance"
)

// maxSweep bounds the cases of one scenario, at several times the size of the whole suite.
const maxSweep = 200_000

var errSweepTooLarge = fmt.Errorf("the scenario expands to more than %d cases", maxSweep)

// whyColumn names the table column that remarks on a row and need not be used by any step.
const whyColumn = "why"

// A binding gives each variable of a scenario one value. A scenario runs once per binding.
type binding struct {
	values []any
	line   int
}

type variable struct {
	name string
	used bool
}

const variablePattern = `\$\{([A-Za-z]\w*)\}`

var sweepSentences = []sentence{
	define(variablePattern+` is each of `+literalPattern, (*scenario).eachOf),
	define(variablePattern+` is each code point of (.+)`, (*scenario).eachCodePoint),
	define(variablePattern+` is each number from `+literalPattern+` to `+literalPattern, (*scenario).eachNumber),
	define(variablePattern+` and `+variablePattern+` are each split of `+literalPattern, (*scenario).eachSplit),
	define(variablePattern+` is `+literalPattern, (*scenario).alias),
	define(variablePattern+` is `+literalPattern+` with (.+) percent-encoded`, (*scenario).encodedAlias),
	define(`(`+placeholderPattern+`) is not `+literalPattern, (*scenario).exclude),
	define(eachRowSentence, (*scenario).eachRow),
}

const eachRowSentence = "each row of:"

func (s *scenario) variableIndex(name string) int {
	return slices.IndexFunc(s.variables, func(v variable) bool { return v.name == name })
}

func (s *scenario) variable(name string) (template, error) {
	i := s.variableIndex(name)
	if i < 0 {
		return nil, fmt.Errorf("no earlier step defines ${%s}", name)
	}
	s.variables[i].used = true
	return func(b *binding) (any, error) { return b.values[i], nil }, nil
}

// sweep adds variables, and replaces each binding by one for each choice of their values.
func (s *scenario) sweep(names []string, choices func(*binding) ([]binding, error)) error {
	for _, name := range names {
		if s.variableIndex(name) >= 0 {
			return fmt.Errorf("${%s} is defined twice", name)
		}
		s.variables = append(s.variables, variable{name: name, used: name == whyColumn})
	}
	var expanded []binding
	for _, b := range s.bindings {
		options, err := choices(&b)
		if err != nil {
			return err
		}
		for _, option := range options {
			expanded = append(expanded, binding{slices.Concat(b.values, option.values), max(b.line, option.line)})
		}
		if len(expanded) > maxSweep {
			return errSweepTooLarge
		}
	}
	if len(expanded) == 0 {
		return errors.New("this step leaves no case to run")
	}
	s.bindings = expanded
	return nil
}

// sweepOver is sweep for choices that follow from the value of one literal.
func sweepOver[T any](s *scenario, names []string, source string, choices func(T) ([]binding, error)) error {
	literal, err := s.literal(source)
	if err != nil {
		return err
	}
	return s.sweep(names, func(b *binding) ([]binding, error) {
		value, err := literal(b)
		if err != nil {
			return nil, err
		}
		typed, fits := value.(T)
		if !fits {
			return nil, fmt.Errorf("%s is the wrong kind of value for this step", Literal(value))
		}
		return choices(typed)
	})
}

func eachValue(values []any) ([]binding, error) {
	options := make([]binding, len(values))
	for i := range values {
		options[i].values = values[i : i+1]
	}
	return options, nil
}

func (s *scenario) eachOf(args []string) error { return sweepOver(s, args[:1], args[1], eachValue) }

func (s *scenario) alias(args []string) error {
	return sweepOver(s, args[:1], "["+args[1]+"]", eachValue)
}

func (s *scenario) eachNumber(args []string) error {
	return sweepOver(s, args[:1], "["+args[1]+","+args[2]+"]", func(limits []any) ([]binding, error) {
		first, firstFits := as[int](limits[0])
		last, lastFits := as[int](limits[1])
		if !firstFits || !lastFits {
			return nil, fmt.Errorf("the limits %s are not integers", Literal(limits))
		}
		var numbers []any
		for n := first; n <= last && len(numbers) <= maxSweep; n++ {
			numbers = append(numbers, n)
		}
		return eachValue(numbers)
	})
}

func (s *scenario) eachCodePoint(args []string) error {
	set, err := parseCodePointSet(args[1])
	if err != nil {
		return err
	}
	var members []any
	for _, r := range set.included {
		for point := r.first; point <= r.last; point++ {
			if set.has(point) {
				members = append(members, conformance.FromCodePoints(point))
			}
		}
	}
	return s.sweep(args[:1], func(*binding) ([]binding, error) { return eachValue(members) })
}

func (s *scenario) eachSplit(args []string) error {
	return sweepOver(s, args[:2], args[2], func(text string) ([]binding, error) {
		points := conformance.CodePoints(text)
		splits := make([]binding, len(points)+1)
		for i := range splits {
			splits[i].values = []any{conformance.FromCodePoints(points[:i]...), conformance.FromCodePoints(points[i:]...)}
		}
		return splits, nil
	})
}

func (s *scenario) encodedAlias(args []string) error {
	set, err := parseCodePointSet(args[2])
	if err != nil {
		return err
	}
	return sweepOver(s, args[:1], args[1], func(text string) ([]binding, error) {
		if conformance.HasLoneSurrogate(text) {
			return nil, errors.New("a lone surrogate has no UTF-8 form to percent-encode")
		}
		var encoded strings.Builder
		for _, point := range text {
			if set.has(point) {
				encoded.WriteString(percent(string(point)))
			} else {
				encoded.WriteRune(point)
			}
		}
		return eachValue([]any{encoded.String()})
	})
}

func (s *scenario) exclude(args []string) error {
	return sweepOver(s, nil, "["+args[0]+","+args[1]+"]", func(sides []any) ([]binding, error) {
		if Literal(sides[0]) == Literal(sides[1]) {
			return nil, nil
		}
		return []binding{{}}, nil
	})
}

func (s *scenario) eachRow([]string) error {
	table := s.currentTable()
	rows := make([]template, len(table)-1)
	for i, row := range table[1:] {
		cells := make([]template, len(row.cells))
		for j, cell := range row.cells {
			var err error
			if cells[j], err = s.text(cell); err != nil {
				return fmt.Errorf("line %d: %w", row.line, err)
			}
		}
		rows[i] = list(cells...)
	}
	return s.sweep(table[0].cells, func(b *binding) ([]binding, error) {
		values, err := evaluate(rows, b)
		options := make([]binding, len(values))
		for i, cells := range values {
			options[i] = binding{cells.([]any), table[i+1].line}
		}
		return options, err
	})
}
