package main

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/urlspec/urlspec/internal/protocol"
	"github.com/urlspec/urlspec/internal/target"
	"github.com/urlspec/urlspec/internal/terminal"
)

func namesHelp() string { return "NAME is one of: " + strings.Join(target.Names(), ", ") + "." }

// targetFromArgs reads "NAME" or "-- COMMAND...".
func targetFromArgs(cmd *cobra.Command, args []string) (target.Spec, error) {
	switch dash := cmd.ArgsLenAtDash(); {
	case dash == 0 && len(args) > 0:
		return target.Spec{Command: args}, nil
	case dash < 0 && len(args) == 1 && args[0] != "":
		return target.Spec{Name: args[0]}, nil
	case dash < 0 && len(args) > 1:
		return target.Spec{}, fmt.Errorf("put -- before a command: %s -- %s", cmd.CommandPath(), strings.Join(args, " "))
	}
	return target.Spec{}, errors.New("give either one NAME, or -- and the command of your own adapter. " + namesHelp())
}

// processFlags are the flags of every command that runs adapters.
type processFlags struct {
	timeout, startTimeout time.Duration
	showStderr            bool
}

func (p *processFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.DurationVar(&p.timeout, "timeout", protocol.DefaultTimeout, "the longest wait for one answer")
	flags.DurationVar(&p.startTimeout, "start-timeout", protocol.DefaultStartTimeout, "the longest wait for the handshake")
	flags.BoolVar(&p.showStderr, "show-stderr", false, "show what the adapter writes to stderr")
}

func (p *processFlags) options(cmd *cobra.Command) (protocol.Options, error) {
	options := protocol.Options{Timeout: p.timeout, StartTimeout: p.startTimeout}
	if p.timeout <= 0 || p.startTimeout <= 0 {
		return options, errors.New("a timeout must be above zero, such as 5s")
	}
	options.SlowStart = func() {
		cmd.PrintErrf("Waiting up to %v for the handshake, which the adapter must write and flush first.\n", p.startTimeout)
	}
	if p.showStderr {
		options.Stderr = terminal.Escaping(cmd.ErrOrStderr())
	}
	return options, nil
}

// programName returns the words that run this program again.
func programName() []string {
	if !strings.Contains(os.Args[0], "go-build") {
		return []string{os.Args[0]}
	}
	if _, err := os.Stat("cmd/urlspec"); err == nil {
		return []string{"go", "run", "./cmd/urlspec"}
	}
	return []string{"urlspec"}
}

// ballast counts towards the heap, but takes no memory because nothing touches it.
var ballast []byte //nolint:unused // Being reachable is its use.

// collectLessOften spares a short run most of its garbage collections. Unlike a higher GOGC,
// it does not multiply the memory of a large one.
func collectLessOften(*cobra.Command, []string) { ballast = make([]byte, 32<<20) }
