package steps

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/urlspec/urlspec/conformance"
)

// maxRepeatedBytes bounds repeat(), far above any case that a person would want to read.
const maxRepeatedBytes = 1 << 20

// placeholder compiles "${...}". The inside is a small subset of Go's expression syntax.
func (s *scenario) placeholder(source string) (template, error) {
	node, err := parser.ParseExpr(source[len("${") : len(source)-1])
	if err != nil {
		return nil, fmt.Errorf("%s is not an expression: %w", source, err)
	}
	return s.expression(node)
}

func (s *scenario) expression(node ast.Expr) (template, error) {
	switch n := node.(type) {
	case *ast.Ident:
		return s.variable(n.Name)
	case *ast.ParenExpr:
		return s.expression(n.X)
	case *ast.BasicLit:
		if n.Kind == token.STRING {
			return constant(n.Value[1 : len(n.Value)-1]), nil
		}
		value, err := strconv.ParseInt(n.Value, 0, 0)
		return constant(int(value)), err
	case *ast.BinaryExpr:
		return s.call(n.Op.String(), n.X, n.Y)
	case *ast.CallExpr:
		if name, ok := n.Fun.(*ast.Ident); ok {
			return s.call(name.Name, n.Args...)
		}
	}
	return nil, errors.New("a placeholder holds only variables, integers, `strings`, arithmetic and calls")
}

func (s *scenario) call(name string, nodes ...ast.Expr) (template, error) {
	function, known := functions[name]
	if !known {
		return nil, fmt.Errorf("a placeholder cannot use %q", name)
	}
	arguments := make([]template, len(nodes))
	for i, node := range nodes {
		var err error
		if arguments[i], err = s.expression(node); err != nil {
			return nil, err
		}
	}
	return func(b *binding) (any, error) {
		values, err := evaluate(arguments, b)
		if err != nil {
			return nil, err
		}
		if result, ok := function(values); ok {
			return result, nil
		}
		return nil, fmt.Errorf("%q cannot take %s", name, Literal(values))
	}, nil
}

// A function returns false for arguments that it cannot take.
type function func(arguments []any) (any, bool)

var functions = map[string]function{
	"+": binary(func(a, b int) (any, bool) { return a + b, true }),
	"-": binary(func(a, b int) (any, bool) { return a - b, true }),
	"*": binary(func(a, b int) (any, bool) { return a * b, true }),
	"/": binary(func(a, b int) (any, bool) { return a / max(b, 1), b > 0 }),
	"%": binary(func(a, b int) (any, bool) { return a % max(b, 1), b > 0 }),

	"min":   binary(func(a, b int) (any, bool) { return min(a, b), true }),
	"hex":   binary(func(n, digits int) (any, bool) { return fmt.Sprintf("%0*X", digits, n), n >= 0 }),
	"octal": unary(func(n int) (any, bool) { return strconv.FormatInt(int64(n), 8), n >= 0 }),
	"char": unary(func(n int) (any, bool) {
		return conformance.FromCodePoints(rune(n)), 0 <= n && n <= unicode.MaxRune
	}),
	"codePoint": unary(func(text string) (any, bool) {
		if points := conformance.CodePoints(text); len(points) == 1 {
			return int(points[0]), true
		}
		return nil, false
	}),
	"lower":   unary(func(text string) (any, bool) { return shiftLetters(text, 'A', 'a'), true }),
	"upper":   unary(func(text string) (any, bool) { return shiftLetters(text, 'a', 'A'), true }),
	"percent": unary(func(text string) (any, bool) { return percent(text), !conformance.HasLoneSurrogate(text) }),
	"repeat": binary(func(text string, count int) (any, bool) {
		if count < 0 || count > maxRepeatedBytes/max(len(text), 1) {
			return nil, false
		}
		return strings.Repeat(text, count), true
	}),
}

func unary[A any](f func(A) (any, bool)) function {
	return func(arguments []any) (any, bool) {
		return binary(func(a A, _ bool) (any, bool) { return f(a) })(append(slices.Clip(arguments), true))
	}
}

func binary[A, B any](f func(A, B) (any, bool)) function {
	return func(arguments []any) (any, bool) {
		if len(arguments) != 2 {
			return nil, false
		}
		a, aFits := as[A](arguments[0])
		b, bFits := as[B](arguments[1])
		if !aFits || !bFits {
			return nil, false
		}
		return f(a, b)
	}
}

// as lets a table cell, which is always text, stand for the integer that it spells.
func as[T any](value any) (T, bool) {
	if text, isText := value.(string); isText {
		if n, err := strconv.Atoi(text); err == nil {
			if typed, ok := any(n).(T); ok {
				return typed, true
			}
		}
	}
	typed, ok := value.(T)
	return typed, ok
}

// shiftLetters changes the case of ASCII letters only, so no Unicode version is involved.
func shiftLetters(text string, from, to byte) string {
	shifted := []byte(text)
	for i, b := range shifted {
		if b-from < 26 {
			shifted[i] = b - from + to
		}
	}
	return string(shifted)
}

func percent(text string) string {
	var encoded strings.Builder
	for _, b := range []byte(text) {
		fmt.Fprintf(&encoded, "%%%02X", b)
	}
	return encoded.String()
}
