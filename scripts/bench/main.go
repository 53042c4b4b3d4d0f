// Command bench measures the reference and its peers in one run, and prints Markdown tables.
// docs/speed.md describes the method.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// A bench is one run's settings, and the programs that it has built.
type bench struct {
	quick, purego, write bool
	seed                 uint64
	filter               *regexp.Regexp
	passes               int
	passLength           time.Duration

	root, scratch string
	sides         map[string][]side
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("bench: ")
	b := &bench{passes: 8, passLength: 15 * time.Millisecond, sides: map[string][]side{}}
	flag.BoolVar(&b.quick, "quick", false, "make few passes and stop at 1 MB; the figures are rough")
	flag.BoolVar(&b.purego, "purego", false, "also time the reference as built with -tags purego")
	flag.BoolVar(&b.write, "write", false, "replace the tables in "+page)
	flag.Uint64Var(&b.seed, "seed", 1, "the `number` that decides the generated lists")
	flag.Func("run", "measure only the rows whose table/row/peer matches this `regexp`, in any case", func(text string) (err error) {
		b.filter, err = regexp.Compile("(?i)" + text)
		return err
	})
	flag.Parse()
	if b.quick {
		b.passes, b.passLength = 2, 4*time.Millisecond
	}
	switch {
	case flag.NArg() > 0:
		log.Fatalf("unexpected argument %q: choose rows with -run", flag.Arg(0))
	case b.write && b.filter != nil:
		log.Fatal("-write replaces all the tables, so it cannot go with -run")
	}
	if err := b.run(); err != nil {
		log.Fatal(err)
	}
}

func (b *bench) run() (err error) {
	if b.root, err = output(".", "go", "list", "-m", "-f", "{{.Dir}}"); err != nil {
		return err
	}
	if b.scratch, err = os.MkdirTemp("", "urlspec-bench"); err != nil {
		return err
	}
	defer os.RemoveAll(b.scratch)
	load := loadAverage()
	tables, err := b.measure()
	if err != nil {
		return err
	}
	conditions := b.conditions(load)
	fmt.Print(conditions)
	if !b.write {
		return nil
	}
	return rewrite(filepath.Join(b.root, page), conditions+"\n"+tables)
}

// measure prints each table as it is done, and returns them all.
func (b *bench) measure() (string, error) {
	var tables string
	for _, section := range []func() (table, error){
		func() (table, error) { return b.contests("URL parsing", urlContests()) },
		func() (table, error) { return b.contests("Setters", setterContests()) },
		func() (table, error) { return b.contests("Forms", formContests()) },
		func() (table, error) { return b.contests("RFC 3986", uriContests()) },
		func() (table, error) { return b.contests("JavaScript", javaScriptContests()) },
		b.hostile, b.imports, b.commands,
	} {
		t, err := section()
		fmt.Print(t)
		if err != nil {
			return "", fmt.Errorf("%s: %w", t.title, err)
		}
		tables += t.String()
	}
	if tables == "" {
		return "", errors.New("-run matches no row")
	}
	return tables, nil
}

func (b *bench) wants(names ...string) bool {
	return b.filter == nil || b.filter.MatchString(strings.Join(names, "/"))
}

// repeats returns how many times to run a whole program.
func (b *bench) repeats(full int) int {
	if b.quick {
		return 1
	}
	return full
}
