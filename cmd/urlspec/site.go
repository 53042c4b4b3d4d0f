package main

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/urlspec/urlspec/features"
	"github.com/urlspec/urlspec/internal/check"
	"github.com/urlspec/urlspec/internal/report"
	"github.com/urlspec/urlspec/internal/site"
	"github.com/urlspec/urlspec/internal/terminal"
)

type siteFlags struct {
	out          string
	features     []string
	noPlayground bool
}

func siteCommand() *cobra.Command {
	var f siteFlags
	command := &cobra.Command{
		Use:   "site --out DIR [REPORT...]",
		Short: "Write the specification, the matrix and a playground as a static site",
		Long: "Writes a static site that can be published as it is, or opened from disk.\n" +
			"Each REPORT, from urlspec check --format json, is a column of its conformance matrix.\n" +
			"The playground is compiled to WebAssembly, which needs the Go toolchain.",
		Example: "  urlspec site --out site\n" +
			"  urlspec check node --format json:node.json\n" +
			"  urlspec check python --format json:python.json\n" +
			"  urlspec site --out site node.json python.json",
		ValidArgsFunction: cobra.FixedCompletions([]string{"json"}, cobra.ShellCompDirectiveFilterFileExt),
		PreRun:            collectLessOften,
		RunE:              f.run,
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.out, "out", "", "the `folder` to write to")
	flags.StringArrayVar(&f.features, "features", nil, "add this feature file or `folder` to the specification; may be repeated")
	flags.BoolVar(&f.noPlayground, "no-playground", false, "leave out the playground, and need no Go toolchain")
	return command
}

func (f *siteFlags) run(cmd *cobra.Command, reports []string) error {
	if f.out == "" {
		return errors.New("give the folder to write to with --out DIR")
	}
	s, err := f.site(reports)
	if err != nil {
		return err
	}
	if s.Playground {
		cmd.PrintErrln("Building the site. The first build of its playground can take a minute.")
	}
	files, err := s.Build(cmd.Context())
	if errors.Is(err, site.ErrNoEngine) {
		return fmt.Errorf("%w\nAdd --no-playground to write the site without it", err)
	}
	if err != nil {
		return err
	}
	if err := files.Write(f.out); err != nil {
		return err
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. Open %s\n",
		terminal.Count(len(files), "file"), terminal.Escape(filepath.Join(f.out, "index.html")))
	return err
}

func (f *siteFlags) site(reports []string) (site.Site, error) {
	s := site.Site{Playground: !f.noPlayground}
	for _, path := range reports {
		r, err := report.Read(path)
		if err != nil {
			return s, err
		}
		s.Reports = append(s.Reports, r)
	}
	all, err := check.ReadFeatures(f.features...)
	if err != nil {
		return s, err
	}
	s.Features = all
	return s, check.AddFeatures(all, features.FS, ".")
}
