// Package steps turns Gherkin sentences into conformance cases and runs them with godog.
//
// It never calls the reference implementation: an expected value is a literal in a feature or
// follows from a rule stated in one. docs/features.md describes the sentences and the notation.
package steps
