package bindings

import "github.com/urlspec/urlspec/conformance"

var uriOps = map[string]conformance.Func{}
