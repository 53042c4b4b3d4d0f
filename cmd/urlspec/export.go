package main

import (
	"bytes"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/urlspec/urlspec/features"
	"github.com/urlspec/urlspec/internal/bindings"
	"github.com/urlspec/urlspec/internal/export"
	"github.com/urlspec/urlspec/steps"
)

func exportCommand() *cobra.Command {
	var out, featureFolder string
	command := &cobra.Command{
		Use:   "export",
		Short: "Run the features against the reference and write the vectors",
		Long: "Runs the features with godog against the reference implementation. Only if every case passes\n" +
			"does it write the vectors, their JSON Schemas and a manifest.",
		Example: "  urlspec export --out testdata/urlspec\n" +
			"  urlspec export --features my-features --out my-vectors",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			var report bytes.Buffer
			suite := steps.Suite{FS: features.FS, Output: &report, Exhaustive: true}
			if featureFolder != "" {
				suite.FS = os.DirFS(featureFolder)
			}
			summary, err := suite.Run(bindings.Reference())
			if summary.Failed > 0 {
				cmd.PrintErr(report.String())
				return fmt.Errorf("the reference %w: %w; nothing was written", errDoesNotConform, err)
			}
			if err != nil {
				return err
			}
			cases, err := export.Merge(summary.Cases)
			if err != nil {
				return err
			}
			rendered, err := export.Native(cases)
			if err != nil {
				return err
			}
			if err := export.Write(out, rendered); err != nil {
				return err
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "%d cases passed; wrote %d vectors to %s\n", summary.Passed, len(cases), out)
			return err
		},
	}
	command.Flags().StringVar(&out, "out", "vectors", "the `folder` to write to")
	command.Flags().StringVar(&featureFolder, "features", "", "a `folder` of features to export in place of the bundled ones")
	return command
}
