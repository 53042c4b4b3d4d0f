package explain

import (
	"slices"

	"github.com/urlspec/urlspec/conformance"
)

// A URL is one input as both standards read it. Offsets count the UTF-8 bytes of Input.
type URL struct {
	Input       string       `json:"input"`
	Base        *string      `json:"base,omitzero"`
	Encoding    string       `json:"encoding,omitempty"`
	URLStandard URLStandard  `json:"urlStandard"`
	RFC3986     RFC3986      `json:"rfc3986"`
	Differences []Difference `json:"differences"`
	Scheme      *Scheme      `json:"scheme,omitempty"`
}

// A Reading is what both standards have to say.
type Reading struct {
	// Rejection says why the standard refuses the input or its base.
	Rejection *Fault `json:"rejection,omitempty"`
	// Spans says where the parts are in the input, outer ones first.
	Spans []Span `json:"spans"`
	// Result is the whole, resolved if there is a base, and Parts are its parts by the names of
	// uri.parse. Both are absent if there is no result.
	Result *string            `json:"result,omitzero"`
	Parts  conformance.Fields `json:"parts,omitzero"`
}

// A Fault is a place where text breaks a rule.
type Fault struct {
	// Name is the validation error, the rule of the grammar or the scheme's part.
	Name    string `json:"name"`
	Message string `json:"message"`
	Offset  int    `json:"offset"`
	// InBase says that Offset is in the base, not the input.
	InBase bool   `json:"inBase,omitzero"`
	Link   string `json:"link"`
}

// A Span is where a part is written, without its delimiters.
type Span struct {
	Part  string `json:"part"`
	Start int    `json:"start"`
	End   int    `json:"end"`
}

// The parts. All but the first three are outputs of uri.parse.
const (
	hierPart   = "hier-part"
	authority  = "authority"
	params     = "params"
	schemePart = "scheme"
	userinfo   = "userinfo"
	host       = "host"
	port       = "port"
	path       = "path"
	query      = "query"
	fragment   = "fragment"
)

var components = []string{schemePart, userinfo, host, port, path, query, fragment}

func ofURL(input conformance.Fields, steps bool) (*URL, error) {
	u := &URL{Input: input.String("url"), Encoding: input.String("encoding")}
	if input.Has("base") {
		u.Base = new(input.String("base"))
	}
	var err error
	if u.URLStandard, err = readByURLStandard(input); err != nil {
		return nil, err
	}
	if !steps {
		u.URLStandard.Steps = nil
	}
	u.RFC3986 = readByRFC3986(u.Input, u.Base)
	u.Differences = u.differences()
	u.Scheme = u.scheme()
	return u, nil
}

// textOf returns the text that a fault of one of the standards is in.
func (u *URL) textOf(fault *Fault) string {
	if fault.InBase {
		return *u.Base
	}
	return u.Input
}

// finds reports whether a part is written in the input, and does not come from the base.
func (r *Reading) finds(part string) bool {
	return slices.ContainsFunc(r.Spans, func(s Span) bool { return s.Part == part })
}
