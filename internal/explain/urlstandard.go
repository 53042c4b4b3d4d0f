package explain

import (
	"errors"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/reference/whatwg"
)

// URLStandard is the reading that browsers follow.
type URLStandard struct {
	Reading
	// Getters is the output of url.parse.
	Getters conformance.Fields `json:"getters,omitzero"`
	// HostKind is "none", "empty", "domain", "IPv4", "IPv6" or "opaque".
	HostKind string `json:"hostKind,omitempty"`
	// UnicodeHost is the host with its Punycode decoded, if it has any.
	UnicodeHost string `json:"unicodeHost,omitempty"`
	// Valid says that the input is a valid URL string.
	Valid  bool    `json:"valid"`
	Errors []Fault `json:"errors"`
	Steps  []Step  `json:"steps,omitempty"`

	url     whatwg.URL
	failure whatwg.ErrorType
}

// A Step is one stay in a state of the parser, with the input that it consumed.
type Step struct {
	State string `json:"state"`
	Start int    `json:"start"`
	End   int    `json:"end"`
	Link  string `json:"link"`
}

func readByURLStandard(input conformance.Fields) (URLStandard, error) {
	answer := ask("url.parse", input)
	if answer.Outcome != conformance.Answered && answer.Outcome != conformance.Rejected {
		return URLStandard{}, errors.New(strings.TrimPrefix(answer.Reason, errors.ErrUnsupported.Error()+": "))
	}
	r := URLStandard{Getters: answer.Output}
	var base whatwg.URL
	var err error
	if input.Has("base") {
		if base, err = whatwg.Parse(input.String("base")); r.reject(err) {
			r.Rejection.InBase = true
			return r, nil
		}
	}
	text := input.String("url")
	var report whatwg.Report
	r.url, err = whatwg.Options{Base: base, Report: &report}.Parse(text)
	r.Valid = whatwg.IsValid(text, base)
	for _, found := range report.Errors {
		r.Errors = append(r.Errors, faultOf(found))
	}
	for _, step := range report.Steps {
		r.Steps = append(r.Steps, Step{step.State.String(), step.Start, step.End, step.State.Link()})
	}
	if !r.reject(err) {
		r.describe(text, report.Steps)
	}
	return r, nil
}

func (r *URLStandard) reject(err error) bool {
	failure, failed := errors.AsType[*whatwg.ParseError](err)
	if failed {
		r.Rejection, r.failure = new(faultOf(failure.ValidationError)), failure.Type
	}
	return failed
}

func faultOf(e whatwg.ValidationError) Fault {
	return Fault{Name: e.Type.String(), Message: e.Type.Description(), Offset: e.Offset, Link: e.Type.Link()}
}

func (r *URLStandard) describe(input string, steps []whatwg.Step) {
	u := r.url
	r.Result, r.Spans = new(r.Getters.String("href")), withParams(input, spansOfSteps(input, steps))
	_, hasQuery := u.Query()
	hash, hasFragment := u.Fragment()
	r.Parts = conformance.Fields{
		schemePart: u.Scheme(),
		userinfo:   orNull(strings.TrimSuffix(u.Username()+":"+u.Password(), ":"), u.HasCredentials()),
		host:       orNull(u.Hostname(), u.HasHost()),
		port:       orNull(u.Port(), u.HasPort()),
		path:       u.Pathname(),
		// Only the operation has applied the encoding.
		query:    orNull(strings.TrimPrefix(r.Getters.String("search"), "?"), hasQuery),
		fragment: orNull(hash, hasFragment),
	}
	r.HostKind = u.ParsedHost().Kind().String()
	if unicode := u.ParsedHost().Unicode(); unicode != u.Hostname() {
		r.UnicodeHost = unicode
	}
}

// definesOrigin is false for a file URL, even inside a blob URL: the standard leaves its origin open.
func (r *URLStandard) definesOrigin() bool {
	return !strings.HasPrefix(strings.ToLower(strings.TrimPrefix(r.url.Href(), "blob:")), "file:")
}

func orNull(value string, present bool) any {
	if !present {
		return nil
	}
	return value
}

// spansOfSteps finds the parts in what the parser's states consumed, so it reads no URL itself.
func spansOfSteps(input string, steps []whatwg.Step) []Span {
	var parts []Span
	hier := Span{hierPart, steps[0].Start, steps[len(steps)-1].End}
	pathStart := hier.Start
	for i, step := range steps {
		// A state consumes the delimiter that ends its part, and any tabs and newlines after that.
		end := step.End
		if i+1 < len(steps) && opensWithDelimiter(steps[i+1].State) || step.State == whatwg.AuthorityState {
			end = max(0, len(strings.TrimRight(input[:end], "\t\n\r"))-1)
		}
		add := func(part string, start int) { parts = append(parts, Span{part, start, max(start, end)}) }
		switch step.State {
		case whatwg.SchemeState:
			if step.End > step.Start {
				// The state may consume a slash after the colon too.
				end = strings.IndexByte(input, ':')
				add(schemePart, hier.Start)
				hier.Start, pathStart, end = end+1, end+1, step.End
			}
		case whatwg.AuthorityState:
			if step.End > step.Start {
				add(userinfo, step.Start)
			}
		case whatwg.HostState:
			add(host, step.Start)
		case whatwg.FileHostState:
			// A drive letter in the host's place starts the path.
			if pathStart = step.Start; steps[i+1].State == whatwg.PathStartState {
				add(host, step.Start)
			}
		case whatwg.PortState:
			add(port, step.Start)
		case whatwg.PathStartState:
			pathStart = step.Start
		case whatwg.PathState, whatwg.OpaquePathState:
			add(path, pathStart)
		case whatwg.QueryState:
			add(query, step.Start)
		case whatwg.FragmentState:
			add(fragment, step.Start)
		}
		if step.State != whatwg.QueryState && step.State != whatwg.FragmentState {
			hier.End = end
		}
	}
	return slices.Concat([]Span{hier}, authorityOf(parts), parts)
}

func opensWithDelimiter(state whatwg.State) bool {
	return state == whatwg.PortState || state == whatwg.QueryState || state == whatwg.FragmentState
}

// authorityOf returns the span from the user information to the port, if there is a host.
func authorityOf(parts []Span) []Span {
	inside := slices.DeleteFunc(slices.Clone(parts), func(s Span) bool {
		return s.Part != userinfo && s.Part != host && s.Part != port
	})
	if len(inside) == 0 {
		return nil
	}
	return []Span{{authority, inside[0].Start, inside[len(inside)-1].End}}
}
