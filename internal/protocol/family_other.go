//go:build !unix && !windows

package protocol

import "os/exec"

// A family is only the process itself on a system that cannot group processes.
type family struct{}

func startFamily(command *exec.Cmd) (family, error) { return family{}, command.Start() }

func (family) terminate() {}

func (family) kill() {}
