package whatwg

import (
	"github.com/urlspec/urlspec/reference/internal/byteclass"
	"github.com/urlspec/urlspec/reference/internal/percent"
)

// An editor turns input into output by edits made from left to right. The output is at all times
// done + input[pending:], so input that needs no edit is never copied.
type editor struct {
	input   string
	pending int
	done    []byte
}

// smallGrowth is room for what is added other than by percent-encoding, such as missing slashes.
const smallGrowth = 8

// seldomEncodedBytes stay as they are in a path, a query and a fragment.
var seldomEncodedBytes = PathSet.kept().With("?#").Without("'")

// reserve gives done room for the whole output, of which extra bytes do not come from the input.
func (e *editor) reserve(extra int) {
	encoded := seldomEncodedBytes.CountOutside(e.input)
	e.done = make([]byte, 0, len(e.input)+encoded*(len("%XX")-1)+extra+smallGrowth)
}

// offset returns where in the output input[i] will be, if there is no further edit before it.
func (e *editor) offset(i int) int { return len(e.done) + i - e.pending }

// cut drops input[from:to] from the output. Whatever is then appended to done takes its place.
func (e *editor) cut(from, to int) {
	if e.done == nil {
		e.reserve(0)
	}
	e.done = append(e.done, e.input[e.pending:from]...)
	e.pending = to
}

// replace puts text in the place of input[from:to].
func (e *editor) replace(from, to int, text string) {
	if e.input[from:to] != text {
		e.cut(from, to)
		e.done = append(e.done, text...)
	}
}

// rewrite puts text in the place of the output from offset start up to input[to].
func (e *editor) rewrite(start, to int, text string) {
	if e.since(start, to) != text {
		e.cut(to, to)
		e.done = append(e.done[:start], text...)
	}
}

// since returns the output from offset start up to input[to]. It is good until the next edit.
func (e *editor) since(start, to int) string {
	if start >= len(e.done) {
		return e.input[e.pending+start-len(e.done) : to]
	}
	e.cut(to, to)
	return percent.AsString(e.done[start:])
}

// encode percent-encodes the bytes of input[from:to] that are not in keep.
func (e *editor) encode(from, to int, keep *byteclass.Class) {
	if from = keep.Skip(e.input[:to], from); from < to {
		e.cut(from, to)
		e.done = percent.AppendEncoded(e.done, e.input[from:to], keep)
	}
}

// result returns the output.
func (e *editor) result() string {
	if e.done == nil {
		return e.input
	}
	return percent.AsString(append(e.done, e.input[e.pending:]...))
}
