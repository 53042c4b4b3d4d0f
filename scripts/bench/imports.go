package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const referencePath = "github.com/urlspec/urlspec/reference/"

// importers call each package, so that the linker keeps what a user's program would need.
var importers = []struct{ path, call string }{
	{referencePath + "whatwg", "whatwg.Parse(text)"},
	{referencePath + "whatwg/charset", "charset.Lookup(text)"},
	{referencePath + "idna", "idna.ToASCII(text, idna.Options{})"},
	{referencePath + "rfc3986", "rfc3986.Parse(text)"},
	{referencePath + "scheme", "scheme.Normalize(text)"},
	{referencePath + "ecma", "ecma.EncodeURIComponent(text)"},
	{"net/url", "url.Parse(text)"},
}

// An initWork is what the runtime reports for initializing packages.
type initWork struct {
	milliseconds       float64
	bytes, allocations int
}

// A footprint is a program's size, and the median work of each package that has any.
type footprint struct {
	size  int64
	inits map[string]initWork
}

func (b *bench) imports() (table, error) {
	t := table{title: "Importing", columns: []string{"Package", "Call", "Binary, KB more", "Start-up, µs", "Bytes allocated", "Allocations"}}
	var bare footprint
	for _, importer := range importers {
		name := strings.TrimPrefix(importer.path, referencePath)
		if !b.wants(t.title, name) {
			continue
		}
		var err error
		if bare.size == 0 {
			if bare, err = b.footprint("", "text"); err != nil {
				return t, err
			}
		}
		f, err := b.footprint(fmt.Sprintf("import %q", importer.path), importer.call)
		if err != nil {
			return t, err
		}
		added := f.initsBeyond(bare)
		function, _, _ := strings.Cut(importer.call, "(")
		t.rows = append(t.rows, []string{
			name, "`" + function + "`", fmt.Sprint((f.size - bare.size) / 1000),
			fmt.Sprintf("%.0f", added.milliseconds*1000), fmt.Sprint(added.bytes), fmt.Sprint(added.allocations),
		})
	}
	return t, nil
}

func (f footprint) initsBeyond(bare footprint) (sum initWork) {
	for name, w := range f.inits {
		if _, shared := bare.inits[name]; !shared {
			sum = initWork{sum.milliseconds + w.milliseconds, sum.bytes + w.bytes, sum.allocations + w.allocations}
		}
	}
	return sum
}

func (b *bench) footprint(imports, call string) (footprint, error) {
	source := filepath.Join(b.scratch, "importer.go")
	text := fmt.Sprintf("package main\nimport \"fmt\"\nimport \"os\"\n%s\nfunc main() { text := os.Args[1]; fmt.Println(%s) }\n", imports, call)
	if err := os.WriteFile(source, []byte(text), 0o600); err != nil {
		return footprint{}, err
	}
	program, err := b.goBuild(b.root, "importer", source)
	if err != nil {
		return footprint{}, err
	}
	info, err := os.Stat(program)
	if err != nil {
		return footprint{}, err
	}
	var trace []byte
	for range b.repeats(21) {
		cmd := exec.Command(program, "x")
		cmd.Env = append(cmd.Environ(), "GODEBUG=inittrace=1")
		lines, err := cmd.CombinedOutput()
		if err != nil {
			return footprint{}, fmt.Errorf("%s: %w", call, err)
		}
		trace = append(trace, lines...)
	}
	inits, err := readInitTrace(string(trace))
	return footprint{info.Size(), inits}, err
}

// readInitTrace reads the lines that GODEBUG=inittrace=1 prints, from any number of runs.
func readInitTrace(trace string) (map[string]initWork, error) {
	inits, times := map[string]initWork{}, map[string][]float64{}
	for line := range strings.Lines(trace) {
		if !strings.HasPrefix(line, "init ") {
			continue
		}
		var name string
		var start float64
		var w initWork
		if _, err := fmt.Sscanf(line, "init %s @%f ms, %f ms clock, %d bytes, %d allocs",
			&name, &start, &w.milliseconds, &w.bytes, &w.allocations); err != nil {
			return nil, fmt.Errorf("cannot read %q: %w", line, err)
		}
		times[name] = append(times[name], w.milliseconds)
		w.milliseconds = median(times[name])
		inits[name] = w
	}
	return inits, nil
}
