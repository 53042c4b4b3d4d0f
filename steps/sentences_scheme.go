package steps

var schemeSentences = []sentence{
	ask("scheme.port", "the port in effect for {uri} is looked up"),
	ask("scheme.normalize", "the URI {uri} is normalized by its scheme"),
	ask("scheme.equivalent", "the URIs {uri} and {other} are compared by their scheme"),
	ask("http.parse", "the http URI {uri} is parsed"),
	ask("http.origin", "the origin of the http URI {uri} is taken"),
	ask("ws.parse", "the WebSocket URI {uri} is parsed"),
	ask("ftp.parse", "the ftp URI {uri} is parsed"),
	ask("ftp.login", "a client logs in for the ftp URI {uri}"),
	ask("rtsp.parse", "the RTSP URI {uri} is parsed"),
	ask("mailto.parse", "the mailto URI {uri} is parsed"),
	ask("urn.parse", "the URN {uri} is parsed"),
	ask("urn.equivalent", "the URNs {uri} and {other} are compared"),
	ask("file.parse", "the file URI {uri} is parsed"),

	// Outputs whose bare names would not read as English.
	define(`the (secure|local) flag is `+literalPattern, (*scenario).expect),
	define(`the ([rqf])-component is `+literalPattern, (*scenario).expect),
	define(`the "(to)" addresses are `+literalPattern, (*scenario).expect),
	define(`the "(to)" addresses may also be `+literalPattern, (*scenario).allow),
}
