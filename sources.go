// Package urlspec holds the source files from which an installed urlspec builds the WebAssembly of
// its playground. They are here because a package can embed only what lies under it.
//
// To use urlspec from Go, see the packages urlspectest, vectors and those under reference.
package urlspec

import "embed"

// Sources is a module with all of this one that internal/site/wasm imports.
//
//go:embed go.mod go.sum conformance reference internal/site/wasm internal/explain/*.go
//go:embed internal/bindings internal/files internal/notation internal/protocol internal/release internal/terminal
var Sources embed.FS
