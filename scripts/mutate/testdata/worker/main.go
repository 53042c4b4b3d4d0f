// Command worker judges the mutants of package tiny.
package main

import (
	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/scripts/mutate/testdata/tiny"
	"github.com/urlspec/urlspec/scripts/mutate/worker"
)

func main() {
	worker.Main(conformance.Bindings{Ops: map[string]conformance.Func{
		"shout": func(in conformance.Fields) (conformance.Fields, error) {
			return conformance.Fields{"text": tiny.Shout(in.String("text"))}, nil
		},
		"room": func(conformance.Fields) (conformance.Fields, error) {
			return conformance.Fields{"size": len(tiny.Room(1 << 46))}, nil
		},
	}})
}
