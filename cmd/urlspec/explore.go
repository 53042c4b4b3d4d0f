package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/check"
	"github.com/urlspec/urlspec/internal/protocol"
	"github.com/urlspec/urlspec/internal/report"
	"github.com/urlspec/urlspec/internal/target"
	"github.com/urlspec/urlspec/internal/terminal"
)

// exploreFlags are the flags that fuzz and compare share.
type exploreFlags struct {
	processFlags
	filter          check.Filter
	vectors, format string
	all             bool
}

func (f *exploreFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringSliceVar(&f.filter.Standards, "standard", nil, "try only these `standards`: url, uri, scheme, js")
	flags.StringSliceVar(&f.filter.Ops, "op", nil, "try only these `operations`, such as url.parse or 'js.*'")
	flags.StringVar(&f.vectors, "vectors", "", "use this `folder` of vectors in place of the bundled ones")
	flags.BoolVar(&f.all, "all", false, "show every form of each cause")
	flags.StringVar(&f.format, "format", "text", "write this `format`: text or json")
	f.processFlags.register(cmd)
}

// operations checks the flags, and returns the operations that they select.
func (f *exploreFlags) operations() (ops []string, err error) {
	if f.format, err = chooseFormat(f.format, "json", "text"); err != nil {
		return nil, err
	}
	var oneEach []conformance.Case
	for _, op := range conformance.Operations() {
		oneEach = append(oneEach, conformance.Case{Op: op.Name})
	}
	selected, err := f.filter.Select(oneEach)
	for _, c := range selected {
		ops = append(ops, c.Op)
	}
	return ops, err
}

func (f *exploreFlags) progress(cmd *cobra.Command) io.Writer {
	if f.showStderr {
		return nil
	}
	return cmd.ErrOrStderr()
}

type findings interface {
	Text(style terminal.Style, all bool) []byte
}

// conclude prints the report and returns the error that gives the exit status.
func (f *exploreFlags) conclude(cmd *cobra.Command, r findings, found bool, stopped string) (err error) {
	var data []byte
	if f.format == "text" {
		data = r.Text(terminal.StyleOf(cmd.OutOrStdout()), f.all)
	} else if data, err = report.PrintableJSON(r); err != nil {
		return err
	}
	switch _, err := cmd.OutOrStdout().Write(data); {
	case err != nil:
		return err
	case stopped != "" && found && cmd.Context().Err() == nil:
		cmd.PrintErrln("urlspec: the run stopped early:", terminal.EscapeLines(stopped))
	case stopped != "":
		return errors.New(stopped)
	case !found:
		return nil
	}
	return errDoesNotConform
}

// withTargets opens the targets for use, closes them, and returns the remarks on their conduct.
func (f *exploreFlags) withTargets(cmd *cobra.Command, specs []target.Spec, use func([]protocol.Target) error) (notes []string, err error) {
	options, err := f.options(cmd)
	if err != nil {
		return nil, err
	}
	var parsers []protocol.Target
	defer func() {
		for _, parser := range parsers {
			for _, remark := range parser.Close() {
				notes = append(notes, parser.Handshake().Name+": "+remark)
			}
		}
	}()
	for _, spec := range specs {
		parser, err := spec.Open(cmd.Context(), options)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", terminal.Command(spec.Args()...), err)
		}
		parsers = append(parsers, parser)
	}
	return nil, use(parsers)
}
