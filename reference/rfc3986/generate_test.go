package rfc3986_test

import (
	"strings"

	"pgregory.net/rapid"
)

func joined(separator string, maxCount int, pieces ...string) *rapid.Generator[string] {
	return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, maxCount), func(drawn []string) string {
		return strings.Join(drawn, separator)
	})
}

func inOrder(parts ...*rapid.Generator[string]) *rapid.Generator[string] {
	return rapid.Custom(func(t *rapid.T) string {
		var text strings.Builder
		for _, part := range parts {
			text.WriteString(part.Draw(t, "part"))
		}
		return text.String()
	})
}

func oneOf(choices ...string) *rapid.Generator[string] { return rapid.SampledFrom(choices) }

func maybe(parts ...*rapid.Generator[string]) *rapid.Generator[string] {
	return rapid.OneOf(oneOf(""), inOrder(parts...))
}

var (
	data = joined("", 3, "a", "Z", "0", ".", "~", "&", "%41", "%2e", "%2F", "%c3%a9", "%EE%80%80", "%25")

	pieces    = joined(":", 8, "0", "1", "aB", "c0d", "FFFF")
	ipLiteral = inOrder(oneOf("["), rapid.OneOf(
		inOrder(pieces, oneOf("::", "::", ":"), pieces, oneOf("", "", "", ":1.2.3.4", ":255.249.100.10", ":1.2.3.256", ":01.2.3.4")),
		inOrder(oneOf("v", "V"), oneOf("1", "aF", ""), oneOf(".", ".:"), data),
	), oneOf("]"))

	authority = inOrder(oneOf("//"), maybe(data, oneOf("@", ":p@")), rapid.OneOf(data, ipLiteral), oneOf("", ":", ":80"))
	path      = joined("/", 6, "", ".", "..", "a", "B", "c:d", "...", ".e", "%2E", "%2e%2E", "%7e", "é")

	// references are mostly valid IRI references.
	references = inOrder(oneOf("", "s:", "Ab+1:"), maybe(authority, oneOf("", "/", "/")), path,
		maybe(oneOf("?", "?/../", "?\uE000"), data), maybe(oneOf("#", "#?"), data))

	// nearReferences have one stretch of a reference replaced.
	nearReferences = rapid.Custom(func(t *rapid.T) string {
		text := []rune(references.Draw(t, "reference"))
		start := rapid.IntRange(0, len(text)).Draw(t, "start")
		end := min(start+rapid.IntRange(0, 1).Draw(t, "cut"), len(text))
		insert := rapid.OneOf(oneOf("", ":", "/", "@", "%", "[", "]", "#", "?", ".", "0"),
			rapid.StringOfN(rapid.Int32Range(0, 0xA0), 1, 1, -1), rapid.StringN(1, 1, -1))
		return string(text[:start]) + insert.Draw(t, "insert") + string(text[end:])
	})
)
