package steps

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/notation"
)

const (
	placeholderPattern = `\$\{[^}]*\}`
	scalarPattern      = `"[^"]*"|0x[0-9A-Fa-f]+|-?\d+|null|true|false|` + placeholderPattern
	literalPattern     = `(` + scalarPattern + `|\[.*\])`
)

var (
	leadingScalar = regexp.MustCompile(`^(?:` + scalarPattern + `)`)
	textPiece     = regexp.MustCompile(notation.Escape.String() + `|` + placeholderPattern + `|\\|\$\{`)
)

// A template gives a literal's value under one binding of the scenario's variables.
type template func(*binding) (any, error)

func constant(value any) template { return func(*binding) (any, error) { return value, nil } }

// literal compiles a string, integer, null, boolean, placeholder, or a list of these.
func (s *scenario) literal(source string) (template, error) {
	value, rest, err := s.leadingLiteral(source)
	if err == nil && rest != "" {
		err = fmt.Errorf("unexpected %s after the value", rest)
	}
	return value, err
}

func (s *scenario) leadingLiteral(source string) (value template, rest string, err error) {
	if items, isList := strings.CutPrefix(source, "["); isList {
		return s.listItems(strings.TrimSpace(items))
	}
	scalar := leadingScalar.FindString(source)
	if scalar == "" {
		return nil, "", fmt.Errorf("expected a value at: %s", source)
	}
	value, err = s.scalar(scalar)
	return value, strings.TrimSpace(source[len(scalar):]), err
}

func (s *scenario) listItems(source string) (template, string, error) {
	var items []template
	for !strings.HasPrefix(source, "]") {
		item, rest, err := s.leadingLiteral(source)
		if err != nil {
			return nil, "", err
		}
		next, separated := strings.CutPrefix(rest, ",")
		if !separated && !strings.HasPrefix(rest, "]") {
			return nil, "", fmt.Errorf("expected , or ] at: %s", rest)
		}
		items, source = append(items, item), strings.TrimSpace(next)
	}
	return list(items...), strings.TrimSpace(source[1:]), nil
}

func list(items ...template) template {
	return func(b *binding) (any, error) { return evaluate(items, b) }
}

func evaluate(templates []template, b *binding) ([]any, error) {
	values := make([]any, len(templates))
	for i, t := range templates {
		var err error
		if values[i], err = t(b); err != nil {
			return nil, err
		}
	}
	return values, nil
}

func (s *scenario) scalar(source string) (template, error) {
	switch source[0] {
	case '"':
		return s.text(source[1 : len(source)-1])
	case '$':
		return s.placeholder(source)
	case 'n':
		return constant(nil), nil
	case 't', 'f':
		return constant(source == "true"), nil
	}
	if digits, isHex := strings.CutPrefix(source, "0x"); isHex {
		n, err := strconv.ParseInt(digits, 16, 0)
		return constant(int(n)), err
	}
	n, err := strconv.Atoi(source)
	return constant(n), err
}

// text compiles the inside of a string or a table cell, with its escapes and placeholders.
func (s *scenario) text(source string) (template, error) {
	var pieces []template
	end := 0
	for _, span := range textPiece.FindAllStringIndex(source, -1) {
		piece, err := s.notationPiece(source[span[0]:span[1]])
		if err != nil {
			return nil, err
		}
		pieces, end = append(pieces, constant(source[end:span[0]]), piece), span[1]
	}
	if end == 0 {
		return constant(source), nil
	}
	pieces = append(pieces, constant(source[end:]))
	return func(b *binding) (any, error) {
		values, err := evaluate(pieces, b)
		if err != nil {
			return nil, err
		}
		return concatenate(values)
	}, nil
}

var errBackslash = errors.New(`a backslash may only begin \u{...}; write a backslash itself as \u{5C}`)

func (s *scenario) notationPiece(source string) (template, error) {
	switch {
	case source == `\`:
		return nil, errBackslash
	case source == "${":
		return nil, errors.New(`"${" is not closed; write these two characters as $\u{7B}`)
	case source[0] == '$':
		return s.placeholder(source)
	}
	character, err := notation.Decode(source)
	return constant(character), err
}

func concatenate(values []any) (string, error) {
	var text strings.Builder
	for _, value := range values {
		switch v := value.(type) {
		case string:
			text.WriteString(v)
		case int:
			text.WriteString(strconv.Itoa(v))
		default:
			return "", fmt.Errorf("%s cannot be part of a string", conformance.AppendJSON(nil, v))
		}
	}
	if conformance.HasLoneSurrogate(text.String()) {
		return conformance.FromCodePoints(conformance.CodePoints(text.String())...), nil
	}
	return text.String(), nil
}

// Literal writes a field's value as a feature would, escaping all that Gherkin could alter.
func Literal(value any) string {
	switch v := value.(type) {
	case string:
		var quoted strings.Builder
		for _, point := range conformance.CodePoints(v) {
			if strings.ContainsRune(`\"|<{`, point) || !visible(point) || unicode.IsMark(point) {
				fmt.Fprintf(&quoted, `\u{%X}`, point)
			} else {
				quoted.WriteRune(point)
			}
		}
		return `"` + quoted.String() + `"`
	case []any:
		items := make([]string, len(v))
		for i, item := range v {
			items[i] = Literal(item)
		}
		return "[" + strings.Join(items, ", ") + "]"
	}
	return string(conformance.AppendJSON(nil, value))
}

func visible(point rune) bool { return unicode.IsPrint(point) && point != unicode.ReplacementChar }
