package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/urlspec/urlspec/adapters"
	"github.com/urlspec/urlspec/internal/terminal"
)

func initCommand() *cobra.Command {
	var out string
	languages := "LANGUAGE is one of: " + strings.Join(adapters.Languages(), ", ") + "."
	command := &cobra.Command{
		Use:   "init LANGUAGE",
		Short: "Write an adapter to edit for your own parser",
		Long: "Writes a short, working adapter and the files that speak the protocol for it, and prints the\n" +
			"command that checks it. It never overwrites a file.\n\n" + languages,
		Example:   "  urlspec init python\n  urlspec init rust --out tests/urlspec",
		ValidArgs: adapters.Languages(),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("give one LANGUAGE. " + languages)
			}
			starter, err := adapters.FindStarter(args[0])
			if err != nil {
				return err
			}
			contents, err := starter.Files()
			if err != nil {
				return err
			}
			if err := createAll(out, contents); err != nil {
				return fmt.Errorf("%w; nothing was written", err)
			}
			_, err = fmt.Fprint(cmd.OutOrStdout(), nextSteps(starter, out))
			return err
		},
	}
	command.Flags().StringVar(&out, "out", "urlspec-adapter", "the `folder` to write to")
	return command
}

// createAll writes all the files, or none if any exists.
func createAll(folder string, contents map[string][]byte) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	var created []string
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		path := filepath.Join(folder, name)
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, fs.ErrExist) {
			err = fmt.Errorf("%s exists: choose another folder with --out", terminal.Escape(path))
		} else if err == nil {
			created = append(created, path)
			_, err = file.Write(contents[name])
			err = errors.Join(err, file.Close())
		}
		if err != nil {
			for _, path := range created {
				err = errors.Join(err, os.Remove(path))
			}
			return err
		}
	}
	return nil
}

func nextSteps(starter adapters.Starter, folder string) string {
	build, run := starter.Commands(folder)
	commands := "  " + terminal.Command(slices.Concat(programName(), []string{"check", "--"}, run)...) + "\n"
	if len(build) > 0 {
		commands = "  " + terminal.Command(build...) + "\n" + commands
	}
	return fmt.Sprintf("Wrote %s. Edit it to call your parser.\nIt needs %s. To check it:\n\n%s",
		terminal.Escape(filepath.Join(folder, starter.Edit)), starter.Needs, commands)
}
