package whatwg

import "fmt"

// Parse parses an absolute URL.
//
// https://url.spec.whatwg.org/#concept-basic-url-parser
func Parse(input string) (URL, error) { return URL{}.Parse(input) }

// ParseWithBase parses base, and then input relative to it, as JavaScript's new URL(input, base) does.
//
// https://url.spec.whatwg.org/#api-url-parser
func ParseWithBase(input, base string) (URL, error) {
	parsedBase, err := Parse(base)
	if err != nil {
		return URL{}, fmt.Errorf("base URL: %w", err)
	}
	return parsedBase.Parse(input)
}

// Parse parses input with u as its base.
func (u URL) Parse(input string) (URL, error) {
	var p parser
	return p.parse(input, &u)
}

// CanParse reports whether Parse would succeed.
func CanParse(input string) bool {
	_, err := Parse(input)
	return err == nil
}

// CanParseWithBase reports whether ParseWithBase would succeed.
func CanParseWithBase(input, base string) bool {
	_, err := ParseWithBase(input, base)
	return err == nil
}

// Options are the optional arguments of the parser. The zero value parses as [Parse] does.
type Options struct {
	// Base is the URL that relative input is resolved against.
	Base URL
	// Encoding is the legacy encoding of the query of an ftp, file, http or https URL. Nil is UTF-8.
	Encoding Encoding
	// Report, unless nil, is overwritten with the validation errors and the parser's steps, whether
	// or not parsing succeeds.
	Report *Report
}

// Parse parses input.
func (o Options) Parse(input string) (URL, error) {
	p := parser{encoding: o.Encoding, report: o.Report}
	if o.Report == nil {
		return p.parse(input, &o.Base)
	}
	*o.Report = Report{}
	if len(input) > MaxLength {
		return URL{}, errTooLong
	}
	u, err := p.parse(input, &o.Base)
	stop := len(p.input)
	if p.failure.Type != 0 {
		stop = p.failure.Offset
	}
	o.Report.complete(input, stop)
	return u, err
}

// A parser runs the standard's state machine. Each state is a method that takes the position of the
// standard's pointer, consumes all that the state would, and calls the next; false means failure.
type parser struct {
	editor
	offsets[int]
	scheme schemeKind
	// override is set for setters, in whose values "?" and "#" do not start another component.
	override bool
	encoding Encoding
	report   *Report
	// Before plainEnd the input has nothing to trim or clean, and nothing that a path would change. One
	// scan finds that out for both, and in most URLs reaches the end.
	plainEnd int

	failure ValidationError
	limit   error
}

func (p *parser) parse(input string, base *URL) (URL, error) {
	if len(input) > MaxLength {
		return URL{}, errTooLong
	}
	plainEnd := plainPathBytes.SkipSegments(input, 0)
	prepared := input
	if plainEnd < len(input) {
		start, end := trimmedSpan(input)
		prepared = cleaned(input[start:end], plainEnd)
	}
	p.input, p.plainEnd = prepared, plainEnd
	if !p.schemeState(base) {
		return URL{}, p.errorIn(trimmedSource(input))
	}
	return newURL(p.result(), offsets[uint32]{uint32(p.hostStart), uint32(p.pathStart), uint32(p.pathEnd), uint32(p.queryEnd)})
}

// fail records a validation error at input[i] that stops the parser, and returns false.
func (p *parser) fail(t ErrorType, i int) bool {
	p.note(t, i)
	return p.stop(t, i)
}

// stop is fail for a validation error that has been recorded already.
func (p *parser) stop(t ErrorType, i int) bool {
	p.failure = ValidationError{t, i}
	return false
}

// errorIn returns the reason that the parser failed on what it read from s.
func (p *parser) errorIn(s source) error {
	if p.limit != nil {
		return fmt.Errorf("%w: %w", ErrLimit, p.limit)
	}
	err := &ParseError{s.text, p.failure}
	s.restoreOffsets(&err.Offset)
	return err
}

// is reports whether input[i] exists and is c.
func (p *parser) is(i int, c byte) bool { return i < len(p.input) && p.input[i] == c }

// isSlash reports whether input[i] is a slash or, in a special URL, a backslash.
func (p *parser) isSlash(i int) bool {
	return i < len(p.input) && (p.input[i] == '/' || p.input[i] == '\\' && p.scheme.isSpecial())
}

// endsPath reports whether i is the end of the input or the start of a query or fragment.
func (p *parser) endsPath(i int) bool {
	return i == len(p.input) || p.input[i] == '?' || p.input[i] == '#'
}
