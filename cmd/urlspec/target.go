package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/urlspec/urlspec/internal/target"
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
