// Package scheme knows what the RFC of a URI scheme adds to the generic syntax of RFC 3986: its
// default port, its normal form and its own parts.
//
// [Lookup] and [All] read the table of schemes. [Port], [Normalize] and [Equivalent] take a URI of
// any scheme. [ParseHTTP], [ParseWebSocket], [ParseFTP], [ParseRTSP], [ParseMailto], [ParseURN] and
// [ParseFile] each take the URIs of one family.
//
// Every function is strict: it takes an absolute URI in the syntax of RFC 3986, with or without a
// fragment, and repairs nothing. Text outside that syntax gives the error of package rfc3986, and a
// URI that breaks a rule of its scheme gives an [*Error]. Time and memory grow linearly with the input.
//
// To read a URL as a browser does, use package whatwg.
package scheme
