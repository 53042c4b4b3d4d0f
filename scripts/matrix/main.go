// Command matrix judges every bundled parser, and writes docs/matrix.md and docs/faults.md.
//
// Usage, from the root of the repository and with URLSPEC_OUTSIDE set:
//
//	source .ci/install
//	go run ./scripts/matrix [-reports FOLDER] [PARSER...]
//
// It writes no page if the runs contradict the notes in the data folder, whose format data.go
// describes. Given parsers, it only checks the notes on those.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"

	"github.com/urlspec/urlspec/internal/files"
	"github.com/urlspec/urlspec/internal/report"
)

func main() {
	reports := flag.String("reports", "", "write each parser's JSON reports, on the vectors and on WPT's data, to this `folder`")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := refresh(ctx, flag.Args(), *reports)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "matrix:", err)
		os.Exit(1)
	}
}

func refresh(ctx context.Context, only []string, reportFolder string) error {
	outside := os.Getenv("URLSPEC_OUTSIDE")
	if outside == "" {
		return errors.New("set URLSPEC_OUTSIDE to the folder that has WPT's data in wpt/")
	}
	if _, err := os.Stat("scripts/matrix"); err != nil {
		return fmt.Errorf("run this from the root of the repository: %w", err)
	}
	notes, err := readNotes()
	if err != nil {
		return err
	}
	suites, err := loadSuites(filepath.Join(outside, "wpt"))
	if err != nil {
		return err
	}
	names := only
	if len(only) == 0 {
		names = parserNames()
	}
	runs, err := suites.judgeAll(ctx, notes, names)
	if err != nil {
		return err
	}
	if err := errors.Join(saveReports(reportFolder, runs), notes.verify(runs)); err != nil || len(only) > 0 {
		return err
	}
	return files.ReplaceAll("docs", map[string][]byte{
		"matrix.md": matrixPage(runs),
		"faults.md": faultsPage(notes.Faults, runs),
	})
}

func saveReports(folder string, runs runs) (err error) {
	if folder == "" {
		return nil
	}
	contents := map[string][]byte{}
	for _, r := range runs {
		for suffix, result := range map[string]*report.Report{".json": r.ours, ".wpt.json": r.wpt} {
			if contents[r.Name+suffix], err = report.PrintableJSON(result); err != nil {
				return err
			}
		}
	}
	return files.ReplaceAll(folder, contents)
}
