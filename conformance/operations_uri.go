package conformance

import "slices"

var uriComponents = slices.Concat(fields(nullable(text), "scheme", "userinfo", "host", "port"),
	fields(text, "path"), fields(nullable(text), "query", "fragment"))

var uriOperations = []Operation{
	{
		Name: "uri.parse",
		Doc: "Splits a URI-reference as a validating parser does (RFC 3986 §4.1), by the generic grammar alone. " +
			"Components are as written, not decoded, and null when absent. An IP literal keeps its brackets, an " +
			"empty port is `\"\"`, and `host` is present whenever `//` is. Also accepted: a lower-cased scheme or " +
			"host (§3.1, §3.2.2), triplets normalized as in §6.2.2, a port without its leading zeros, an IPv6 " +
			"address as RFC 5952 advises, a zone in the form of RFC 6874, and refusing a URI that its own scheme " +
			"forbids. A parser that declares `nonValidating` is not asked to reject anything.",
		Input:   fields(text, "uri"),
		Output:  uriComponents,
		Rejects: "`uri` is not a URI-reference",
	},
	{
		Name: "uri.validate",
		Doc: "Says whether all of `text` matches a rule of RFC 3986 Appendix A or RFC 3987 §2.2. The bidirectional " +
			"formatting characters match the IRI rules but RFC 3987 §4.1 forbids them, so either answer is accepted.",
		Input: []Field{
			required("text", text),
			required("rule", oneOf("URI", "URI-reference", "absolute-URI", "IRI", "IRI-reference")),
		},
		Output: fields(boolean, "valid"),
	},
	{
		Name: "uri.structure",
		Doc: "Gives the larger and smaller parts of a URI-reference, as written. `hierPart` is the authority, with " +
			"its `//`, and the path; in a relative reference it is the relative-part. `hostKind` is the first rule " +
			"that the host matches (§3.2.2). In `segments` a leading `/` opens the first segment, so `/` has one " +
			"empty segment and the empty path has none.",
		Input: fields(text, "uri"),
		Output: []Field{
			required("hierPart", text),
			required("authority", nullable(text)),
			required("hostKind", nullable(oneOf("IPv6address", "IPvFuture", "IPv4address", "reg-name"))),
			required("segments", listOf(text)),
		},
		Rejects: "`uri` is not a URI-reference",
	},
	{
		Name: "uri.compose",
		Doc: "Joins components, already percent-encoded, as in RFC 3986 §5.3. One that is null is absent. The " +
			"RFC does not say what to do with components that cannot be joined, so those cases are optional.",
		Input:   uriComponents,
		Output:  fields(text, "uri"),
		Rejects: "the result would not parse back into the same components",
	},
	{
		Name: "uri.resolve",
		Doc: "Resolves `uri` against `base` as a strict parser does (RFC 3986 §5.2.2), and recomposes the target. " +
			"A fragment in `base` is dropped (§5.1). If the target has no authority and its path starts with `//`, " +
			"the path gets `/.` in front so that it is not read back as a host. Also accepted, where they differ: " +
			"the bare result of §5.3, that of a non-strict parser, that from a normalized base (§5.2.1), " +
			"normalized case and triplets (§6.2.2), a default port left out (§3.2.3), and refusing a base with a " +
			"fragment or a target that its own scheme forbids. The RFC does not say what becomes of malformed " +
			"text or of a base without a scheme, so refusing those is optional.",
		Input:   fields(text, "uri", "base"),
		Output:  fields(text, "uri"),
		Rejects: "`uri` is not a URI-reference, or `base` is not a URI",
	},
	{
		Name: "uri.normalize",
		Doc: "Applies all of the syntax-based normalization of RFC 3986 §6.2.2: case, then percent-encoding, then " +
			"dot-segments, so `%2E%2E` is removed like `..`. It guards a path that starts with `//` as `uri.resolve` " +
			"does. IP addresses are only lower-cased. An empty port and an empty path stay, but the forms that " +
			"§3.2.3 and §6.2.3 advise for every scheme are also accepted. Refusing what is not a URI is optional.",
		Input:   fields(text, "uri"),
		Output:  fields(text, "uri"),
		Rejects: "`uri` is not a URI; a relative reference has to be resolved first (§5.2.1)",
	},
	{
		Name:    "uri.equivalent",
		Doc:     "Says whether `uri.normalize` gives the same text for both URIs. Fragments count.",
		Input:   fields(text, "uri", "other"),
		Output:  fields(boolean, "equivalent"),
		Rejects: "either is not a URI",
	},
	{
		Name: "uri.classify",
		Doc: "Gives the class of one character. `class` is its rule in RFC 3986 §2.2 and §2.3 or RFC 3987 §2.2, " +
			"or `other`. `legacyClass` is its class in RFC 1738 §2.2, where `non-graphic` stands for controls and " +
			"everything outside ASCII.",
		Input: fields(text, "character"),
		Output: []Field{
			required("class", oneOf("unreserved", "gen-delims", "sub-delims", "ucschar", "iprivate", "other")),
			required("legacyClass", oneOf("unreserved", "reserved", "unsafe", "non-graphic")),
		},
		Rejects: "`character` is not exactly one Unicode scalar value",
	},
	{
		Name: "uri.encode",
		Doc: "Makes `text` safe as data in any component: every octet of its UTF-8 is percent-encoded, in upper " +
			"case, except the unreserved characters (RFC 3986 §2.1, §2.3, §2.5). Leaving those alone, and " +
			"encoding `!'()*`, are only advised, so those cases are optional.",
		Input:  fields(text, "text"),
		Output: fields(text, "text"),
	},
	{
		Name:    "uri.decode",
		Doc:     "Decodes the percent-encoded octets of a component, once (RFC 3986 §2.4). They need not be UTF-8.",
		Input:   fields(text, "text"),
		Output:  fields(listOf(integer), "bytes"),
		Rejects: "a `%` is not followed by two hex digits",
	},
	{
		Name: "iri.toURI",
		Doc: "Maps an IRI-reference to a URI-reference (RFC 3987 §3.1), without Unicode normalization and with " +
			"the host percent-encoded. Lower-case hex digits, and Punycode for the host of a scheme that uses the " +
			"DNS, are also accepted. The ten printable ASCII characters that §3.1 lists should be refused or encoded.",
		Input:   fields(text, "iri"),
		Output:  fields(text, "uri"),
		Rejects: "`iri` is not an IRI-reference",
	},
	{
		Name: "iri.fromURI",
		Doc: "Converts a URI-reference to an IRI-reference (RFC 3987 §3.2). It decodes unreserved characters and " +
			"well-formed UTF-8 that the component admits, except the bidirectional formatting characters. Other " +
			"triplets and Punycode stay. A converter may keep more encoded (§6.1), so the cases that decode " +
			"non-ASCII characters are optional.",
		Input:   fields(text, "uri"),
		Output:  fields(text, "iri"),
		Rejects: "`uri` is not a URI-reference",
	},
	{
		Name: "legacy.parse",
		Doc: "Splits a URL into nine parts by RFC 1808 §2.4, which validates nothing, and its login by RFC 1738 " +
			"§3.1. `params` start at the first `;` after the login, and `path` keeps its leading slash. Parts are as " +
			"written and null when absent. RFC 1808 calls absent params, query and fragment empty, so an " +
			"implementation may list them in `emptyIsAbsent`. Of several `@` the last ends the password, and a " +
			"colon in square brackets does not start the port; cases on input outside the old grammars are optional.",
		Input: fields(text, "uri"),
		Output: slices.Concat(fields(nullable(text), "scheme", "user", "password", "host", "port"),
			fields(text, "path"), fields(nullable(text), "params", "query", "fragment")),
	},
	{
		Name: "legacy.split",
		Doc: "Splits the parts of `legacy.parse` into lists, without decoding: the path at `/` as in " +
			"`uri.structure`, the params at `;` and the query at `&`. Each item is cut at its first `=`, and its " +
			"value is null if it has none. An absent or empty part gives an empty list. No RFC defines the pairs, " +
			"so the cases about them are optional.",
		Input: fields(text, "uri"),
		Output: slices.Concat(fields(listOf(text), "segments"),
			fields(listOf(tuple(text, nullable(text))), "params", "query")),
	},
}
