package conformance

import (
	"errors"
	"fmt"
	"math"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// UnmarshalJSON reads what [AppendJSON] writes. Unlike encoding/json it refuses a lone
// surrogate written as an escape, where a silent U+FFFD would change the case.
func (f *Fields) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, f) }

// UnmarshalJSONFrom is the streaming form of UnmarshalJSON. It reads tokens, because decoding
// a map by reflection costs more than all else in judging a case.
func (f *Fields) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	if dec.PeekKind() != '{' {
		// The library reads null, and words the error for anything else.
		return json.UnmarshalDecode(dec, (*map[string]any)(f))
	}
	if _, err := dec.ReadToken(); err != nil {
		return err
	}
	// Collecting first lets the map be made at its final size.
	names, values := make([]string, 0, 16), make([]any, 0, 16)
	for {
		token, err := dec.ReadToken()
		if err != nil {
			return err
		}
		if token.Kind() == '}' {
			break
		}
		name := token.String()
		value, err := readValue(dec, name)
		if err != nil {
			return err
		}
		names, values = append(names, name), append(values, value)
	}
	*f = make(Fields, len(names))
	for i, name := range names {
		(*f)[name] = values[i]
	}
	return nil
}

func readValue(dec *jsontext.Decoder, field string) (any, error) {
	if dec.PeekKind() == '"' {
		token, err := dec.ReadToken()
		return token.String(), err
	}
	var decoded any
	if err := json.UnmarshalDecode(dec, &decoded); err != nil {
		return nil, err
	}
	value, err := valueFromJSON(decoded, 0)
	if err != nil {
		return nil, fmt.Errorf("field %q: %w", field, err)
	}
	return value, nil
}

// maxNesting is well above what any operation needs. An indented report grows with its square.
const maxNesting = 8

// valueFromJSON converts what the library decoded, within so many lists, to a field's value.
func valueFromJSON(decoded any, nesting int) (any, error) {
	switch v := decoded.(type) {
	case float64:
		if v != math.Trunc(v) || math.Abs(v) > 1<<53 {
			return nil, fmt.Errorf("%v is not an integer of at most 53 bits", v)
		}
		return int(v), nil
	case []any:
		if nesting == maxNesting {
			return nil, fmt.Errorf("lists are nested more than %d deep", maxNesting)
		}
		for i, item := range v {
			var err error
			if v[i], err = valueFromJSON(item, nesting+1); err != nil {
				return nil, err
			}
		}
	case map[string]any:
		return stringFromUnits(v)
	}
	return decoded, nil
}

var errNotUTF16 = errors.New(`an object must be {"utf16": [code units from 0 to 65535]}`)

func stringFromUnits(object map[string]any) (any, error) {
	list, ok := object["utf16"].([]any)
	if !ok || len(object) != 1 {
		return nil, errNotUTF16
	}
	units := make([]rune, len(list))
	for i, item := range list {
		unit, ok := item.(float64)
		if !ok || unit != float64(uint16(unit)) {
			return nil, errNotUTF16
		}
		units[i] = rune(unit)
	}
	return FromCodePoints(units...), nil
}
