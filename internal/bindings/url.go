package bindings

import "github.com/urlspec/urlspec/conformance"

var urlOps = map[string]conformance.Func{}
