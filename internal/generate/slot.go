package generate

import (
	"maps"
	"slices"

	"github.com/urlspec/urlspec/conformance"
)

// A Slot is a place in an input that can hold any text: a field, or a cell in a list of rows.
type Slot struct {
	Field string
	// Row is -1 for a field that is itself the text.
	Row, Column int
}

// Slots lists the slots of a request in the order of its operation's inputs.
func Slots(request conformance.Request) []Slot {
	op, err := conformance.Lookup(request.Op)
	if err != nil {
		return nil
	}
	var slots []Slot
	for _, field := range op.Input {
		switch value := request.Input[field.Name].(type) {
		case string:
			// A type that refuses the empty string is a choice of words, as the label of an encoding is.
			if field.Type.Accepts("") && field.Name != "encoding" {
				slots = append(slots, Slot{field.Name, -1, 0})
			}
		case []any:
			for row := range value {
				for column := range value[row].([]any) {
					// A change or call starts with the name of its setter or method.
					if column > 0 || field.Name == "pairs" {
						slots = append(slots, Slot{field.Name, row, column})
					}
				}
			}
		}
	}
	return slots
}

// Text returns what the slot holds.
func (s Slot) Text(request conformance.Request) string {
	if s.Row < 0 {
		return request.Input.String(s.Field)
	}
	return request.Input[s.Field].([]any)[s.Row].([]any)[s.Column].(string)
}

// With returns a copy of the request that has other text in the slot.
func (s Slot) With(request conformance.Request, text string) conformance.Request {
	request.Input = maps.Clone(request.Input)
	if s.Row < 0 {
		request.Input[s.Field] = joined(text)
		return request
	}
	list := slices.Clone(request.Input[s.Field].([]any))
	row := slices.Clone(list[s.Row].([]any))
	row[s.Column], list[s.Row], request.Input[s.Field] = joined(text), row, list
	return request
}
