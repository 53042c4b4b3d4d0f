package steps

var uriSentences = []sentence{
	ask("uri.parse", "the URI {uri} is parsed"),
	ask("uri.validate", "{text} is matched against the rule {rule}"),
	ask("uri.structure", "the structure of the URI {uri} is read"),
	ask("uri.compose", "a URI is composed of scheme {scheme}, userinfo {userinfo}, host {host}, port {port}, "+
		"path {path}, query {query} and fragment {fragment}"),
	ask("uri.resolve", "the URI {uri} is resolved against {base}"),
	ask("uri.normalize", "the URI {uri} is normalized"),
	ask("uri.equivalent", "the URI {uri} is compared with {other}"),
	ask("uri.classify", "the URI character {character} is classified"),
	ask("uri.encode", "{text} is encoded as URI data"),
	ask("uri.decode", "the URI data {text} is decoded"),
	ask("iri.toURI", "the IRI {iri} is mapped to a URI"),
	ask("iri.fromURI", "the URI {uri} is converted to an IRI"),
	ask("legacy.parse", "the nine parts of {uri} are read"),
	ask("legacy.split", "the nine parts of {uri} are split into lists"),
}
