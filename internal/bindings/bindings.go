// Package bindings binds every operation to the reference implementation.
package bindings

import (
	"maps"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/release"
)

// Reference returns the reference implementation, which supports every case.
func Reference() conformance.Bindings {
	ops := map[string]conformance.Func{}
	for _, standard := range []map[string]conformance.Func{urlOps, uriOps, schemeOps, jsOps} {
		maps.Copy(ops, standard)
	}
	return conformance.Bindings{Name: "reference", Version: release.Version, Ops: ops, UTF16: true}
}
