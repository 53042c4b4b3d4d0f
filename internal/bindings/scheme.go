package bindings

import "github.com/urlspec/urlspec/conformance"

var schemeOps = map[string]conformance.Func{}
