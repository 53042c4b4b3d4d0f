// Command reference judges mutants of the reference. The mutate command builds and runs it.
package main

import (
	"github.com/urlspec/urlspec/internal/bindings"
	"github.com/urlspec/urlspec/scripts/mutate/worker"
)

func main() { worker.Main(bindings.Reference()) }
