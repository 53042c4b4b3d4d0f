// Package features embeds the specification: one folder per standard, one file per topic.
package features

import "embed"

// FS holds the feature files, at paths such as "url/ports.feature".
//
//go:embed */*.feature
var FS embed.FS
