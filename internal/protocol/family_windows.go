package protocol

import (
	"os/exec"
	"sync"

	"golang.org/x/sys/windows"
)

// A family is a process with all that it starts: here, a job object. Windows has no gentler
// way to end one than to kill it.
type family struct{ terminate, kill func() }

func startFamily(command *exec.Cmd) (family, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return family{}, err
	}
	end := sync.OnceFunc(func() {
		_ = windows.TerminateJobObject(job, 1)
		_ = windows.CloseHandle(job)
	})
	if err := command.Start(); err != nil {
		end()
		return family{}, err
	}
	// This fails if the process has already ended, which its silence will show.
	_ = command.Process.WithHandle(func(process uintptr) {
		_ = windows.AssignProcessToJobObject(job, windows.Handle(process))
	})
	return family{end, end}, nil
}
