package bindings

import "github.com/urlspec/urlspec/conformance"

var jsOps = map[string]conformance.Func{}
