// Package mutant is what instrumented code calls. It switches one mutant on at run time, counts
// the statements that run, and stops endless loops. It is not safe for concurrent use.
package mutant

import (
	"cmp"
	"go/token"
	"math"
)

// None is the value of Active that leaves the code as it was written.
const None = -1

// Active is the id of the mutant that is switched on.
var Active = None

// On reports whether a mutant is switched on.
func On(id int) bool { return id == Active }

// Fuel is how many more statements may run before one panics.
var Fuel int64 = math.MaxInt64

// Trace is told of each statement that runs, unless it is nil.
var Trace func(statement int)

// Reach comes before each statement.
func Reach(statement int) {
	if Fuel--; Fuel < 0 {
		panic("endless loop")
	}
	if Trace != nil {
		Trace(statement)
	}
}

// Resets has, for each package by name, a function that initializes its variables again.
var Resets = map[string]func(){}

// Zero resets a variable that has no initializer.
func Zero[T any](variable *T) { *variable = *new(T) }

// Pick returns the original, or one of the others, whose ids start at first.
func Pick[T any](first int, original T, others ...T) T {
	if i := Active - first; 0 <= i && i < len(others) {
		return others[i]
	}
	return original
}

// Less is a < b, or a <= b if orEqual.
func Less[T cmp.Ordered](a, b T, orEqual bool) bool { return a < b || orEqual && a == b }

// Greater is a > b, or a >= b if orEqual.
func Greater[T cmp.Ordered](a, b T, orEqual bool) bool { return Less(b, a, orEqual) }

type integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr
}

// An Op is an arithmetic operator.
type Op = token.Token

// Apply is a op b. The two types differ only in a shift.
func Apply[T, U integer](a T, op Op, b U) T {
	switch op {
	case token.ADD:
		return a + T(b)
	case token.SUB:
		return a - T(b)
	case token.MUL:
		return a * T(b)
	case token.QUO:
		return a / T(b)
	case token.REM:
		return a % T(b)
	case token.AND:
		return a & T(b)
	case token.OR:
		return a | T(b)
	case token.XOR:
		return a ^ T(b)
	case token.AND_NOT:
		return a &^ T(b)
	case token.SHL:
		return a << b
	default:
		return a >> b
	}
}

// Members are the bytes that mutants put into a class or take out of it: all punctuation, and the
// controls, digits and letters at which some range starts or ends.
const Members = "\x00\t\n\r\x1F !\"#$%&'()*+,-./09:;<=>?@AFGZ[\\]^_`afgxz{|}~\x7F"

// Toggle returns class, or class with one of Members changed. Their ids start at first.
func Toggle[C any, P interface {
	*C
	Has(byte) bool
	With(string) C
	Without(string) C
}](first int, class C) C {
	switch i, p := Active-first, P(&class); {
	case i < 0 || i >= len(Members):
		return class
	case p.Has(Members[i]):
		return p.Without(Members[i : i+1])
	default:
		return p.With(Members[i : i+1])
	}
}
