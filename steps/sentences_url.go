package steps

import "github.com/urlspec/urlspec/conformance"

var urlSentences = []sentence{
	ask("url.parse", "the URL {url} is parsed"),
	ask("url.parse", "the URL {url} is parsed against {base}"),
	ask("url.parse", "the URL {url} is parsed in the encoding {encoding}"),
	ask("url.parse", "the URL {url} is parsed against {base} in the encoding {encoding}"),
	ask("url.validate", "the URL {url} is validated"),
	ask("url.validate", "the URL {url} is validated against {base}"),
	ask("url.equals", "the URL {url} is compared with {other}"),
	askWith("url.equals", "the URL {url} is compared with {other}, excluding fragments",
		conformance.Fields{"excludeFragments": true}),
	ask("host.toUnicode", "the host {host} is converted to Unicode"),
	ask("percent.encode", "{text} is percent-encoded with the {set} set"),
	ask("percent.decode", "{text} is percent-decoded"),
	ask("form.parse", "the form data {text} is parsed"),
	ask("form.serialize", "the pairs {pairs} are serialized as form data"),
	ask("params.construct", "URLSearchParams are constructed from {text}"),

	askWith("url.set", "the URL {url}", conformance.Fields{"changes": []any{}}),
	askWith("params.follow", "the URL {url}, whose searchParams are watched", conformance.Fields{"changes": []any{}}),
	define(`its (\w+|`+placeholderPattern+`) is set to `+literalPattern, func(s *scenario, args []string) error {
		return s.extend("changes", `["`+args[0]+`", `+args[1]+`]`)
	}),

	askWith("params.edit", "the searchParams of {url}", conformance.Fields{"calls": []any{}}),
	define(`(\w+)\((.*)\) is called`, func(s *scenario, args []string) error {
		return s.extend("calls", `["`+args[0]+`", `+args[1]+`]`)
	}),
}
