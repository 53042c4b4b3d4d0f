// Command urlspec exports the specification as JSON vectors and judges URL parsers by them.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/urlspec/urlspec/internal/release"
	"github.com/urlspec/urlspec/internal/terminal"
)

const (
	exitDoesNotConform = 1
	exitCannotJudge    = 2
)

// errDoesNotConform marks an error as a verdict. Returned bare, it prints nothing more.
var errDoesNotConform = errors.New("does not conform")

func main() { os.Exit(run()) }

func run() int {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	// Adapters have their own process group, which a closing terminal does not reach. nohup still holds.
	if hangUp := syscall.Signal(1); !signal.Ignored(hangUp) {
		signals = append(signals, hangUp)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	defer stop()
	return execute(ctx, rootCommand())
}

// execute runs the command and returns the exit status.
func execute(ctx context.Context, root *cobra.Command) int {
	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	if err != errDoesNotConform { //nolint:errorlint // Only the bare error has nothing to say.
		root.PrintErrln("urlspec:", terminal.EscapeLines(err.Error()))
	}
	if errors.Is(err, errDoesNotConform) {
		return exitDoesNotConform
	}
	return exitCannotJudge
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "urlspec",
		Short: "An executable specification of URLs",
		Example: "  urlspec explain 'http://a.example\\@b.example/'\n" +
			"  urlspec check node\n" +
			"  urlspec compare go node\n" +
			"  urlspec export --out vectors",
		Version: fmt.Sprintf("%s\nURL Standard of %s (commit %.7s)\nUnicode %s",
			release.Version, release.URLStandardDate, release.URLStandardCommit, release.Unicode),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.AddCommand(
		adapterCommand(),
		checkCommand(),
		compareCommand(),
		explainCommand(),
		exportCommand(),
		fuzzCommand(),
		initCommand(),
		siteCommand(),
	)
	addCompletions(root)
	addCompletionCommand(root)
	return root
}

// chooseFormat returns the choice that a --format flag names, in any letter case.
func chooseFormat(given string, choices ...string) (string, error) {
	if format := strings.ToLower(given); slices.Contains(choices, format) {
		return format, nil
	}
	return "", fmt.Errorf("there is no format %q; there are %s", given, strings.Join(choices, ", "))
}
