package export

import (
	"maps"
	"slices"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/vectors"
)

type schema = map[string]any

const dialect = "https://json-schema.org/draft/2020-12/schema"

var (
	stringSchema = schema{"type": "string"}
	countSchema  = schema{"type": "integer", "minimum": 1}
	formatSchema = schema{"const": vectors.Format}
)

// object allows only the given properties, and requires all that are not named as optional.
func object(properties schema, optional ...string) schema {
	required := slices.DeleteFunc(slices.Sorted(maps.Keys(properties)), func(name string) bool {
		return slices.Contains(optional, name)
	})
	return schema{"type": "object", "properties": properties, "required": required, "additionalProperties": false}
}

func array(items schema) schema { return schema{"type": "array", "items": items} }

func ref(name string) schema { return schema{"$ref": "#/$defs/" + name} }

func document(title string, root schema) schema {
	root["$schema"], root["title"] = dialect, title
	return root
}

func manifestSchema() schema {
	return document("urlspec manifest", object(schema{
		"format":  formatSchema,
		"release": stringSchema,
		"pinned": object(schema{
			"urlStandardDate": stringSchema, "urlStandardCommit": stringSchema, "unicode": stringSchema,
		}),
		"cases": countSchema,
		"files": array(object(schema{
			"path": stringSchema, "standard": stringSchema, "cases": countSchema, "utf16": schema{"type": "boolean"},
		})),
	}))
}

func vectorsSchema() schema {
	codeUnit := schema{"type": "integer", "minimum": 0, "maximum": 0xFFFF}
	definitions := schema{"text": schema{"anyOf": []any{stringSchema, object(schema{"utf16": array(codeUnit)})}}}
	var names []string
	var byOperation []any
	for _, op := range conformance.Operations() {
		names = append(names, op.Name)
		definitions[op.Name+".expect"] = expectSchema(op)
		byOperation = append(byOperation, caseSchema(op))
	}
	anyObject := schema{"type": "object"}
	vector := object(schema{
		"id":         schema{"type": "string", "pattern": "^[A-Za-z0-9.]+/[0-9a-f]{12}$"},
		"op":         schema{"enum": names},
		"input":      anyObject,
		"expect":     anyObject,
		"alsoAccept": array(anyObject),
		"outdated":   array(object(schema{"before": stringSchema, "expect": anyObject})),
		"rule":       stringSchema,
		"scenario":   stringSchema,
		"why":        stringSchema,
		"cites":      array(stringSchema),
		"tags":       array(stringSchema),
	}, "alsoAccept", "outdated", "rule", "why")
	vector["allOf"] = byOperation
	root := object(schema{"format": formatSchema, "feature": stringSchema, "cases": array(vector)}, "format", "feature")
	root["$defs"] = definitions
	return document("urlspec vector file", root)
}

func caseSchema(op conformance.Operation) schema {
	var optional []string
	for _, field := range op.Input {
		if field.Optional {
			optional = append(optional, field.Name)
		}
	}
	expect := ref(op.Name + ".expect")
	return schema{
		"if": schema{"properties": schema{"op": schema{"const": op.Name}}},
		"then": schema{"properties": schema{
			"input":      object(properties(op.Input), optional...),
			"expect":     expect,
			"alsoAccept": array(expect),
			"outdated":   array(schema{"properties": schema{"expect": expect}}),
		}},
	}
}

func expectSchema(op conformance.Operation) schema {
	output := object(properties(op.Output), op.OutputNames()...)
	output["minProperties"] = 1
	answered := object(schema{"output": output})
	if op.Rejects == "" {
		return answered
	}
	return schema{"oneOf": []any{answered, object(schema{"rejected": schema{"const": true}})}}
}

func properties(fields []conformance.Field) schema {
	byName := schema{}
	for _, field := range fields {
		byName[field.Name] = field.Type.Schema
	}
	return byName
}
