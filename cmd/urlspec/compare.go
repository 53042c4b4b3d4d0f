package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/urlspec/urlspec/internal/check"
	"github.com/urlspec/urlspec/internal/compare"
	"github.com/urlspec/urlspec/internal/protocol"
	"github.com/urlspec/urlspec/internal/target"
)

type compareFlags struct {
	exploreFlags
	list      string
	generated compare.Generated
}

func compareCommand() *cobra.Command {
	var f compareFlags
	command := &cobra.Command{
		Use:   "compare [flags] {NAME NAME | NAME -- COMMAND... | -- COMMAND... -- COMMAND...}",
		Short: "Find where two parsers disagree",
		Long: "Finds where two parsers disagree, different hosts first, groups that by cause and says who is right\n" +
			"under which standard. The inputs are those of the vectors, unless --urls or --count is given.\n" +
			"The exit status is 0 if they agree, 1 if they do not, and 2 if they could not be compared.\n\n" + namesHelp(),
		Example: "  urlspec compare go node\n" +
			"  urlspec compare --urls urls.txt go node\n" +
			"  urlspec compare --count 100000 node -- ./adapter\n" +
			"  cut -f2 links.tsv | urlspec compare --urls - -- ./old -- ./new",
		RunE: f.run,
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.list, "urls", "", "compare on the URLs in this `file`, one a line; - is stdin")
	flags.IntVar(&f.generated.Count, "count", 0, "compare on this `number` of generated inputs")
	flags.Uint64Var(&f.generated.Seed, "seed", 1, "the `number` that decides the generated inputs")
	f.register(command)
	return command
}

func (f *compareFlags) run(cmd *cobra.Command, args []string) error {
	specs, err := twoTargetsFromArgs(cmd, args)
	if err != nil {
		return err
	}
	job := compare.Job{Progress: f.progress(cmd)}
	if job.Ops, err = f.operations(); err != nil {
		return err
	}
	if job.Source, err = f.source(cmd); err != nil {
		return err
	}
	if f.list != "" && f.list != "-" {
		file, err := os.Open(f.list)
		if err != nil {
			return fmt.Errorf("cannot read the list: %w", err)
		}
		defer file.Close()
		job.Source = compare.List{Name: f.list, Reader: interruptible(cmd.Context(), file)}
	}
	var r *compare.Report
	notes, err := f.withTargets(cmd, specs, func(parsers []protocol.Target) (err error) {
		r, err = job.Run(cmd.Context(), parsers[0], parsers[1])
		return err
	})
	if err != nil {
		return err
	}
	r.Notes = notes
	return f.conclude(cmd, r, r.Summary.Disagreed > 0, r.Stopped)
}

func (f *compareFlags) source(cmd *cobra.Command) (compare.Source, error) {
	switch generated := cmd.Flag("count").Changed || cmd.Flag("seed").Changed; {
	case cmd.Flag("urls").Changed && f.list == "":
		return nil, errors.New("--urls needs a file, or - for stdin")
	case generated && f.list != "":
		return nil, errors.New("give either --urls, or --count and --seed")
	case generated && f.generated.Count <= 0:
		return nil, errors.New("generated inputs need a --count above zero")
	case f.list != "":
		return compare.List{Name: "stdin", Reader: interruptible(cmd.Context(), cmd.InOrStdin())}, nil
	}
	suite, err := check.Load(f.vectors)
	if f.generated.Cases = suite.Cases; f.generated.Count > 0 {
		return f.generated, err
	}
	return compare.Vectors(suite.Cases), err
}

// interruptible returns a reader that fails at Ctrl-C, which a read of a terminal or pipe does not.
func interruptible(ctx context.Context, source io.Reader) io.Reader {
	reader, writer := io.Pipe()
	context.AfterFunc(ctx, func() { writer.CloseWithError(protocol.ErrInterrupted) })
	go func() {
		_, err := io.Copy(writer, source)
		writer.CloseWithError(err)
	}()
	return reader
}

// twoTargetsFromArgs reads names and then commands, each of which follows a "--".
func twoTargetsFromArgs(cmd *cobra.Command, args []string) (specs []target.Spec, err error) {
	names, command := args, []string(nil)
	if dash := cmd.ArgsLenAtDash(); dash >= 0 {
		names, command = args[:dash], args[dash:]
	}
	for _, name := range names {
		specs = append(specs, target.Spec{Name: name})
	}
	if second := slices.Index(command, "--"); len(names) == 0 && second >= 0 {
		specs, command = append(specs, target.Spec{Command: command[:second]}), command[second+1:]
	}
	if len(command) > 0 {
		specs = append(specs, target.Spec{Command: command})
	}
	if len(specs) != 2 || slices.ContainsFunc(specs, func(s target.Spec) bool { return s.Name == "" && len(s.Command) == 0 }) {
		return nil, errors.New("give two parsers, each a NAME, or -- and the command of your own adapter. " + namesHelp())
	}
	return specs, nil
}
