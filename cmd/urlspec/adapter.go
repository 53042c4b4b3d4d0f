package main

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/urlspec/urlspec/internal/protocol"
	"github.com/urlspec/urlspec/internal/target"
)

func adapterCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "adapter NAME",
		Short: "Run a bundled adapter on stdin and stdout",
		Long: "Prints the adapter's handshake, then answers one JSON request a line until stdin closes.\n\n" +
			namesHelp(),
		Example: `  echo '{"id":"1","op":"url.parse","input":{"url":"HTTP://a:80"}}' | urlspec adapter reference`,
		PreRun:  collectLessOften,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return fmt.Errorf("name one adapter: %s", strings.Join(target.Names(), ", "))
			}
			implementation, argv, err := target.Spec{Name: args[0]}.Resolve(cmd.Context())
			switch {
			case err != nil:
				return err
			case implementation != nil:
				return protocol.Serve(implementation, interruptible(cmd.Context(), cmd.InOrStdin()), cmd.OutOrStdout())
			}
			return passThrough(cmd, argv)
		},
	}
}

func passThrough(cmd *cobra.Command, argv []string) error {
	child := exec.CommandContext(cmd.Context(), argv[0], argv[1:]...)
	child.Stdin, child.Stdout, child.Stderr = cmd.InOrStdin(), cmd.OutOrStdout(), os.Stderr
	// An adapter that drives a browser needs a moment to close it.
	child.Cancel = func() error { return child.Process.Signal(syscall.SIGTERM) }
	child.WaitDelay = time.Second
	if err := child.Run(); err != nil {
		return fmt.Errorf("%s: %w", argv[0], err)
	}
	return nil
}
