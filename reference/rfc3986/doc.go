// Package rfc3986 implements the generic URI syntax of RFC 3986, its extension to Unicode in
// RFC 3987 (IRIs), and the older nine-part form of RFC 1808 and RFC 1738.
//
// It knows no scheme and repairs nothing: text either matches the grammar or gets a [SyntaxError].
// Components come back as written, and one that is absent is told apart from one that is empty.
// To read links as a browser does, use package whatwg instead.
package rfc3986
