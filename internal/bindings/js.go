package bindings

import (
	"errors"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/reference/ecma"
)

var jsOps = map[string]conformance.Func{
	"js.escape":             infallibleText(ecma.Escape),
	"js.unescape":           infallibleText(ecma.Unescape),
	"js.encodeURI":          fallibleText(ecma.EncodeURI),
	"js.decodeURI":          fallibleText(ecma.DecodeURI),
	"js.encodeURIComponent": fallibleText(ecma.EncodeURIComponent),
	"js.decodeURIComponent": fallibleText(ecma.DecodeURIComponent),
	"js.toWellFormed":       infallibleText(ecma.ToWellFormed),
	"js.charCodeAt":         atIndex("codeUnit", ecma.CharCodeAt),
	"js.codePointAt":        atIndex("codePoint", ecma.CodePointAt),
	"js.length":             measure,
	"js.encodingForms":      encodingForms,
	"js.isWellFormed": func(in conformance.Fields) (conformance.Fields, error) {
		return conformance.Fields{"wellFormed": ecma.IsWellFormed(in.String("text"))}, nil
	},
}

func fallibleText(convert func(string) (string, error)) conformance.Func {
	return func(in conformance.Fields) (conformance.Fields, error) {
		text, err := convert(in.String("text"))
		return conformance.Fields{"text": text}, err
	}
}

func infallibleText(convert func(string) string) conformance.Func {
	return fallibleText(func(text string) (string, error) { return convert(text), nil })
}

func atIndex[T any](output string, read func(string, int) (T, bool)) conformance.Func {
	return func(in conformance.Fields) (conformance.Fields, error) {
		if value, ok := read(in.String("text"), in.Int("index")); ok {
			return conformance.Fields{output: value}, nil
		}
		return conformance.Fields{output: nil}, nil
	}
}

func measure(in conformance.Fields) (conformance.Fields, error) {
	text := in.String("text")
	return conformance.Fields{
		"length": ecma.Length(text), "codePoints": ecma.CodePointCount(text),
		"utf8Bytes": ecma.UTF8Length(text), "graphemes": ecma.GraphemeCount(text),
	}, nil
}

func encodingForms(in conformance.Fields) (conformance.Fields, error) {
	number := in.Int("codePoint")
	point := rune(number)
	plane, ok := ecma.Plane(point)
	if !ok || int(point) != number {
		return nil, errors.New("not a code point")
	}
	forms := ecma.FormsOf(point)
	return conformance.Fields{
		"plane": plane, "ucs2": unitsOrNull(forms.UCS2), "utf8": unitsOrNull(forms.UTF8),
		"utf16": unitsOrNull(forms.UTF16), "utf32": unitsOrNull(forms.UTF32),
	}, nil
}

func unitsOrNull[Unit any](units []Unit) any {
	if units == nil {
		return nil
	}
	return units
}
