// Package instrument rewrites Go packages so that one build holds all their mutants, each behind a
// switch of package mutant. The sources stay as they are: the result is an overlay for go build.
package instrument

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
)

// A Kind is a family of mutants.
type Kind string

// The kinds of mutant.
const (
	Condition Kind = "condition"
	Operator  Kind = "operator"
	Constant  Kind = "constant"
	Deletion  Kind = "deletion"
	Member    Kind = "class member"
)

// A Place is where a statement or a mutant is.
type Place struct {
	// Package is the package's name, and Declaration the function, Type.method or variable.
	Package, Declaration string
	File                 string
	Line                 int
	// Key shows the change between {{ and }}, amid the text of its line. It is unique in its
	// declaration, and edits to other lines leave it as it is.
	Key string
}

// A Statement is a statement of a function, or the initializer of a package's variable.
type Statement struct {
	Place
	// Parent is the statement that holds this one, or -1.
	Parent      int
	Initializer bool
}

// A Mutant is one small change.
type Mutant struct {
	Place
	Kind Kind
	// Statement has to run for the change to matter.
	Statement int
}

// A Program is a set of instrumented packages. Ids are indexes into its slices.
type Program struct {
	Mutants    []Mutant
	Statements []Statement
	// Folders has the folder of each package, by name.
	Folders map[string]string

	root, scratch string
	overlay       map[string]string
}

type listedPackage struct {
	ImportPath, Name, Dir, Export string
	GoFiles                       []string
	DepOnly                       bool
}

// Assembly cannot be instrumented, so the portable code stands in for it.
const portable = "-tags=purego"

// Packages instruments the packages that match a pattern, in the module at root. It writes only
// to the scratch folder.
func Packages(root, pattern, scratch string) (*Program, error) {
	p := &Program{root: root, scratch: scratch, Folders: map[string]string{}, overlay: map[string]string{}}
	listed, exports, err := p.list(pattern)
	if err != nil {
		return nil, err
	}
	files := token.NewFileSet()
	imports := importer.ForCompiler(files, "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	for _, l := range listed {
		if err := p.add(l, files, imports); err != nil {
			return nil, err
		}
	}
	overlay, err := json.Marshal(map[string]any{"Replace": p.overlay})
	if err != nil {
		return nil, err
	}
	return p, os.WriteFile(p.overlayFile(), overlay, 0o600)
}

// Build compiles a command, or the tests of a package, with the mutants in, and returns its path.
func (p *Program) Build(path string, tests bool) (string, error) {
	binary := filepath.Join(p.scratch, filepath.Base(path)+".exe")
	args := []string{"build"}
	if tests {
		args = []string{"test", "-c", "-vet=off"}
	}
	_, err := p.goCommand(append(args, portable, "-overlay", p.overlayFile(), "-o", binary, path)...)
	return binary, err
}

func (p *Program) overlayFile() string { return filepath.Join(p.scratch, "overlay.json") }

func (p *Program) goCommand(args ...string) ([]byte, error) {
	command := exec.Command("go", args...)
	command.Dir = p.root
	output, err := command.Output()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("go %s: %s", args[0], failure.Stderr)
	}
	return output, err
}

func (p *Program) list(pattern string) (matched []listedPackage, exports map[string]string, err error) {
	output, err := p.goCommand("list", portable, "-export", "-deps", "-json", pattern)
	exports = map[string]string{}
	for decoder := json.NewDecoder(bytes.NewReader(output)); err == nil && decoder.More(); {
		var l listedPackage
		err = decoder.Decode(&l)
		if exports[l.ImportPath] = l.Export; !l.DepOnly {
			matched = append(matched, l)
		}
	}
	return matched, exports, err
}

func (p *Program) add(l listedPackage, files *token.FileSet, imports types.Importer) error {
	if other, taken := p.Folders[l.Name]; taken {
		return fmt.Errorf("the packages in %s and %s have the same name", other, l.Dir)
	}
	p.Folders[l.Name] = l.Dir
	r := newRewriter(p, files)
	var parsed []*ast.File
	for _, name := range l.GoFiles {
		file, err := parser.ParseFile(files, filepath.Join(l.Dir, name), nil, parser.ParseComments)
		if err != nil {
			return err
		}
		parsed = append(parsed, file)
	}
	var err error
	if r.pkg, err = (&types.Config{Importer: imports}).Check(l.ImportPath, files, parsed, r.info); err != nil {
		return err
	}
	for _, file := range parsed {
		if ast.IsGenerated(file) {
			continue
		}
		name := files.File(file.Pos()).Name()
		if r.source, err = os.ReadFile(name); err != nil {
			return err
		}
		if err := p.replace(name, r.file(file)); err != nil {
			return err
		}
	}
	return p.replace(filepath.Join(l.Dir, "mutant_support.go"), r.support())
}

func (p *Program) replace(name, source string) error {
	p.overlay[name] = filepath.Join(p.scratch, fmt.Sprintf("%d_%s", len(p.overlay), filepath.Base(name)))
	return os.WriteFile(p.overlay[name], []byte(source), 0o600)
}
