// Package target opens what a command line names: the reference, a bundled adapter or a command.
package target

import (
	"context"

	"github.com/urlspec/urlspec/adapters"
	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/bindings"
	"github.com/urlspec/urlspec/internal/protocol"
)

// Reference is the name of the reference implementation.
const Reference = "reference"

// A Spec is "NAME" or "-- COMMAND...". Exactly one field is set.
type Spec struct {
	Name    string
	Command []string
}

// Names lists the names that a Spec may have.
func Names() []string {
	names := []string{Reference}
	for _, adapter := range adapters.All() {
		names = append(names, adapter.Name)
	}
	return names
}

// Args returns the spec as it is written on a command line.
func (s Spec) Args() []string {
	if s.Name != "" {
		return []string{s.Name}
	}
	return append([]string{"--"}, s.Command...)
}

// Resolve returns either an implementation that runs in this process or a command, which it
// may first have to build.
func (s Spec) Resolve(ctx context.Context) (conformance.Implementation, []string, error) {
	switch s.Name {
	case "":
		return nil, s.Command, nil
	case Reference:
		return bindings.Reference(), nil, nil
	}
	adapter, err := adapters.Find(s.Name)
	if err != nil {
		return nil, nil, err
	}
	if implementation := adapter.Implementation(); implementation != nil {
		return implementation, nil, nil
	}
	argv, err := adapter.Command(ctx)
	return nil, argv, err
}

// Open returns the target after its handshake. The caller must close it.
func (s Spec) Open(ctx context.Context, options protocol.Options) (protocol.Target, error) {
	implementation, argv, err := s.Resolve(ctx)
	switch {
	case err != nil:
		return nil, err
	case implementation != nil:
		return protocol.InProcess(implementation)
	}
	return protocol.Start(ctx, argv, options)
}
