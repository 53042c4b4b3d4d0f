// Package release names this release and the editions of the standards that it follows.
package release

// The release and its pinned standards.
const (
	Version           = "0.1.0"
	URLStandardDate   = "2026-09-10"
	URLStandardCommit = "8e14777cfa145b08a9fb735fe580ec0c366564c3"
	Unicode           = "17.0.0"
)
