package main

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/features"
	"github.com/urlspec/urlspec/internal/bindings"
	"github.com/urlspec/urlspec/internal/export"
	"github.com/urlspec/urlspec/steps"
)

type exportOptions struct{ out, format, features string }

func exportCommand() *cobra.Command {
	var options exportOptions
	command := &cobra.Command{
		Use:   "export",
		Short: "Run the features against the reference and write the vectors",
		Long: "Runs the features with godog against the reference implementation. Only if every case passes\n" +
			"does it write the vectors, their JSON Schemas and a manifest.",
		Example: "  urlspec export --out testdata/urlspec\n" +
			"  urlspec export --format wpt --out testdata/wpt\n" +
			"  urlspec export --features my-features --out my-vectors",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return options.run(cmd) },
	}
	flags := command.Flags()
	flags.StringVar(&options.out, "out", "", "the `folder` to write to (default \"vectors\", or \"wpt\" for that format)")
	flags.StringVar(&options.format, "format", "native", "native, or wpt for urltestdata.json and setters_tests.json")
	flags.StringVar(&options.features, "features", "", "a `folder` of features to export in place of the bundled ones")
	return command
}

func (o exportOptions) run(cmd *cobra.Command) (err error) {
	if o.format, err = chooseFormat(o.format, "native", "wpt"); err != nil {
		return err
	}
	if o.out == "" {
		o.out = map[string]string{"native": "vectors", "wpt": "wpt"}[o.format]
	}
	source, err := o.source()
	if err != nil {
		return err
	}
	cases, err := passingCases(source, cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	rendered, written, err := o.render(cases)
	if err != nil {
		return err
	}
	if err := cmd.Context().Err(); err != nil {
		return fmt.Errorf("interrupted, and nothing was written: %w", err)
	}
	if err := export.Write(o.out, rendered); err != nil {
		return err
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "All %d cases passed; wrote %d to %s\n", len(cases), written, o.out)
	return err
}

func (o exportOptions) source() (fs.FS, error) {
	if o.features == "" {
		return features.FS, nil
	}
	_, err := os.ReadDir(o.features)
	return os.DirFS(o.features), err
}

func (o exportOptions) render(cases []conformance.Case) (rendered export.Files, written int, err error) {
	if o.format == "wpt" {
		return export.WPT(cases, bindings.Reference())
	}
	rendered, err = export.Native(cases)
	return rendered, len(cases), err
}

// passingCases runs the features against the reference, and shows godog's report only on failure.
func passingCases(source fs.FS, stderr io.Writer) ([]conformance.Case, error) {
	var report bytes.Buffer
	summary, err := steps.Suite{FS: source, Output: &report, Exhaustive: true}.Run(bindings.Reference())
	if summary.Failed > 0 {
		fmt.Fprint(stderr, report.String())
		return nil, fmt.Errorf("the reference %w: %w; nothing was written", errDoesNotConform, err)
	}
	if err != nil {
		return nil, err
	}
	return export.Merge(summary.Cases)
}
