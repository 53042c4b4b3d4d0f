package instrument

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"math/bits"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A variant is a constant as Go source, and as a key shows it.
type variant struct{ source, shown string }

// constant rewrites a whole constant expression, so a named constant is mutated at each use.
func (r *rewriter) constant(e ast.Expr) string {
	variants := r.variants(e)
	if len(variants) == 0 {
		return r.text(e)
	}
	first := len(r.program.Mutants)
	var sources []string
	for _, v := range variants {
		r.mutant(Constant, e, v.shown)
		sources = append(sources, v.source)
	}
	return fmt.Sprintf("m_.Pick[%s](%d, %s, %s)", r.typeName(e), first, r.text(e), strings.Join(sources, ", "))
}

func (r *rewriter) variants(e ast.Expr) []variant {
	value, t := r.info.Types[e].Value, types.Default(r.info.TypeOf(e))
	switch {
	case value.Kind() == constant.Bool:
		flipped := strconv.FormatBool(!constant.BoolVal(value))
		return []variant{{flipped, flipped}}
	case value.Kind() == constant.String:
		return stringVariants(constant.StringVal(value))
	case !r.isInteger(e):
		return nil
	}
	if flags := flagsOf(t); flags != nil {
		return flagVariants(value, flags)
	}
	return neighbours(constant.ToInt(value), t.Underlying().(*types.Basic))
}

// neighbours returns the numbers on each side of n that its type holds. It makes nothing more
// negative, since that only crashes an index or leaves a sentinel a sentinel.
func neighbours(n constant.Value, t *types.Basic) []variant {
	width := uint(8 * types.SizesFor("gc", "amd64").Sizeof(t))
	if t.Info()&types.IsUnsigned == 0 {
		width--
	}
	one := constant.MakeInt64(1)
	var variants []variant
	if next := constant.BinaryOp(n, token.ADD, one); constant.Compare(next, token.LSS, constant.Shift(one, token.SHL, width)) {
		variants = append(variants, variant{next.ExactString(), "+1"})
	}
	if constant.Sign(n) > 0 {
		variants = append(variants, variant{constant.BinaryOp(n, token.SUB, one).ExactString(), "-1"})
	}
	return variants
}

// flagsOf returns the single-bit constants of a type that has more of them than an enumeration could.
func flagsOf(t types.Type) []*types.Const {
	named, ok := t.(*types.Named)
	if !ok {
		return nil
	}
	var flags []*types.Const
	scope := named.Obj().Pkg().Scope()
	for _, name := range scope.Names() {
		if c, ok := scope.Lookup(name).(*types.Const); ok && c.Type() == t && bits.OnesCount64(asBits(c.Val())) == 1 {
			flags = append(flags, c)
		}
	}
	if len(flags) <= 8 {
		return nil
	}
	return flags
}

func flagVariants(value constant.Value, flags []*types.Const) []variant {
	var variants []variant
	for _, flag := range flags {
		if fewer := asBits(value) &^ asBits(flag.Val()); fewer != asBits(value) {
			variants = append(variants, variant{strconv.FormatUint(fewer, 10), "without " + flag.Name()})
		}
	}
	return variants
}

func asBits(value constant.Value) uint64 {
	n, _ := constant.Uint64Val(constant.ToInt(value))
	return n
}

var (
	prose = regexp.MustCompile(`[a-z]{2}:? [A-Za-z"%]|[A-Za-z"] [a-z]{2}`)
	word  = regexp.MustCompile(`^[\w.+-]{0,40}\w$`)
)

// longestString is more than any constant has that is not a generated table.
const longestString = 1000

// stringVariants drops the last character and, unless s is one word, the first and each that is no
// letter or digit. The wording of messages is left alone.
func stringVariants(s string) []variant {
	if s == "" {
		return []variant{{`"x"`, `"x"`}}
	}
	if len(s) > longestString || prose.MatchString(s) {
		return nil
	}
	var variants []variant
	for i, c := range s {
		end := i + len(string(c))
		if end < len(s) && (word.MatchString(s) || i > 0 && (unicode.IsLetter(c) || unicode.IsDigit(c))) {
			continue
		}
		v := variant{strconv.Quote(s[:i] + s[min(end, len(s)):]), fmt.Sprintf("without %q", c)}
		if !slices.ContainsFunc(variants, func(known variant) bool { return known.source == v.source }) {
			variants = append(variants, v)
		}
	}
	return variants
}
