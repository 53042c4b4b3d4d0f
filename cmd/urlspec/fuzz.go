package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/urlspec/urlspec/internal/check"
	"github.com/urlspec/urlspec/internal/files"
	"github.com/urlspec/urlspec/internal/fuzz"
	"github.com/urlspec/urlspec/internal/protocol"
	"github.com/urlspec/urlspec/internal/report"
	"github.com/urlspec/urlspec/internal/target"
)

type fuzzFlags struct {
	fuzz.Job
	exploreFlags
	known, features []string
	save            string
}

func fuzzCommand() *cobra.Command {
	var f fuzzFlags
	command := &cobra.Command{
		Use:   "fuzz [flags] {NAME | -- COMMAND...}",
		Short: "Judge a parser on generated inputs",
		Long: "Judges a parser against the reference on generated inputs, shrinks each wrong answer to a minimal\n" +
			"input, groups these by cause and proposes a scenario for each.\n" +
			"The exit status is 0 if it finds nothing new, 1 if it does, and 2 if it could not judge.\n\n" + namesHelp(),
		Example: "  urlspec fuzz node\n" +
			"  urlspec fuzz --op url.set --time 30s --seed 7 -- ./adapter\n" +
			"  urlspec fuzz --beyond-vectors --count 1000000 node\n" +
			"  urlspec fuzz --save causes.json node\n" +
			"  urlspec fuzz --known causes.json --seed 2 node",
		RunE: f.run,
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.IntVar(&f.Count, "count", 100_000, "stop after this `number` of inputs")
	flags.DurationVar(&f.Time, "time", 0, "stop after this long, such as 30s; alone, it lifts the default count")
	flags.Uint64Var(&f.Seed, "seed", 1, "the `number` that decides the inputs")
	flags.BoolVar(&f.BeyondVectors, "beyond-vectors", false, "leave out what the vectors already expose in this parser")
	flags.StringArrayVar(&f.known, "known", nil, "leave out what this saved `file` has; may be repeated")
	flags.StringVar(&f.save, "save", "", "also write the JSON report to this `file`")
	flags.StringArrayVar(&f.features, "features", nil, "add this feature file or `folder` to the vectors; may be repeated")
	f.register(command)
	return command
}

func (f *fuzzFlags) run(cmd *cobra.Command, args []string) error {
	spec, err := targetFromArgs(cmd, args)
	if err != nil {
		return err
	}
	if err := f.prepare(cmd); err != nil {
		return err
	}
	var r *fuzz.Report
	notes, err := f.withTargets(cmd, []target.Spec{spec}, func(parsers []protocol.Target) (err error) {
		r, err = f.Run(cmd.Context(), parsers[0])
		return err
	})
	if err != nil {
		return err
	}
	r.Notes = notes
	verdict := f.conclude(cmd, r, r.Faulty(), r.Stopped)
	if f.save != "" {
		data, err := report.PrintableJSON(r)
		if err == nil {
			err = files.Replace(f.save, data)
		}
		if err != nil {
			return err
		}
	}
	return verdict
}

func (f *fuzzFlags) prepare(cmd *cobra.Command) (err error) {
	if f.Count <= 0 || f.Time <= 0 && cmd.Flag("time").Changed {
		return errors.New("--count and --time must be above zero")
	}
	if f.Time > 0 && !cmd.Flag("count").Changed {
		f.Count = 0
	}
	if f.Ops, err = f.operations(); err != nil {
		return err
	}
	for _, path := range f.known {
		known, err := fuzz.ReadKnown(path)
		if err != nil {
			return err
		}
		f.Known = append(f.Known, known...)
	}
	suite, err := check.Load(f.vectors, f.features...)
	f.Cases, f.Progress = suite.Cases, f.progress(cmd)
	return err
}
