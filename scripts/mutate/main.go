// Command mutate measures the suite: it makes small changes to the reference, and counts those
// that the vectors, and WPT's data, detect. Run it from the root of the repository:
//
//	go run ./scripts/mutate
//
// It exits with 1 if survivors.txt does not explain exactly the survivors, and with 2 if it could
// not run. docs/mutation.md gives the method.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/wpt"
	"github.com/urlspec/urlspec/scripts/mutate/worker"
)

const reasonsFile = "scripts/mutate/survivors.txt"

// generatedBatch bounds the inputs that a worker holds at once.
const generatedBatch = 50_000

type options struct {
	files     *regexp.Regexp
	wpt       string
	generated int
	seed      uint64
	unit      bool
	list      bool
}

func main() {
	o := options{files: regexp.MustCompile("")}
	if outside := os.Getenv("URLSPEC_OUTSIDE"); outside != "" {
		o.wpt = filepath.Join(outside, "wpt")
	}
	flag.TextVar(o.files, "files", regexp.MustCompile(""), "judge only the files whose path matches this `regexp`")
	flag.StringVar(&o.wpt, "wpt", o.wpt, "the `folder` of WPT's data to compare with, or empty for no comparison")
	flag.IntVar(&o.generated, "generated", 0, "try to tell each survivor from the original with this `many` generated inputs")
	flag.Uint64Var(&o.seed, "seed", 1, "the seed of the generated inputs")
	flag.BoolVar(&o.unit, "unit", false, "check that a unit test kills each survivor that is listed as api")
	flag.BoolVar(&o.list, "list", false, "also print each survivor that is explained, with its verdict")
	flag.Parse()
	problems, err := o.run()
	if err != nil {
		fmt.Fprintln(os.Stderr, "mutate:", err)
		os.Exit(2)
	}
	for _, problem := range problems {
		fmt.Println(problem)
	}
	if len(problems) > 0 {
		fmt.Fprintf(os.Stderr, "mutate: %d problems\n", len(problems))
		os.Exit(1)
	}
}

func (o options) run() (problems []string, err error) {
	if flag.NArg() > 0 {
		return nil, fmt.Errorf("unexpected argument %q: choose files with -files", flag.Arg(0))
	}
	list, err := os.ReadFile(reasonsFile)
	if err != nil {
		return nil, fmt.Errorf("run this from the root of the repository: %w", err)
	}
	entries, err := parseReasons(string(list))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", reasonsFile, err)
	}
	root, rootErr := os.Getwd()
	scratch, err := os.MkdirTemp("", "mutate")
	if err := errors.Join(rootErr, err); err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	e, err := newExperiment(root, "./reference/...", "./scripts/mutate/worker/reference", scratch)
	if err != nil {
		return nil, err
	}
	e.progress = func(done, total int) {
		if done%1000 == 0 || done == total {
			fmt.Fprintf(os.Stderr, "%d of %d mutants\n", done, total)
		}
	}
	return o.measure(e, entries)
}

func (o options) measure(e *experiment, entries []*entry) (problems []string, err error) {
	mutants := where(indexes(e.Mutants), func(id int) bool { return o.files.MatchString(e.Mutants[id].File) })
	if len(mutants) == 0 {
		return nil, fmt.Errorf("no file with mutants matches %q", o.files)
	}
	cases, err := vectorCases()
	if err != nil {
		return nil, err
	}
	suites := vectorSuites(cases)
	if o.wpt != "" {
		theirs, err := wpt.Cases(o.wpt)
		if err != nil {
			return nil, err
		}
		suites = append(suites, worker.Suite{Name: wptData, Cases: theirs})
	}
	if err := e.judge(mutants, suites...); err != nil {
		return nil, err
	}
	findings := e.findings(o.files, allVectors...)
	explain(findings, entries)
	if err := o.checkReasons(e, findings, cases); err != nil {
		return nil, err
	}
	o.print(e, suites, mutants, findings)
	return append(e.problems(findings, o.unit), e.staleEntries(entries, o.files)...), nil
}

func (o options) print(e *experiment, suites []worker.Suite, mutants []int, findings []*finding) {
	for _, suite := range suites {
		fmt.Printf("%s: %d cases\n", suite.Name, len(suite.Cases))
	}
	fmt.Println()
	e.printPackages(os.Stdout, mutants, findings)
	if o.wpt != "" {
		e.printComparison(os.Stdout, mutants)
	}
	for _, f := range findings {
		if o.list && f.verdict != unexplained {
			fmt.Println(describe(f.Place, string(f.verdict)))
		}
	}
}

// checkReasons tries the survivors against generated inputs and unit tests, as far as the flags ask.
func (o options) checkReasons(e *experiment, findings []*finding, samples []conformance.Case) error {
	claimed := survivors(findings, unexplained, equivalent, apiOnly, hugeInput, assemblyOnly)
	for made := 0; made < o.generated; made += generatedBatch {
		suite, err := generatedSuite(o.seed<<32+uint64(made), min(generatedBatch, o.generated-made), samples)
		if err != nil {
			return err
		}
		claimed = slices.DeleteFunc(claimed, e.killed(generatedInputs))
		if err := e.judge(claimed, suite); err != nil {
			return err
		}
	}
	if o.unit {
		return e.judgeByUnitTests(survivors(findings, apiOnly))
	}
	return nil
}
