package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/urlspec/urlspec/internal/explain"
	"github.com/urlspec/urlspec/internal/explain/cases"
	"github.com/urlspec/urlspec/internal/terminal"
)

type explainFlags struct {
	explain.Request
	cases.Source
	base, encoding, format string
	width                  int
}

func explainCommand() *cobra.Command {
	var f explainFlags
	command := &cobra.Command{
		Use:   "explain [flags] {URL | --text STRING | CASE-ID}",
		Short: "Show how a URL, a string or a case is read, and why",
		Long: "Draws the parts of a URL, sets the URL Standard's reading beside that of RFC 3986, and says why they differ.\n" +
			"With --text it encodes and measures a string. Given the id of a case, it shows the case and its rule.\n" +
			"The exit status is 0 even for a URL that is rejected. Nothing connects to the URL.",
		Example: "  urlspec explain 'https://user@example.com:443/a/../b?q=1#top'\n" +
			"  urlspec explain --steps --base https://example.com/a/b ../c\n" +
			"  urlspec explain --text 'a+b 汉😀'\n" +
			"  urlspec explain --escapes --text '\\u{D83D}'\n" +
			"  urlspec explain url.parse/ea9a5846f2ed",
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              f.run,
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.base, "base", "", "resolve against this `URL`")
	flags.StringVar(&f.encoding, "encoding", "", "encode the query as a page in this `encoding` would, such as gbk")
	flags.BoolVar(&f.Steps, "steps", false, "show the states of the URL Standard's parser")
	flags.StringVar(&f.Input, "text", "", "encode, decode and measure this `string`")
	flags.BoolVar(&f.Escapes, "escapes", false, `read \u{...} in the URL, base or string as a code point`)
	flags.StringVar(&f.format, "format", "text", "write this `format`: text or json")
	flags.IntVar(&f.width, "width", 0, "lay out for so many `columns` (default: the terminal's)")
	flags.StringVar(&f.Vectors, "vectors", "", "look for a case in this `folder` of vectors")
	flags.StringArrayVar(&f.Features, "features", nil, "look for a case in this feature file or `folder` too")
	return command
}

func (f *explainFlags) run(cmd *cobra.Command, args []string) error {
	format, err := chooseFormat(f.format, "json", "text")
	switch {
	case err != nil:
		return err
	case cmd.Flag("width").Changed && f.width < explain.MinColumns:
		return fmt.Errorf("--width must be at least %d", explain.MinColumns)
	}
	e, err := f.explain(cmd, args)
	if err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	if format == "json" {
		data, err := e.JSON()
		if err == nil {
			_, err = out.Write(data)
		}
		return err
	}
	style := terminal.StyleOf(out)
	if f.width == 0 {
		f.width = style.ProseColumns()
	}
	_, err = io.WriteString(out, explain.Render(e.Sections(), style, f.width))
	return err
}

func (f *explainFlags) explain(cmd *cobra.Command, args []string) (*explain.Explanation, error) {
	f.AsText = cmd.Flag("text").Changed
	if cmd.Flag("base").Changed {
		f.Base = &f.base
	}
	if cmd.Flag("encoding").Changed {
		f.Encoding = &f.encoding
	}
	switch forURL := f.Base != nil || f.Encoding != nil; {
	case f.AsText && len(args) == 0 && (forURL || f.Steps):
		return nil, errors.New("--base, --encoding and --steps are for a URL, not for --text")
	case f.AsText && len(args) == 0:
		return f.Request.Explain()
	case f.AsText || len(args) != 1:
		return nil, errors.New("give one URL, one case id, or --text STRING; quote what has a space or an &")
	case !forURL && cases.IsID(args[0]):
		return f.Source.Explain(args[0], f.Steps)
	}
	f.Input = args[0]
	return f.Request.Explain()
}
