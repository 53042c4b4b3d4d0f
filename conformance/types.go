package conformance

import (
	"slices"
	"strings"
)

// A Type is the set of values that a field may hold.
type Type struct {
	// Name describes the type in docs and messages.
	Name string
	// Schema is its JSON Schema, which may refer to "#/$defs/text".
	Schema map[string]any
	// Accepts reports whether a value is of the type.
	Accepts func(value any) bool
}

var (
	text    = Type{"string", map[string]any{"$ref": "#/$defs/text"}, is[string]}
	boolean = Type{"boolean", map[string]any{"type": "boolean"}, is[bool]}
	integer = Type{"integer", map[string]any{"type": "integer"}, is[int]}
	null    = Type{"null", map[string]any{"type": "null"}, func(value any) bool { return value == nil }}
	pairs   = listOf(tuple(text, text))
)

func is[T any](value any) bool {
	_, ok := value.(T)
	return ok
}

func nullable(t Type) Type { return anyOf(t, null) }

func oneOf(words ...string) Type {
	return Type{
		Name:   `"` + strings.Join(words, `" or "`) + `"`,
		Schema: map[string]any{"enum": words},
		Accepts: func(value any) bool {
			word, ok := value.(string)
			return ok && slices.Contains(words, word)
		},
	}
}

func listOf(item Type) Type {
	return Type{
		Name:   "list of (" + item.Name + ")",
		Schema: map[string]any{"type": "array", "items": item.Schema},
		Accepts: func(value any) bool {
			list, ok := value.([]any)
			return ok && !slices.ContainsFunc(list, func(v any) bool { return !item.Accepts(v) })
		},
	}
}

func tuple(items ...Type) Type {
	names, schemas := describe(items)
	return Type{
		Name:   "[" + strings.Join(names, ", ") + "]",
		Schema: map[string]any{"type": "array", "prefixItems": schemas, "minItems": len(items), "items": false},
		Accepts: func(value any) bool {
			list, ok := value.([]any)
			return ok && slices.EqualFunc(items, list, func(t Type, v any) bool { return t.Accepts(v) })
		},
	}
}

func anyOf(choices ...Type) Type {
	names, schemas := describe(choices)
	return Type{
		Name:   strings.Join(names, " or "),
		Schema: map[string]any{"anyOf": schemas},
		Accepts: func(value any) bool {
			return slices.ContainsFunc(choices, func(t Type) bool { return t.Accepts(value) })
		},
	}
}

func describe(types []Type) (names []string, schemas []any) {
	for _, t := range types {
		names, schemas = append(names, t.Name), append(schemas, t.Schema)
	}
	return names, schemas
}
