package compare

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/generate"
	"github.com/urlspec/urlspec/internal/terminal"
)

// A Source gives the inputs. A request's id says where it comes from, if anywhere.
type Source interface {
	requests(*run) (iter.Seq2[conformance.Request, error], error)
}

// Vectors is the inputs of cases.
type Vectors []conformance.Case

func (v Vectors) requests(r *run) (iter.Seq2[conformance.Request, error], error) {
	return func(yield func(conformance.Request, error) bool) {
		for i := range v {
			request := v[i].Request()
			if r.across && (request.Op == "uri.parse" || request.Op == "uri.resolve") {
				request.Op, request.Input = "url.parse", conformance.Fields{"url": v[i].Input["uri"]}
				if v[i].Input.Has("base") {
					request.Input["base"] = v[i].Input["base"]
				}
			}
			if slices.Contains(r.Ops, request.Op) && !yield(request, nil) {
				return
			}
		}
	}, nil
}

// Generated is so many inputs, as fuzz makes them.
type Generated struct {
	Seed  uint64
	Count int
	// Cases have the inputs that are mutated.
	Cases []conformance.Case
}

func (g Generated) requests(r *run) (iter.Seq2[conformance.Request, error], error) {
	utf16 := r.sides[0].handshake.UTF16 && r.sides[1].handshake.UTF16
	generator, err := generate.New(generate.Options{Seed: g.Seed, Ops: r.Ops, UTF16: utf16, Cases: g.Cases})
	return func(yield func(conformance.Request, error) bool) {
		for range g.Count {
			if !yield(generator.Take(1)[0], nil) {
				return
			}
		}
	}, err
}

// MaxLine is the most bytes that a line of a [List] may have.
const MaxLine = 2 << 20

// A List is URLs, one a line, in UTF-8 or, after its byte order mark, UTF-16.
type List struct {
	Name string
	io.Reader
}

func (l List) requests(r *run) (iter.Seq2[conformance.Request, error], error) {
	op, field := "url.parse", "url"
	if !slices.Contains(r.Ops, op) {
		op, field = "uri.parse", "uri"
	}
	if !slices.Contains(r.Ops, op) {
		return nil, errors.New("a list of URLs needs url.parse or uri.parse on each side")
	}
	r.Ops = []string{op}
	lines := bufio.NewScanner(transform.NewReader(l, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, MaxLine+len("\r\n"))
	lines.Split(scanAnyLines)
	return func(yield func(conformance.Request, error) bool) {
		number, skipped, firstSkipped := 1, 0, 0
		for ; lines.Scan() && len(lines.Bytes()) <= MaxLine; number++ {
			switch line := lines.Bytes(); {
			case len(bytes.TrimSpace(line)) == 0:
			case !utf8.Valid(line):
				if skipped++; skipped == 1 {
					firstSkipped = number
				}
			case !yield(conformance.Request{ID: "line " + strconv.Itoa(number), Op: op, Input: conformance.Fields{field: string(line)}}, nil):
				return
			}
		}
		switch err := lines.Err(); {
		case errors.Is(err, bufio.ErrTooLong) || len(lines.Bytes()) > MaxLine:
			yield(conformance.Request{}, fmt.Errorf("%s:%d: the line is longer than %d MiB", l.Name, number, MaxLine>>20))
		case err != nil:
			yield(conformance.Request{}, fmt.Errorf("cannot read the list: %w", err))
		case skipped > 0:
			yield(conformance.Request{}, fmt.Errorf("%s:%d: the line is not UTF-8; %s left out for that, and the rest compared",
				l.Name, firstSkipped, terminal.Count(skipped, "line")))
		}
	}, nil
}

// scanAnyLines is [bufio.ScanLines], but a lone CR ends a line too.
func scanAnyLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := bytes.IndexAny(data, "\r\n")
	if end >= 0 && end+1 < len(data) && data[end] == '\r' && data[end+1] != '\n' {
		return end + 1, data[:end], nil
	}
	return bufio.ScanLines(data, atEOF)
}
