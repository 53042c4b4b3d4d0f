package explain

import (
	"errors"
	"fmt"
	"slices"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/reference/rfc3986"
)

// RFC3986 is the reading by the generic grammar. Text that is only an IRI has a rejection and,
// by RFC 3987, a result as well.
type RFC3986 struct {
	Reading
	// Kind is "URI", "relative reference", "IRI" or "relative IRI reference".
	Kind string `json:"kind,omitempty"`
	// HostKind is the rule that the host matches.
	HostKind string `json:"hostKind,omitempty"`

	target rfc3986.URI
}

func rfcLink(number int, section string) string {
	return fmt.Sprintf("https://www.rfc-editor.org/rfc/rfc%d#section-%s", number, section)
}

func readByRFC3986(input string, base *string) RFC3986 {
	var r RFC3986
	ref, ok := r.parse(input, rfc3986.RuleURIReference, rfc3986.RuleIRIReference, false)
	if !ok {
		return r
	}
	r.Spans, r.target = withParams(input, spansOfURI(ref)), ref
	if base != nil {
		parsed, ok := r.parse(*base, rfc3986.RuleURI, rfc3986.RuleIRI, true)
		if !ok {
			return r
		}
		r.target, _ = parsed.Resolve(ref) // The rule has made sure of a scheme.
	}
	r.Result, r.Parts, r.HostKind = new(r.target.String()), conformance.Fields{}, string(r.target.HostKind())
	for _, part := range components {
		r.Parts[part] = orNull(r.target.Get(rfc3986.Component(part)))
	}
	if r.Rejection != nil {
		r.Rejection.Message, r.Rejection.Link = "a URI is ASCII. RFC 3987 accepts it as an IRI", rfcLink(3987, "2.2")
	}
	switch isIRI := r.Rejection != nil; {
	case isIRI && r.target.IsRelative():
		r.Kind = "relative IRI reference"
	case isIRI:
		r.Kind = "IRI"
	case r.target.IsRelative():
		r.Kind = "relative reference"
	default:
		r.Kind = "URI"
	}
	return r
}

// parse records why text is no URI, and falls back on reading it as an IRI. If it is neither, the
// fault is the IRI's, which is the one that no encoding of non-ASCII text would mend.
func (r *RFC3986) parse(text string, asURI, asIRI rfc3986.Rule, isBase bool) (rfc3986.URI, bool) {
	for _, rule := range []rfc3986.Rule{asURI, asIRI} {
		u, err := rfc3986.ParseAs(rule, text)
		syntax, failed := errors.AsType[*rfc3986.SyntaxError](err)
		if !failed {
			return u, true
		}
		r.Rejection = new(syntaxFault(syntax))
		r.Rejection.InBase = isBase
	}
	return rfc3986.URI{}, false
}

func syntaxFault(e *rfc3986.SyntaxError) Fault {
	message := "the " + e.Rule + " cannot have this character here"
	switch {
	case e.Rule == "pct-encoded":
		message = "two hex digits must follow a %"
	case e.Rule == "segment-nz-nc":
		message = "what is before this colon is no scheme, and the first segment of a relative path cannot have one"
	case e.Rule == schemePart:
		message = "a base must start with a scheme and a colon"
	case e.Offset == len(e.Input):
		message = "the text ends inside the " + e.Rule
	}
	return Fault{Name: e.Rule, Message: message, Offset: e.Offset, Link: "https://www.rfc-editor.org/rfc/rfc3986#appendix-A"}
}

func spansOfURI(u rfc3986.URI) []Span {
	var spans []Span
	for _, part := range slices.Concat([]string{hierPart, authority}, components) {
		if start, end, present := u.Span(rfc3986.Component(part)); present {
			spans = append(spans, Span{part, start, end})
		}
	}
	return spans
}

// withParams adds the end of the path that RFC 1808 calls its params.
func withParams(input string, spans []Span) []Span {
	i := slices.IndexFunc(spans, func(s Span) bool { return s.Part == path })
	if i < 0 {
		return spans
	}
	// The "./" keeps the path from being read as a scheme or a login.
	found := rfc3986.ParseLegacy("./" + input[spans[i].Start:spans[i].End]).Params
	if found == nil {
		return spans
	}
	return slices.Insert(spans, i+1, Span{params, spans[i].End - len(*found), spans[i].End})
}
