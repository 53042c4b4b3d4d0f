package conformance

// Setters lists the attributes of a URL that url.set can assign.
var Setters = []string{
	"href", "protocol", "username", "password", "host", "hostname", "port", "pathname", "search", "hash",
}

var (
	getters = fields(text,
		"href", "origin", "protocol", "username", "password", "host", "hostname", "port", "pathname", "search", "hash")
	changes    = listOf(tuple(oneOf(Setters...), text))
	paramsCall = anyOf(
		tuple(oneOf("sort", "toString")),
		tuple(oneOf("delete", "get", "getAll", "has"), text),
		tuple(oneOf("append", "delete", "has", "set"), text, text),
	)
	encodeSet = oneOf("c0-control", "fragment", "query", "special-query", "path", "userinfo", "component", "form")
)

var urlOperations = []Operation{
	{
		Name: "url.parse",
		Doc: "Parses `url`, against `base` if given, as `new URL(url, base)` does. `encoding` is a label of the " +
			"Encoding Standard; it applies to the query of `url`, and `base` is always parsed with UTF-8. " +
			"An opaque `origin` is `\"null\"`. No case judges the origin of a `file:` URL, which the standard leaves open.",
		Input:   []Field{required("url", text), optional("base", text), optional("encoding", text)},
		Output:  getters,
		Rejects: "`url` or `base` fails to parse",
	},
	{
		Name:    "url.set",
		Doc:     "Parses `url` and assigns each `[setter, value]` of `changes` in turn. A setter that fails is silent.",
		Input:   []Field{required("url", text), required("changes", changes)},
		Output:  getters,
		Rejects: "the `href` setter throws",
	},
	{
		Name: "url.validate",
		Doc: "`errors` holds the distinct names of the validation errors that parsing `url` raises, sorted by " +
			"code point; a failure shows there. Errors in `base` are left out, unless it fails to parse: then " +
			"`errors` is that failure alone. `valid` says whether `url` is a valid URL string by the standard's " +
			"URL-writing grammar.",
		Input:  []Field{required("url", text), optional("base", text)},
		Output: []Field{required("errors", listOf(text)), required("valid", boolean)},
	},
	{
		Name:    "url.equals",
		Doc:     "Parses both URLs and tests their equivalence. `excludeFragments` defaults to false.",
		Input:   []Field{required("url", text), required("other", text), optional("excludeFragments", boolean)},
		Output:  fields(boolean, "equal"),
		Rejects: "either URL fails to parse",
	},
	{
		Name: "host.toUnicode",
		Doc: "Runs the host parser as for a special URL, then domain to Unicode if the host is a domain. " +
			"An IP address is serialized.",
		Input:   fields(text, "host"),
		Output:  fields(text, "host"),
		Rejects: "`host` is empty or fails to parse",
	},
	{
		Name:   "percent.encode",
		Doc:    "UTF-8 percent-encodes `text` with one of the percent-encode sets. `form` writes a space as `+`.",
		Input:  []Field{required("text", text), required("set", encodeSet)},
		Output: fields(text, "text"),
	},
	{
		Name:   "percent.decode",
		Doc:    "Percent-decodes the UTF-8 encoding of `text`. The result is bytes, which need not be UTF-8.",
		Input:  fields(text, "text"),
		Output: fields(listOf(integer), "bytes"),
	},
	{
		Name: "form.parse",
		Doc: "Runs the application/x-www-form-urlencoded string parser. Unlike `new URLSearchParams(text)` it " +
			"keeps a leading `?`.",
		Input:  fields(text, "text"),
		Output: fields(pairs, "pairs"),
	},
	{
		Name:   "form.serialize",
		Doc:    "Runs the application/x-www-form-urlencoded serializer with UTF-8.",
		Input:  fields(pairs, "pairs"),
		Output: fields(text, "text"),
	},
	{
		Name:   "params.construct",
		Doc:    "Lists the pairs of `new URLSearchParams(text)`, and its `size`.",
		Input:  fields(text, "text"),
		Output: []Field{required("pairs", pairs), required("size", integer)},
	},
	{
		Name: "params.edit",
		Doc: "Parses `url` and makes each call `[method, arguments...]` on its `searchParams`. `results` has one " +
			"entry per call, null for a method that returns nothing. `href` and `pairs` are read after the last call.",
		Input: []Field{required("url", text), required("calls", listOf(paramsCall))},
		Output: []Field{
			required("href", text),
			required("pairs", pairs),
			required("results", listOf(anyOf(text, boolean, listOf(text), null))),
		},
		Rejects: "`url` fails to parse",
	},
	{
		Name: "params.follow",
		Doc: "Parses `url`, takes its `searchParams`, assigns `changes` to the URL as `url.set` does, and then " +
			"lists the pairs of that same `searchParams` object.",
		Input:   []Field{required("url", text), required("changes", changes)},
		Output:  fields(pairs, "pairs"),
		Rejects: "the `href` setter throws",
	},
}
