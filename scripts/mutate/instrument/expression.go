package instrument

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/urlspec/urlspec/scripts/mutate/mutant"
)

var swaps = map[token.Token]token.Token{
	token.ADD: token.SUB, token.SUB: token.ADD, token.MUL: token.QUO, token.QUO: token.MUL, token.REM: token.QUO,
	token.AND: token.OR, token.OR: token.AND, token.XOR: token.OR, token.AND_NOT: token.AND,
	token.SHL: token.SHR, token.SHR: token.SHL,
	token.LSS: token.LEQ, token.LEQ: token.LSS, token.GTR: token.GEQ, token.GEQ: token.GTR,
}

func (r *rewriter) expression(e ast.Expr) string {
	switch e.(type) {
	case *ast.BinaryExpr, *ast.UnaryExpr:
		return r.condition(e, true, false)
	}
	return r.operand(e)
}

// condition rewrites e and, if it is a boolean, lets mutants force it to each of the given values.
func (r *rewriter) condition(e ast.Expr, values ...bool) string {
	if !r.is(e, types.IsBoolean) || r.isConstant(e) {
		return r.operand(e)
	}
	var guards string
	for _, value := range values {
		guard := map[bool]string{true: "m_.On(%d) || ", false: "!m_.On(%d) && "}[value]
		guards += fmt.Sprintf(guard, r.mutant(Condition, e, strconv.FormatBool(value)))
	}
	return "(" + guards + "(" + r.operand(e) + "))"
}

// operand rewrites e without forcing its value.
func (r *rewriter) operand(e ast.Expr) string {
	switch {
	case r.info.Types[e].IsType():
		return r.text(e)
	case r.isConstant(e):
		return r.constant(e)
	}
	switch e := e.(type) {
	case *ast.FuncLit:
		return r.text(e.Type) + r.node(e.Body)
	case *ast.ParenExpr:
		return "(" + r.operand(e.X) + ")"
	case *ast.UnaryExpr:
		return e.Op.String() + r.operand(e.X)
	case *ast.BinaryExpr:
		return r.binary(e)
	case *ast.CallExpr:
		return r.call(e)
	case *ast.KeyValueExpr:
		// The keys of arrays have to stay constant.
		return r.text(e.Key) + ": " + r.node(e.Value)
	}
	return r.splice(e, r.node)
}

func (r *rewriter) binary(e *ast.BinaryExpr) string {
	_, swappable := swaps[e.Op]
	switch {
	case e.Op == token.LAND || e.Op == token.LOR:
		return r.logical(e.X, e.Op) + e.Op.String() + r.logical(e.Y, e.Op)
	case r.isInteger(e):
		return r.arithmetic(e.X, operatorAt(e.OpPos, e.Op), e.Op, e.Y)
	case r.is(e, types.IsString):
		return r.bypass(e, r.splice(e, r.node), e.X, e.Y)
	case swappable && r.is(e, types.IsBoolean) && !r.isConstant(e.X) && !r.isConstant(e.Y):
		// Beside a constant, the constant's own mutants move the boundary.
		return r.boundary(e)
	case r.text(e.Y) == `""`:
		// Forcing the comparison covers any change to this constant.
		return r.node(e.X) + r.between(e.X.End(), e.End())
	}
	return r.splice(e, r.node)
}

// logical lets a mutant take each operand out of a chain of && or ||.
func (r *rewriter) logical(e ast.Expr, op token.Token) string {
	if chain, ok := e.(*ast.BinaryExpr); ok && chain.Op == op {
		return r.operand(chain)
	}
	return r.condition(e, op == token.LAND)
}

func operatorAt(at token.Pos, op token.Token) ast.Node {
	return &ast.Ident{NamePos: at, Name: op.String()}
}

func (r *rewriter) boundary(e *ast.BinaryExpr) string {
	id := r.mutant(Operator, operatorAt(e.OpPos, e.Op), swaps[e.Op].String())
	function := map[byte]string{'<': "Less", '>': "Greater"}[e.Op.String()[0]]
	orEqual := e.Op == token.LEQ || e.Op == token.GEQ
	return fmt.Sprintf("m_.%s(%s, %s, m_.On(%d) != %t)", function, r.node(e.X), r.node(e.Y), id, orEqual)
}

func (r *rewriter) arithmetic(x ast.Expr, written ast.Node, op token.Token, y ast.Expr) string {
	id := r.mutant(Operator, written, strings.Replace(r.text(written), op.String(), swaps[op].String(), 1))
	return fmt.Sprintf("m_.Apply[%s, %s](%s, m_.Pick[m_.Op](%d, %d, %d), %s)",
		r.typeName(x), r.typeName(y), r.node(x), id, op, swaps[op], r.node(y))
}

func (r *rewriter) call(e *ast.CallExpr) string {
	switch name := r.text(e.Fun); {
	case r.isClass(e):
		first := len(r.program.Mutants)
		for _, member := range []byte(mutant.Members) {
			r.mutant(Member, e, fmt.Sprintf("toggle %q", member))
		}
		return fmt.Sprintf("m_.Toggle(%d, %s)", first, r.text(e))
	case name == "make" && len(e.Args) == 3:
		// A capacity is a hint.
		return fmt.Sprintf("make(%s, %s, %s)", r.text(e.Args[0]), r.node(e.Args[1]), r.text(e.Args[2]))
	case name == "min" || name == "max":
		return r.bypass(e, r.splice(e, r.node), e.Args...)
	case r.keepsType(e):
		return r.bypass(e, r.splice(e, r.node), e.Args[0])
	}
	return r.splice(e, r.node)
}

// bypass lets mutants put one of its own operands in the place of e.
func (r *rewriter) bypass(e ast.Expr, rewritten string, operands ...ast.Expr) string {
	var cases string
	for _, operand := range operands {
		cases += fmt.Sprintf("if m_.On(%d) { return %s }; ", r.mutant(Deletion, e, r.text(operand)), r.text(operand))
	}
	return fmt.Sprintf("(func() %s { %sreturn %s }())", r.typeName(e), cases, rewritten)
}

// isClass reports whether e builds a class of bytes for a variable of the package.
func (r *rewriter) isClass(e ast.Expr) bool {
	_, inVariable := r.pkg.Scope().Lookup(r.declaration).(*types.Var)
	methods := types.NewMethodSet(types.NewPointer(r.info.TypeOf(e)))
	return inVariable && !slices.ContainsFunc([]string{"Has", "With", "Without"}, func(name string) bool {
		return methods.Lookup(nil, name) == nil
	})
}

// keepsType reports whether a call returns one value, of the type of its first argument.
func (r *rewriter) keepsType(e *ast.CallExpr) bool {
	if len(e.Args) == 0 || r.info.Types[e.Fun].IsType() || r.info.Types[e.Args[0]].IsType() {
		return false
	}
	_, several := r.info.TypeOf(e).(*types.Tuple)
	return !several && types.Identical(r.info.TypeOf(e), r.info.TypeOf(e.Args[0]))
}

func (r *rewriter) isConstant(e ast.Expr) bool { return r.info.Types[e].Value != nil }

func (r *rewriter) isInteger(e ast.Expr) bool { return r.is(e, types.IsInteger) }

func (r *rewriter) is(e ast.Expr, kind types.BasicInfo) bool {
	t := r.info.TypeOf(e)
	if t == nil {
		return false
	}
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&kind != 0
}
