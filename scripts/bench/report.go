package main

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"golang.org/x/sys/cpu"

	"github.com/urlspec/urlspec/internal/files"
)

const (
	page        = "docs/speed.md"
	startMarker = "<!-- bench: start -->"
	endMarker   = "<!-- bench: end -->"
)

type table struct {
	title   string
	columns []string
	rows    [][]string
}

// String returns the table as Markdown, or nothing if it has no rows.
func (t table) String() string {
	if len(t.rows) == 0 {
		return ""
	}
	text := "### " + t.title + "\n\n"
	rule := slices.Repeat([]string{"---"}, len(t.columns))
	for _, row := range slices.Concat([][]string{t.columns, rule}, t.rows) {
		text += "| " + strings.Join(row, " | ") + " |\n"
	}
	return text + "\n"
}

// conditions lists the hardware, the settings and the versions that were measured.
func (b *bench) conditions(load string) string {
	text := fmt.Sprintf("- Run: `%s`, %s, with a load average of %s at the start\n",
		strings.Join(append([]string{"go run ./scripts/bench"}, os.Args[1:]...), " "), time.Now().UTC().Format(time.DateOnly), load)
	text += fmt.Sprintf("- Machine: %s, %d cores, %s/%s; AVX2 %t, AVX-512 VBMI2 %t\n",
		systemFact("/proc/cpuinfo", `model name\s*: (.*)`), runtime.NumCPU(), runtime.GOOS, runtime.GOARCH,
		cpu.X86.HasAVX2, cpu.X86.HasAVX512VBMI2)
	text += fmt.Sprintf("- Go: %s, GOMAXPROCS %d, GOGC %s\n", runtime.Version(), runtime.GOMAXPROCS(0), cmp.Or(os.Getenv("GOGC"), "100"))
	for _, s := range slices.Concat(b.sides[ada], b.sides[nlnwa], b.sides[v8]) {
		if s.name == ada {
			s.version += ", `" + strings.Join(adaFlags, " ") + "`"
		}
		text += fmt.Sprintf("- %s: %s\n", s.name, s.version)
	}
	return text
}

func loadAverage() string { return systemFact("/proc/loadavg", `^(\S+)`) }

func systemFact(path, pattern string) string {
	content, _ := os.ReadFile(path) // Only Linux has these files.
	if match := regexp.MustCompile(pattern).FindSubmatch(content); match != nil {
		return string(match[1])
	}
	return "unknown"
}

// rewrite replaces what stands between the markers of a page.
func rewrite(path, tables string) error {
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	before, rest, _ := strings.Cut(string(content), startMarker)
	_, after, found := strings.Cut(rest, endMarker)
	if !found {
		return fmt.Errorf("%s needs %s and then %s", path, startMarker, endMarker)
	}
	return files.Replace(path, []byte(before+startMarker+"\n\n"+tables+endMarker+after))
}

func median[T cmp.Ordered](values []T) T { return slices.Sorted(slices.Values(values))[len(values)/2] }
