package generate

import (
	"strings"

	"github.com/urlspec/urlspec/conformance"
)

// A recipe makes the inputs of one operation. Its weight is its share of all inputs.
type recipe struct {
	weight int
	make   maker
}

type maker func(*source) conformance.Fields

var recipes = map[string]recipe{
	"url.parse": {24, either(parseInput, parseInput, parseInput, parseInput, parseInput, parseInput, parseInput,
		texts("url", "legacyURL", "encoding", "encoding"))},
	"url.set":        {16, with(texts("url", "base"), "changes", rows(change))},
	"url.validate":   {8, parseInput},
	"url.equals":     {1, either(alike("url", "url"), with(alike("url", "url"), "excludeFragments", oneOf(true)))},
	"host.toUnicode": {2, texts("host", "host")},
	"percent.encode": {1, with(texts("text", "text"), "set",
		oneOf("c0-control", "fragment", "query", "special-query", "path", "userinfo", "component", "form"))},
	"percent.decode":   {1, texts("text", "escaped")},
	"form.parse":       {2, texts("text", "form")},
	"form.serialize":   {1, with(texts(), "pairs", rows(func(s *source) []any { return []any{s.text("name"), s.text("text")} }))},
	"params.construct": {1, texts("text", "form")},
	"params.edit":      {3, with(texts("url", "queryURL"), "calls", rows(call))},
	"params.follow":    {1, with(texts("url", "queryURL"), "changes", rows(queryChange))},

	"uri.parse": {12, texts("uri", "reference")},
	"uri.validate": {4, with(either(texts("text", "reference"), texts("text", "iri")), "rule",
		oneOf("URI", "URI-reference", "absolute-URI", "IRI", "IRI-reference"))},
	"uri.structure":  {2, texts("uri", "reference")},
	"uri.compose":    {1, components},
	"uri.resolve":    {8, texts("uri", "uriRelative", "base", "uriBase")},
	"uri.normalize":  {4, texts("uri", "uri")},
	"uri.equivalent": {1, alike("uri", "uri")},
	"uri.classify":   {1, texts("character", "character")},
	"uri.encode":     {1, texts("text", "text")},
	"uri.decode":     {1, texts("text", "escaped")},
	"iri.toURI":      {1, texts("iri", "iri")},
	"iri.fromURI":    {1, texts("uri", "encodedIRI")},
	"legacy.parse":   {2, texts("uri", "reference")},
	"legacy.split":   {1, texts("uri", "reference")},

	"scheme.port":       {2, texts("uri", "anyScheme")},
	"scheme.normalize":  {2, texts("uri", "anyScheme")},
	"scheme.equivalent": {1, alike("uri", "anyScheme")},
	"http.parse":        {2, texts("uri", "http")},
	"http.origin":       {1, texts("uri", "http")},
	"ws.parse":          {1, texts("uri", "ws")},
	"ftp.parse":         {2, texts("uri", "ftp")},
	"ftp.login":         {1, texts("uri", "ftp")},
	"rtsp.parse":        {1, texts("uri", "rtsp")},
	"mailto.parse":      {2, texts("uri", "mailto")},
	"urn.parse":         {2, texts("uri", "urn")},
	"urn.equivalent":    {1, alike("uri", "urn")},
	"file.parse":        {1, texts("uri", "file")},

	"js.escape":             {1, texts("text", "text")},
	"js.unescape":           {1, texts("text", "escaped")},
	"js.encodeURI":          {1, texts("text", "text")},
	"js.decodeURI":          {1, texts("text", "escaped")},
	"js.encodeURIComponent": {1, texts("text", "text")},
	"js.decodeURIComponent": {1, texts("text", "escaped")},
	"js.length":             {1, texts("text", "string")},
	"js.charCodeAt":         {1, with(texts("text", "string"), "index", index)},
	"js.codePointAt":        {1, with(texts("text", "string"), "index", index)},
	"js.isWellFormed":       {1, texts("text", "string")},
	"js.toWellFormed":       {1, texts("text", "string")},
	"js.encodingForms":      {1, with(texts(), "codePoint", codePointNumber)},
}

var parseInput = either(texts("url", "url"), texts("url", "url"), texts("url", "relative", "base", "base"))

// texts takes the name of each field and then the rule that gives its value.
func texts(namesAndRules ...string) maker {
	return func(s *source) conformance.Fields {
		input := conformance.Fields{}
		for i := 0; i < len(namesAndRules); i += 2 {
			input[namesAndRules[i]] = s.text(namesAndRules[i+1])
		}
		return input
	}
}

func either(makers ...maker) maker {
	return func(s *source) conformance.Fields { return pick(s.Rand, makers)(s) }
}

func with(others maker, name string, value func(*source) any) maker {
	return func(s *source) conformance.Fields {
		input := others(s)
		input[name] = value(s)
		return input
	}
}

func oneOf(values ...any) func(*source) any {
	return func(s *source) any { return pick(s.Rand, values) }
}

// alike makes two texts for a comparison, which would never be equal if they were independent.
func alike(name, rule string) maker {
	return func(s *source) conformance.Fields {
		text := s.text(rule)
		return conformance.Fields{name: text, "other": s.mutate(text)}
	}
}

func rows(row func(*source) []any) func(*source) any {
	return func(s *source) any {
		list := make([]any, pick(s.Rand, []int{1, 1, 1, 2, 2, 3, 5}))
		for i := range list {
			list[i] = row(s)
		}
		return list
	}
}

func change(s *source) []any { return changeOf(s, conformance.Setters) }

func queryChange(s *source) []any {
	return changeOf(s, []string{"search", "search", "search", "href", "hash", "pathname"})
}

func changeOf(s *source, setters []string) []any {
	setter := pick(s.Rand, setters)
	return []any{setter, s.text("set_" + setter)}
}

var methodsByArguments = [][]string{
	{"sort", "toString"}, {"delete", "get", "getAll", "has"}, {"append", "delete", "has", "set"},
}

func call(s *source) []any {
	arguments := s.IntN(len(methodsByArguments))
	row := []any{pick(s.Rand, methodsByArguments[arguments])}
	for range arguments {
		row = append(row, s.text("name"))
	}
	return row
}

func components(s *source) conformance.Fields {
	input := texts("scheme", "uriScheme", "userinfo", "uriText", "host", "uriHost", "port", "portText",
		"path", "uriStep", "query", "uriText", "fragment", "uriText")(s)
	for _, name := range []string{"scheme", "userinfo", "host", "port", "query", "fragment"} {
		if s.oneIn(2) {
			input[name] = nil
		}
	}
	if s.oneIn(3) {
		input["path"] = strings.TrimPrefix(input.String("path"), "/")
	}
	return input
}

func index(s *source) any { return s.IntN(8) - 1 }

func codePointNumber(s *source) any {
	if s.oneIn(2) {
		return s.IntN(0x110000)
	}
	return pick(s.Rand, []int{0, 0x80, 0x800, 0xD800, 0xDC00, 0xE000, 0x10000, 0x20000, 0x100000, 0x110000}) - 2 + s.IntN(4)
}
