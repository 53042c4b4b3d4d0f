package steps

var jsSentences = []sentence{
	ask("js.escape", "{text} is passed to escape"),
	ask("js.unescape", "{text} is passed to unescape"),
	ask("js.encodeURI", "{text} is passed to encodeURI"),
	ask("js.decodeURI", "{text} is passed to decodeURI"),
	ask("js.encodeURIComponent", "{text} is passed to encodeURIComponent"),
	ask("js.decodeURIComponent", "{text} is passed to decodeURIComponent"),
	ask("js.length", "the string {text} is measured"),
	ask("js.charCodeAt", "the code unit at {index} of {text} is read"),
	ask("js.codePointAt", "the code point at {index} of {text} is read"),
	ask("js.isWellFormed", "the string {text} is tested for well-formedness"),
	ask("js.toWellFormed", "the string {text} is made well-formed"),
	ask("js.encodingForms", "the code point {codePoint} is encoded"),
}
