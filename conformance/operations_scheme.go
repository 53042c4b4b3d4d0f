package conformance

var (
	schemeInput = fields(text, "uri")
	schemePair  = fields(text, "uri", "other")
)

// withServer declares the host and port of a scheme's URI, and then its other parts.
func withServer(parts ...Field) []Field {
	return append([]Field{required("host", text), required("port", integer)}, parts...)
}

const (
	serverDoc = "`host` is as written, with the brackets of an IP literal, and `port` is the number in effect. "
	// The rejections that all operations on one family of schemes share.
	notOfServer = "`uri` is not a URI of these schemes, has no host, or has a port above 65535"
	notNormal   = "is not a URI, lacks the host that its scheme needs, or is a URN or has mailto addresses " +
		"outside their grammar"
)

var schemeOperations = []Operation{
	{
		Name: "scheme.port",
		Doc: "The port in effect: the one in `uri`, or if that is absent or empty the default of its scheme, or " +
			"null if there is neither. In `sip`, `sips`, `stun`, `stuns`, `turn` and `turns` the port follows a host " +
			"that has no `//`. An implementation that does not know a scheme answers that it is unsupported.",
		Input:   schemeInput,
		Output:  fields(nullable(integer), "port"),
		Rejects: "`uri` is not a URI, lacks the host that its scheme needs, or has a port above 65535",
	},
	{
		Name: "scheme.normalize",
		Doc: "Syntax-based and then scheme-based normalization (RFC 3986 §6.2.2 and §6.2.3). After an authority " +
			"an empty path becomes `/`, an empty or default port goes, and another port loses its leading zeros. " +
			"The domain names of a `mailto` URI go to lower case, and a local `file` URI gets an empty authority. " +
			"The IPv6 address of a `coap` or `coaps` URI takes the form of RFC 5952 (RFC 7252 §6.3). " +
			"A URN gets only the case normalization of RFC 8141 §3.1 and keeps its other components.",
		Input:   schemeInput,
		Output:  schemeInput,
		Rejects: "`uri` " + notNormal,
	},
	{
		Name:    "scheme.equivalent",
		Doc:     "Whether `scheme.normalize` gives the same text for both, fragments included.",
		Input:   schemePair,
		Output:  fields(boolean, "equivalent"),
		Rejects: "either " + notNormal,
	},
	{
		Name: "http.parse",
		Doc: "Parses an `http` or `https` URI (RFC 9110 §4.2). " + serverDoc + "`target` is the request target in " +
			"origin-form (RFC 9112 §3.2.1): the path, or `/` if it is empty, and the query, as written, and never " +
			"the fragment. Userinfo is passed over.",
		Input:   schemeInput,
		Output:  withServer(required("target", text)),
		Rejects: notOfServer,
	},
	{
		Name: "http.origin",
		Doc: "The origin of an `http` or `https` URI as RFC 9110 §4.3.1 writes it: scheme and host in lower case, " +
			"and the port always present.",
		Input:   schemeInput,
		Output:  fields(text, "origin"),
		Rejects: notOfServer,
	},
	{
		Name: "ws.parse",
		Doc: "Parses a `ws` or `wss` URI (RFC 6455 §3). " + serverDoc + "`resource` is the resource name: the " +
			"path, or `/` if it is empty, and the query unless it is empty. Dropping a fragment, in place of " +
			"rejecting it, is also accepted.",
		Input:   schemeInput,
		Output:  withServer(required("resource", text), required("secure", boolean)),
		Rejects: notOfServer + ", userinfo or a fragment",
	},
	{
		Name: "ftp.parse",
		Doc: "Parses an `ftp` URI (RFC 1738 §3.2) whose characters, host and port follow RFC 3986. " + serverDoc +
			"`user`, `password`, `directories` (the arguments of CWD) and `name` are decoded; the answer is " +
			"unsupported if one is not UTF-8. `name` is null if there is no path, and `type` is in lower case. " +
			"A `?` in the path is data, as in RFC 1738. A fragment is passed over.",
		Input: schemeInput,
		Output: append(fields(nullable(text), "user", "password"), withServer(
			required("directories", listOf(text)), required("name", nullable(text)), required("type", nullable(text)))...),
		Rejects: notOfServer + ", a second `:` in its userinfo, a `?` before its path, a `;` in its path that " +
			"does not start the typecode, or an encoded CR or LF in its userinfo or path",
	},
	{
		Name:    "ftp.login",
		Doc:     "The argument of the USER command: the decoded user, or `anonymous` if there is none (RFC 1738 §3.2.1).",
		Input:   schemeInput,
		Output:  fields(text, "user"),
		Rejects: "`ftp.parse` rejects `uri`",
	},
	{
		Name: "rtsp.parse",
		Doc: "Parses an `rtsp`, `rtspu` or `rtsps` URI that RTSP 1.0 (RFC 2326 §3.2) or 2.0 (RFC 7826 §4.2) " +
			"admits. " + serverDoc + "`path` is as written, may be empty, and has neither query nor fragment. " +
			"`transport` is `tcp`, `udp` or `tls`, in the order of the schemes.",
		Input:   schemeInput,
		Output:  withServer(required("path", text), required("transport", nullable(text))),
		Rejects: notOfServer,
	},
	{
		Name: "mailto.parse",
		Doc: "Parses a `mailto` URI (RFC 6068 §2). `to` holds the addresses before the `?`, decoded once; a quoted " +
			"local part keeps its quotes and backslashes. `headers` holds every header field in order, `to` and " +
			"`body` among them, decoded once, with names as written. `+` is not a space. `%40` may stand for the " +
			"`@` of an address, but `%2C` does not separate addresses. An address may hold `&`, `;` and `=` " +
			"unencoded (erratum 7919). A fragment is passed over.",
		Input:   schemeInput,
		Output:  []Field{required("to", listOf(text)), required("headers", pairs)},
		Rejects: "`uri` is outside the grammar, leaves a character unencoded that must be encoded, or encodes non-UTF-8",
	},
	{
		Name: "urn.parse",
		Doc: "Parses a URN (RFC 8141 §2). The parts are as written, without their delimiters. The r-component ends " +
			"at the first `?=`. Whether the namespace is or could be registered is not checked.",
		Input:   schemeInput,
		Output:  append(fields(text, "nid", "nss"), fields(nullable(text), "r", "q", "f")...),
		Rejects: "`uri` is not a URN",
	},
	{
		Name:    "urn.equivalent",
		Doc:     "URN-equivalence (RFC 8141 §3.1), without the rules that a namespace may add.",
		Input:   schemePair,
		Output:  fields(boolean, "equivalent"),
		Rejects: "either is not a URN",
	},
	{
		Name: "file.parse",
		Doc: "Parses a `file` URI by the normative syntax of RFC 8089 §2. `host` and `path` are as written; `host` " +
			"is null without an authority. `local` says that the host is absent, empty or `localhost`; no name is " +
			"looked up. A fragment is passed over.",
		Input:   schemeInput,
		Output:  []Field{required("host", nullable(text)), required("path", text), required("local", boolean)},
		Rejects: "`uri` is not a `file` URI, has userinfo, a port or a query, or its path does not start with exactly one `/`",
	},
}
