package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/protocol"
	"github.com/urlspec/urlspec/vectors"
)

func checkCommand() *cobra.Command {
	var folder string
	command := &cobra.Command{
		Use:   "check {NAME | -- COMMAND...}",
		Short: "Judge a parser against the vectors",
		RunE: func(cmd *cobra.Command, args []string) error {
			spec, err := targetFromArgs(cmd, args)
			if err != nil {
				return err
			}
			cases, err := vectors.Load(vectors.FS)
			if folder != "" {
				cases, err = vectors.Load(os.DirFS(folder))
			}
			if err != nil {
				return err
			}
			opened, err := spec.Open(cmd.Context(), protocol.Options{Stderr: os.Stderr})
			if err != nil {
				return err
			}
			defer opened.Close()
			handshake, asked, counts := opened.Handshake(), map[string]*conformance.Case{}, map[conformance.Status]int{}
			err = opened.Ask(cmd.Context(), func(yield func(conformance.Request) bool) {
				for i := range cases {
					asked[cases[i].ID] = &cases[i]
					if conformance.WhyUnsupported(&cases[i], &handshake) != "" {
						counts[conformance.Unsupported]++
					} else if !yield(cases[i].Request()) {
						return
					}
				}
			}, func(request conformance.Request, answer conformance.Answer) bool {
				result := conformance.Judge(asked[request.ID], &handshake, answer)
				if counts[result.Status]++; result.Status == conformance.Failed {
					fmt.Fprintln(cmd.OutOrStdout(), result.Explain(asked[request.ID]))
				}
				return true
			})
			fmt.Fprintln(cmd.OutOrStdout(), counts)
			if err == nil && counts[conformance.Failed] > 0 {
				return errDoesNotConform
			}
			if err == nil && counts[conformance.Passed] == 0 {
				return fmt.Errorf("no case was judged")
			}
			return err
		},
	}
	command.Flags().StringVar(&folder, "vectors", "", "a `folder` of vectors to use in place of the bundled ones")
	return command
}
