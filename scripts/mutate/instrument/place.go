package instrument

import (
	"bytes"
	"fmt"
	"go/ast"
	"path/filepath"
	"strings"
)

// These bound the text of a key, in code points.
const (
	contextLength = 24
	changeLength  = 48
)

// mutant records that n may be replaced with the given text, and returns the id of that mutant.
func (r *rewriter) mutant(kind Kind, n ast.Node, replacement string) int {
	place := r.place(n, shortened(r.text(n))+" => "+shortened(replacement))
	r.program.Mutants = append(r.program.Mutants, Mutant{place, kind, r.statement})
	return len(r.program.Mutants) - 1
}

// counted records n as a statement, which holds the mutants that rewrite makes.
func (r *rewriter) counted(n ast.Node, rewrite func() string) string {
	parent := r.statement
	defer func() { r.statement = parent }()
	r.statement = len(r.program.Statements)
	_, initializer := n.(ast.Expr)
	place := r.place(n, "never runs: "+shortened(r.text(n)))
	r.program.Statements = append(r.program.Statements, Statement{place, parent, initializer})
	return rewrite()
}

func (r *rewriter) place(n ast.Node, change string) Place {
	start, end := r.files.Position(n.Pos()), r.files.Position(n.End())
	before := []rune(strings.TrimLeft(string(r.source[start.Offset-start.Column+1:start.Offset]), "\t"))
	rest, _, _ := bytes.Cut(r.source[end.Offset:], []byte("\n"))
	after := []rune(string(rest))
	key := oneLine(string(before[max(0, len(before)-contextLength):]) + "{{" + change + "}}" +
		string(after[:min(len(after), contextLength)]))
	seen := r.declaration + " " + key
	if r.keys[seen]++; r.keys[seen] > 1 {
		key += fmt.Sprint(" #", r.keys[seen])
	}
	file, _ := filepath.Rel(r.program.root, start.Filename)
	return Place{r.pkg.Name(), r.declaration, filepath.ToSlash(file), start.Line, key}
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func shortened(text string) string {
	runes := []rune(oneLine(text))
	if len(runes) <= changeLength {
		return string(runes)
	}
	return string(runes[:changeLength/2]) + "~" + string(runes[len(runes)-changeLength/2:])
}
