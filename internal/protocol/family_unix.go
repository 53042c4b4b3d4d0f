//go:build unix

package protocol

import (
	"os/exec"
	"syscall"
)

// A family is a process with all that it starts: here, a process group.
type family struct{ group int }

func startFamily(command *exec.Cmd) (family, error) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := command.Start(); err != nil {
		return family{}, err
	}
	return family{command.Process.Pid}, nil
}

// Signalling fails only if no member is left.
func (f family) terminate() { _ = syscall.Kill(-f.group, syscall.SIGTERM) }

func (f family) kill() { _ = syscall.Kill(-f.group, syscall.SIGKILL) }
