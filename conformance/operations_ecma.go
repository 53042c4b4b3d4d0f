package conformance

const (
	rejectsLoneSurrogate = "`text` has a lone surrogate (a URIError)"
	rejectsBadEscape     = "two hex digits do not follow a `%`, or the escapes are not well-formed UTF-8 (a URIError)"
)

var textAndIndex = []Field{required("text", text), required("index", integer)}

var jsOperations = []Operation{
	textFunction("js.escape", "Calls `escape(text)`, of Annex B. A lone surrogate is escaped like any code unit.", ""),
	textFunction("js.unescape", "Calls `unescape(text)`, of Annex B. The result may hold lone surrogates.", ""),
	textFunction("js.encodeURI", "Calls `encodeURI(text)`.", rejectsLoneSurrogate),
	textFunction("js.decodeURI", "Calls `decodeURI(text)`. A lone surrogate in `text` passes through.", rejectsBadEscape),
	textFunction("js.encodeURIComponent", "Calls `encodeURIComponent(text)`.", rejectsLoneSurrogate),
	textFunction("js.decodeURIComponent",
		"Calls `decodeURIComponent(text)`. A lone surrogate in `text` passes through.", rejectsBadEscape),
	{
		Name: "js.length",
		Doc: "Measures `text`. `length` is `text.length`, in UTF-16 code units. `codePoints` is `[...text].length`. " +
			"`utf8Bytes` is the length of `new TextEncoder().encode(text)`, where a lone surrogate takes 3. " +
			"`graphemes` counts the extended grapheme clusters of UAX #29, untailored. ECMA-402 recommends these " +
			"for `Intl.Segmenter` but does not require them: leave the field out if yours are meant to differ.",
		Input:  fields(text, "text"),
		Output: fields(integer, "length", "codePoints", "utf8Bytes", "graphemes"),
	},
	{
		Name:   "js.charCodeAt",
		Doc:    "Calls `text.charCodeAt(index)`. NaN, the answer for an index out of range, is null.",
		Input:  textAndIndex,
		Output: fields(nullable(integer), "codeUnit"),
	},
	{
		Name:   "js.codePointAt",
		Doc:    "Calls `text.codePointAt(index)`. `undefined`, the answer for an index out of range, is null.",
		Input:  textAndIndex,
		Output: fields(nullable(integer), "codePoint"),
	},
	{
		Name:   "js.isWellFormed",
		Doc:    "Calls `text.isWellFormed()`.",
		Input:  fields(text, "text"),
		Output: fields(boolean, "wellFormed"),
	},
	textFunction("js.toWellFormed", "Calls `text.toWellFormed()`.", ""),
	{
		Name: "js.encodingForms",
		Doc: "Gives the `plane` of `codePoint` (0 to 16) and its code units in each encoding form, so byte order " +
			"plays no part. A form that cannot express it is null: `ucs2` above U+FFFF, and all four for a surrogate.",
		Input: fields(integer, "codePoint"),
		Output: append(fields(integer, "plane"),
			fields(nullable(listOf(integer)), "ucs2", "utf8", "utf16", "utf32")...),
		Rejects: "`codePoint` is outside 0 to 0x10FFFF, where `String.fromCodePoint` throws a RangeError",
	},
}

func textFunction(name, doc, rejects string) Operation {
	return Operation{Name: name, Doc: doc, Input: fields(text, "text"), Output: fields(text, "text"), Rejects: rejects}
}
