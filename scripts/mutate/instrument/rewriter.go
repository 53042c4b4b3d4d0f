package instrument

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

const importSwitches = `import m_ "github.com/urlspec/urlspec/scripts/mutate/mutant"`

// A rewriter turns the nodes of one package into instrumented source text.
type rewriter struct {
	program *Program
	files   *token.FileSet
	pkg     *types.Package
	info    *types.Info

	source      []byte
	declaration string
	// statement is the innermost one that is being rewritten, or -1.
	statement int
	keys      map[string]int

	aliases []types.Type
	// zeroed are the variables without an initializer; setters name the function that runs one again.
	zeroed  []string
	setters map[ast.Expr]string
}

func newRewriter(p *Program, files *token.FileSet) *rewriter {
	return &rewriter{
		program: p, files: files, statement: -1, keys: map[string]int{}, setters: map[ast.Expr]string{},
		info: &types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}},
	}
}

func (r *rewriter) file(file *ast.File) string {
	var out strings.Builder
	at := file.Name.End()
	out.WriteString(r.between(file.FileStart, at) + "; " + importSwitches)
	var setters []string
	for _, declaration := range file.Decls {
		switch d := declaration.(type) {
		case *ast.FuncDecl:
			r.declaration = functionName(d)
			out.WriteString(r.between(at, d.Body.Pos()) + r.node(d.Body))
			at = d.End()
		case *ast.GenDecl:
			for _, spec := range d.Specs {
				if d.Tok == token.VAR {
					text, added := r.variables(spec.(*ast.ValueSpec))
					out.WriteString(r.between(at, spec.Pos()) + text)
					at, setters = spec.End(), append(setters, added...)
				}
			}
		}
	}
	return out.String() + r.between(at, file.FileEnd) + "\nvar _ = m_.On\n" + strings.Join(setters, "\n")
}

func functionName(d *ast.FuncDecl) string {
	if d.Recv == nil {
		return d.Name.Name
	}
	receiver, _, _ := strings.Cut(strings.TrimPrefix(types.ExprString(d.Recv.List[0].Type), "*"), "[")
	return receiver + "." + d.Name.Name
}

// variables rewrites a declaration of package variables, and returns functions that initialize them again.
func (r *rewriter) variables(spec *ast.ValueSpec) (text string, setters []string) {
	var names []string
	for _, name := range spec.Names {
		names = append(names, name.Name)
	}
	if len(spec.Values) == 0 {
		r.zeroed = append(r.zeroed, names...)
		return r.text(spec), nil
	}
	r.declaration = names[0]
	var values []string
	for i, value := range spec.Values {
		targets := names
		if len(spec.Values) > 1 {
			targets = names[i : i+1]
		}
		values = append(values, r.counted(value, func() string {
			rewritten := r.node(value)
			r.setters[value] = fmt.Sprint("set_", r.statement)
			setters = append(setters, fmt.Sprintf("func %s() { m_.Reach(%d); %s = %s }",
				r.setters[value], r.statement, strings.Join(targets, ", "), rewritten))
			return rewritten
		}))
	}
	return r.between(spec.Pos(), spec.Values[0].Pos()) + strings.Join(values, ", "), setters
}

// support returns the file that declares the aliases and registers the package's reset.
func (r *rewriter) support() string {
	var imports, body strings.Builder
	var imported []*types.Package
	qualifier := func(p *types.Package) string {
		if p == r.pkg {
			return ""
		}
		if !slices.Contains(imported, p) {
			imported = append(imported, p)
			fmt.Fprintf(&imports, "import %s_ %q\n", p.Name(), p.Path())
		}
		return p.Name() + "_"
	}
	for i, t := range r.aliases {
		fmt.Fprintf(&body, "type t%d_ = %s\n", i, types.TypeString(t, qualifier))
	}
	fmt.Fprintf(&body, "func init() { m_.Resets[%q] = func() {\n", r.pkg.Name())
	for _, name := range r.zeroed {
		fmt.Fprintf(&body, "m_.Zero(&%s)\n", name)
	}
	for _, initializer := range r.info.InitOrder {
		if setter, ok := r.setters[initializer.Rhs]; ok {
			fmt.Fprintf(&body, "%s()\n", setter)
		}
	}
	return fmt.Sprintf("package %s\n%s%s\n%s}}\n", r.pkg.Name(), &imports, importSwitches, &body)
}

// typeName names the type of e by an alias, which needs no import and which no variable can shadow.
func (r *rewriter) typeName(e ast.Expr) string {
	t := types.Default(r.info.TypeOf(e))
	if r.isLocal(t) {
		return types.TypeString(t, types.RelativeTo(r.pkg))
	}
	i := slices.IndexFunc(r.aliases, func(known types.Type) bool { return types.Identical(known, t) })
	if i < 0 {
		i, r.aliases = len(r.aliases), append(r.aliases, t)
	}
	return fmt.Sprintf("t%d_", i)
}

func (r *rewriter) isLocal(t types.Type) bool {
	switch t := t.(type) {
	case interface{ Obj() *types.TypeName }:
		return t.Obj().Pkg() == r.pkg && t.Obj().Parent() != r.pkg.Scope()
	case interface{ Elem() types.Type }:
		return r.isLocal(t.Elem())
	}
	return false
}

func (r *rewriter) between(from, to token.Pos) string {
	file := r.files.File(from)
	return string(r.source[file.Offset(from):file.Offset(to)])
}

func (r *rewriter) text(n ast.Node) string { return r.between(n.Pos(), n.End()) }

func (r *rewriter) node(n ast.Node) string {
	switch n := n.(type) {
	case ast.Expr:
		return r.expression(n)
	case ast.Stmt:
		return r.compound(n)
	case *ast.GenDecl:
		if n.Tok != token.VAR {
			return r.text(n)
		}
	}
	return r.splice(n, r.node)
}

// splice returns the text of n with each child rewritten.
func (r *rewriter) splice(n ast.Node, rewrite func(child ast.Node) string) string {
	var out strings.Builder
	at := n.Pos()
	ast.Inspect(n, func(child ast.Node) bool {
		if _, comment := child.(*ast.CommentGroup); child != n && child != nil && !comment {
			out.WriteString(r.between(at, child.Pos()) + rewrite(child))
			at = child.End()
		}
		return child == n
	})
	return out.String() + r.between(at, n.End())
}
