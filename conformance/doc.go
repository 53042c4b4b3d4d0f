// Package conformance says what a test case is and when an answer satisfies it.
//
// It holds the table of operations, the [Case] that features and vectors share, the
// [Implementation] that answers cases, and [Judge], the one comparison behind every verdict.
// It knows nothing of the reference implementation or of Gherkin.
package conformance
