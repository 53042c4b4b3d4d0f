// Package adapters puts real parsers behind the adapter protocol.
//
// The programs are embedded, and unpacked into the user's cache folder on first use. They live
// under _programs, which the go command ignores, so that no third-party parser enters go.mod.
package adapters

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/conformance"
)

// An Adapter is one bundled parser.
type Adapter struct {
	// Name selects it on the command line.
	Name string
	// Title says which parser it is.
	Title string

	inProcess func() conformance.Implementation
	program
}

// A program is an adapter that runs as a process.
type program struct {
	files sources
	// build, if set, runs once in the folder of the unpacked files.
	build command
	// libraries names what the build needs beside its tool.
	libraries string
	// run starts the adapter from any working directory.
	run command
}

// All returns the bundled adapters.
func All() []Adapter { return slices.Clone(bundled) }

// Find returns the bundled adapter of that name.
func Find(name string) (Adapter, error) {
	var names []string
	for _, a := range bundled {
		if strings.EqualFold(a.Name, name) {
			return a, nil
		}
		names = append(names, a.Name)
	}
	return Adapter{}, fmt.Errorf("no bundled adapter is called %q; there are %s", name, strings.Join(names, ", "))
}

// Implementation returns the parser if it runs in this process, and otherwise nil.
func (a Adapter) Implementation() conformance.Implementation {
	if a.inProcess == nil {
		return nil
	}
	return a.inProcess()
}

// Command returns the command line that starts the adapter. On first use it unpacks the adapter
// into the user's cache folder and, saying so on stderr, builds it there if need be.
func (a Adapter) Command(ctx context.Context) (argv []string, err error) {
	if a.inProcess != nil {
		return nil, fmt.Errorf("the %s adapter runs in this process and has no command", a.Name)
	}
	// A missing runtime is reported before any time is spent on a build.
	if _, err := a.run.resolve(""); err != nil {
		return nil, fmt.Errorf("the %s adapter %w", a.Name, err)
	}
	folder, err := a.install(ctx)
	if err != nil {
		return nil, fmt.Errorf("the %s adapter %w", a.Name, err)
	}
	return a.run.resolve(folder)
}
