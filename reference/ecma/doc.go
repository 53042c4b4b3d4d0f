// Package ecma implements JavaScript's URL encoding functions and string
// measures, exactly as ECMA-262 defines them, on ordinary Go strings.
//
// # Strings
//
// A JavaScript string is a sequence of 16-bit code units, and may hold a
// surrogate without its partner. Valid UTF-8 stands for the same text in
// UTF-16, so most callers need to know no more. For the rest:
//
//   - A lone surrogate is held in the three bytes that UTF-8 would give it
//     (WTF-8): U+D83D is "\xED\xA0\xBD". [FromUTF16] and [ToUTF16] convert.
//   - A high surrogate followed by a low one is a pair, as when JavaScript
//     concatenates two strings. Results always hold a pair as one code point.
//   - Any other ill-formed UTF-8 reads as one U+FFFD per maximal subpart, as
//     it would through TextDecoder.
//
// Indexes and lengths count code units, as in JavaScript, unless a name says
// otherwise. Valid UTF-8 that has nothing to encode, or nothing like an escape
// to decode, is returned without allocating. Every function takes linear time.
package ecma
