// Package project holds the tests about the repository as a whole: its dependency rules, and the
// pages of the docs that are generated from the code and the features.
package project
