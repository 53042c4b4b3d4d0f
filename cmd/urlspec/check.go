package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/urlspec/urlspec/internal/check"
	"github.com/urlspec/urlspec/internal/protocol"
	"github.com/urlspec/urlspec/internal/report"
)

type checkFlags struct {
	check.Job
	processFlags
	vectors, site     string
	features, formats []string
	all               bool
}

func checkCommand() *cobra.Command {
	var f checkFlags
	command := &cobra.Command{
		Use:   "check [flags] {NAME | -- COMMAND...}",
		Short: "Judge a parser against the vectors",
		Long: "Judges a bundled adapter, or any program that speaks the adapter protocol, against the vectors.\n" +
			"The exit status is 0 if it conforms, 1 if it does not, and 2 if it could not be judged.\n\n" + namesHelp(),
		Example: "  urlspec check node\n" +
			"  urlspec check --standard url -- python3 adapter.py\n" +
			"  urlspec check --known-failures known.json --update-known-failures -- ./adapter\n" +
			"  urlspec check --known-failures known.json --format junit:junit.xml -- ./adapter",
		PreRun: collectLessOften,
		RunE:   f.run,
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringSliceVar(&f.Filter.Standards, "standard", nil, "judge only these `standards`: url, uri, scheme, js")
	flags.StringSliceVar(&f.Filter.Paths, "path", nil, "judge only these feature `files` or folders, such as url/ports")
	flags.StringSliceVar(&f.Filter.Ops, "op", nil, "judge only these `operations`, such as url.parse or 'js.*'")
	flags.StringSliceVar(&f.Filter.Tags, "tag", nil, "judge only cases with one of these `tags`")
	flags.StringSliceVar(&f.Filter.SkipTags, "skip-tag", nil, "leave out cases with one of these `tags`, such as 'unicode-*'")
	flags.StringArrayVar(&f.Filter.Rules, "rule", nil, "judge only this `rule`, given by its title or the id of one of its cases")
	flags.StringSliceVar(&f.Filter.IDs, "id", nil, "judge only the cases with these `ids`")
	flags.BoolVar(&f.all, "all", false, "show every rule that fails, not one screen")
	flags.StringArrayVar(&f.formats, "format", nil,
		"write `format[:file]`, one of "+strings.Join(report.Formats(), ", ")+"; may be repeated")
	flags.StringVar(&f.site, "site", "", "link each failure to its rule on the site published at this `URL`")
	flags.StringVar(&f.KnownFailures, "known-failures", "", "pass only if the run matches this `file`")
	flags.BoolVar(&f.Update, "update-known-failures", false, "write that file to match the run, keeping its reasons")
	flags.StringVar(&f.vectors, "vectors", "", "use this `folder` of vectors in place of the bundled ones")
	flags.StringArrayVar(&f.features, "features", nil, "add the cases of this feature file or `folder`; may be repeated")
	f.register(command)
	return command
}

func (f *checkFlags) run(cmd *cobra.Command, args []string) error {
	outputs, err := report.ParseOutputs(f.formats, append([]string{f.KnownFailures}, f.features...)...)
	if err != nil {
		return err
	}
	site, err := report.ParseSite(f.site)
	if err != nil {
		return err
	}
	r, err := f.judge(cmd, args)
	if errors.Is(err, check.ErrNoKnownFailures) {
		return fmt.Errorf("%w; add --update-known-failures to write it", err)
	}
	if r == nil {
		return err
	}
	site.Link(r)
	options := report.Options{EveryRule: f.all, EveryCase: f.Filter.NamesCases()}
	switch err := errors.Join(err, outputs.Write(r, cmd.OutOrStdout(), options)); {
	case err != nil:
		return err
	case r.Verdict == report.NotJudged:
		return errors.New(r.Stopped)
	case r.Stopped != "":
		return fmt.Errorf("%s %w, and the run stopped early: %s", r.Subject(), errDoesNotConform, r.Stopped)
	case !r.Verdict.Accepted():
		return errDoesNotConform
	}
	return nil
}

func (f *checkFlags) judge(cmd *cobra.Command, args []string) (*report.Report, error) {
	spec, err := targetFromArgs(cmd, args)
	if err != nil {
		return nil, err
	}
	options, err := f.options(cmd)
	if err != nil {
		return nil, err
	}
	if f.Update && f.KnownFailures == "" {
		return nil, errors.New("--update-known-failures needs --known-failures FILE")
	}
	if f.Suite, err = check.Load(f.vectors, f.features...); err != nil {
		return nil, err
	}
	if !f.showStderr {
		f.Progress = cmd.ErrOrStderr()
	}
	r, err := f.Run(cmd.Context(), func(ctx context.Context) (protocol.Target, error) { return spec.Open(ctx, options) })
	if r != nil {
		r.Rerun = report.Rerun{Command: f.rerun(cmd), Target: spec.Args()}
	}
	return r, err
}

// rerun repeats the flags that decide which cases exist and how they are asked.
func (f *checkFlags) rerun(cmd *cobra.Command) []string {
	command := append(programName(), cmd.Name())
	for _, name := range []string{"vectors", "timeout", "start-timeout"} {
		if flag := cmd.Flag(name); flag.Changed {
			command = append(command, "--"+name, flag.Value.String())
		}
	}
	for _, path := range f.features {
		command = append(command, "--features", path)
	}
	return command
}
