// Package whatwg implements the URL Standard, https://url.spec.whatwg.org/, as of 10 September 2026:
// URLs as browsers parse, resolve, edit and serialize them.
//
// A [URL] is its serialization plus offsets into it. Parsing input that is already in that form
// allocates nothing, and the getters return substrings.
//
// # Ill-formed UTF-8
//
// The standard works on Unicode scalar values, so text is converted first. A surrogate in its
// three-byte (WTF-8) form is one lone surrogate and becomes one U+FFFD. Any other ill-formed
// sequence becomes one U+FFFD for each maximal subpart, as in the Encoding Standard's decoder.
// A [Report] counts either as an [InvalidURLUnit].
//
// # Errors
//
// Where the standard returns failure, the error is a [*ParseError]. An error that matches [ErrLimit]
// is this library's refusal, and says nothing of what the standard would return.
package whatwg
