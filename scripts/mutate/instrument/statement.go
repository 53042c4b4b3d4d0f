package instrument

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// compound rewrites the parts of a statement.
func (r *rewriter) compound(s ast.Stmt) string {
	var conditions []ast.Expr
	var list []ast.Stmt
	var placeholders []ast.Node
	switch s := s.(type) {
	case *ast.AssignStmt:
		return r.assignment(s)
	case *ast.BlockStmt:
		list = s.List
	case *ast.CaseClause:
		conditions, list = s.List, s.Body
	case *ast.IfStmt:
		conditions = []ast.Expr{s.Cond}
	case *ast.ForStmt:
		if len(s.Body.List) == 0 {
			return r.emptyLoop(s)
		}
		conditions = []ast.Expr{s.Cond}
	case *ast.ReturnStmt:
		conditions, placeholders = s.Results, r.placeholders(s.Results)
	}
	return r.splice(s, func(child ast.Node) string {
		if slices.Contains(placeholders, child) {
			return r.text(child)
		}
		if e, ok := child.(ast.Expr); ok && slices.Contains(conditions, e) {
			return r.condition(e, true, false)
		}
		if s, ok := child.(ast.Stmt); ok && slices.Contains(list, s) {
			return r.listed(s, len(list) == 1)
		}
		return r.node(child)
	})
}

// placeholders returns the zeros that stand beside an error or a failure, which no caller may use.
func (r *rewriter) placeholders(results []ast.Expr) (zeros []ast.Node) {
	if len(results) < 2 {
		return nil
	}
	last := results[len(results)-1]
	failure := types.Universe.Lookup("error").Type().Underlying().(*types.Interface)
	if text := r.text(last); text == "true" || !r.is(last, types.IsBoolean) && !types.Implements(r.info.TypeOf(last), failure) {
		return nil
	}
	for _, result := range results[:len(results)-1] {
		if slices.Contains([]string{"0", `""`, "false"}, r.text(result)) {
			zeros = append(zeros, result)
		}
	}
	return zeros
}

// emptyLoop gives a loop without a body a statement that burns fuel.
func (r *rewriter) emptyLoop(s *ast.ForStmt) string {
	return r.splice(s, func(child ast.Node) string {
		if child == s.Body {
			return fmt.Sprintf("{ m_.Reach(%d) }", r.statement)
		}
		return r.node(child)
	})
}

// listed rewrites a statement of a block or a case.
func (r *rewriter) listed(s ast.Stmt, alone bool) string {
	if _, isClause := s.(*ast.CaseClause); isClause {
		return r.node(s)
	}
	return r.counted(s, func() string {
		if !r.deletable(s, alone) {
			return fmt.Sprintf("m_.Reach(%d); %s", r.statement, r.node(s))
		}
		return fmt.Sprintf("m_.Reach(%d); if !m_.On(%d) { %s }", r.statement, r.mutant(Deletion, s, "nothing"), r.node(s))
	})
}

func (r *rewriter) deletable(s ast.Stmt, alone bool) bool {
	switch s := s.(type) {
	case *ast.ExprStmt:
		return !strings.HasPrefix(r.text(s), "panic(")
	case *ast.IncDecStmt:
		return true
	case *ast.AssignStmt:
		return s.Tok != token.DEFINE && len(s.Rhs) == 1
	case *ast.BranchStmt:
		// Deleting a lone branch is the same as making its condition false.
		return !alone && (s.Tok == token.BREAK || s.Tok == token.CONTINUE)
	}
	return false
}

// assignment also swaps the operator of "+=" and its like, and deletes each part of "a, b = c, d".
func (r *rewriter) assignment(s *ast.AssignStmt) string {
	if op := s.Tok - token.ADD_ASSIGN + token.ADD; token.ADD <= op && op <= token.AND_NOT && r.isInteger(s.Lhs[0]) {
		return r.text(s.Lhs[0]) + " = " + r.arithmetic(s.Lhs[0], operatorAt(s.TokPos, s.Tok), op, s.Rhs[0])
	}
	return r.splice(s, func(child ast.Node) string {
		value := child.(ast.Expr)
		i := slices.Index(s.Rhs, value)
		switch {
		case i < 0 || s.Tok != token.ASSIGN || r.text(s.Lhs[i]) == "_":
			return r.node(child)
		case len(s.Rhs) > 1:
			id := r.mutant(Deletion, value, r.text(s.Lhs[i]))
			return fmt.Sprintf("m_.Pick[%s](%d, %s, %s)", r.typeName(s.Lhs[i]), id, r.updated(s.Lhs[i], value), r.text(s.Lhs[i]))
		}
		return r.updated(s.Lhs[i], value)
	})
}

// updated rewrites a value that is assigned. In "x = f(x)", bypassing f would repeat the deletion.
func (r *rewriter) updated(target, value ast.Expr) string {
	if call, ok := value.(*ast.CallExpr); ok && len(call.Args) > 0 && r.text(call.Args[0]) == r.text(target) {
		return r.splice(call, r.node)
	}
	return r.node(value)
}
