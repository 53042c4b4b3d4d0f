package conformance

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A Standard groups the operations that are scored together.
type Standard struct {
	// Name is the folder of its features and vectors.
	Name string
	// Title names it in reports.
	Title      string
	Operations []Operation
}

// An Operation is one question that a case can put to an implementation.
type Operation struct {
	Name string
	// Standard is the Name of the standard that lists the operation.
	Standard string
	// Doc says what it does and records every choice that the standard leaves open. Markdown.
	Doc    string
	Input  []Field
	Output []Field
	// Rejects says when the answer is a rejection, and is empty if it never is.
	Rejects string
}

// A Field is one named input or output of an operation.
type Field struct {
	Name string
	Type Type
	// Optional marks an input that may be left out.
	Optional bool
}

// Standards lists every standard with its operations. Schemas, docs, request checking and
// handshakes all come from it.
var Standards = []Standard{
	standard("url", "URL Standard", urlOperations),
	standard("uri", "RFC 3986 and relatives", uriOperations),
	standard("scheme", "Scheme RFCs", schemeOperations),
	standard("js", "ECMAScript strings", jsOperations),
}

func standard(name, title string, operations []Operation) Standard {
	for i := range operations {
		operations[i].Standard = name
	}
	return Standard{name, title, operations}
}

// Operations returns the operations of all standards.
func Operations() []Operation {
	var all []Operation
	for _, s := range Standards {
		all = append(all, s.Operations...)
	}
	return all
}

var operationsByName = func() map[string]*Operation {
	byName := map[string]*Operation{}
	for _, op := range Operations() {
		byName[op.Name] = &op
	}
	return byName
}()

// Lookup finds an operation by name.
func Lookup(name string) (*Operation, error) {
	if op, ok := operationsByName[name]; ok {
		return op, nil
	}
	return nil, fmt.Errorf("unknown operation %q", name)
}

// OutputNames returns the names of the output fields, in the table's order.
func (op *Operation) OutputNames() []string { return fieldNames(op.Output) }

// CheckInput returns an error that names the first missing, unknown or mistyped input.
func (op *Operation) CheckInput(input Fields) error {
	for _, field := range op.Input {
		if !field.Optional && !input.Has(field.Name) {
			return fmt.Errorf("%s needs the input %q", op.Name, field.Name)
		}
	}
	return op.check("input", op.Input, input)
}

// CheckOutput returns an error that names the first unknown or mistyped output.
func (op *Operation) CheckOutput(output Fields) error { return op.check("output", op.Output, output) }

func (op *Operation) check(side string, declared []Field, values Fields) error {
	known := 0
	for _, field := range declared {
		value, present := values[field.Name]
		if !present {
			continue
		}
		if !field.Type.Accepts(value) {
			return fmt.Errorf("the %s %q of %s must be %s, not %s",
				side, field.Name, op.Name, field.Type.Name, AppendJSON(nil, value))
		}
		known++
	}
	if known == len(values) {
		return nil
	}
	names := fieldNames(declared)
	unknown := slices.DeleteFunc(slices.Sorted(maps.Keys(values)), func(name string) bool {
		return slices.Contains(names, name)
	})
	return fmt.Errorf("%s has no %s %q; it has %s", op.Name, side, unknown[0], strings.Join(names, ", "))
}

func fieldNames(declared []Field) []string {
	names := make([]string, len(declared))
	for i, field := range declared {
		names[i] = field.Name
	}
	return names
}

// fields declares several fields of one type.
func fields(t Type, names ...string) []Field {
	declared := make([]Field, len(names))
	for i, name := range names {
		declared[i] = Field{Name: name, Type: t}
	}
	return declared
}

func required(name string, t Type) Field { return Field{Name: name, Type: t} }

func optional(name string, t Type) Field { return Field{Name: name, Type: t, Optional: true} }
