package conformance

import "reflect"

// Fields is the input or output of an operation. A value is nil, a bool, an int, a string, or
// a []any of values. A string holds a lone surrogate in its three-byte WTF-8 form.
type Fields map[string]any

// Has reports whether the field is present.
func (f Fields) Has(name string) bool {
	_, present := f[name]
	return present
}

// String returns a string field, or "" if it is absent.
func (f Fields) String(name string) string {
	s, _ := f[name].(string)
	return s
}

// Int returns an integer field, or 0 if it is absent.
func (f Fields) Int(name string) int {
	n, _ := f[name].(int)
	return n
}

// Bool returns a boolean field, or false if it is absent.
func (f Fields) Bool(name string) bool {
	b, _ := f[name].(bool)
	return b
}

// Rows returns a field that is a list of lists of strings, such as pairs, changes or calls.
func (f Fields) Rows(name string) [][]string {
	list, _ := f[name].([]any)
	rows := make([][]string, len(list))
	for i, row := range list {
		cells, _ := row.([]any)
		rows[i] = make([]string, len(cells))
		for j, cell := range cells {
			rows[i][j], _ = cell.(string)
		}
	}
	return rows
}

// valueOf converts an ordinary Go value, such as a []string or a *uint16, to a field's value.
// A struct becomes the list of its fields, so that a name-value struct is a pair.
func valueOf(v any) any {
	switch v.(type) {
	case nil, string, int, bool:
		return v
	}
	return reflectedValue(reflect.ValueOf(v))
}

func reflectedValue(v reflect.Value) any {
	switch kind := v.Kind(); {
	case kind == reflect.Pointer || kind == reflect.Interface:
		if v.IsNil() {
			return nil
		}
		return reflectedValue(v.Elem())
	case kind == reflect.Slice || kind == reflect.Array:
		return reflectedList(v.Len(), v.Index)
	case kind == reflect.Struct:
		return reflectedList(v.NumField(), v.Field)
	case kind == reflect.String:
		return v.String()
	case kind == reflect.Bool:
		return v.Bool()
	case v.CanInt():
		return int(v.Int())
	case v.CanUint():
		return int(v.Uint())
	}
	panic("conformance: a field cannot hold a " + v.Type().String())
}

func reflectedList(length int, item func(int) reflect.Value) []any {
	list := make([]any, length)
	for i := range list {
		list[i] = reflectedValue(item(i))
	}
	return list
}
