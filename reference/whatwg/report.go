package whatwg

import "strings"

// A Report receives what the parser noticed and did. See [Options].
type Report struct {
	// Errors are the validation errors in the order that the standard raises them. If parsing failed,
	// its cause is among them.
	Errors []ValidationError
	// Steps are the states that the parser went through. Their spans adjoin, and reach to the end of
	// the trimmed input or to the place of the failure.
	Steps []Step
}

// A Step is one stay in a state, which consumed input[Start:End] of the input as the caller gave it.
// What a state only looked at, and handed on to the next, is not part of its span.
type Step struct {
	State      State
	Start, End int
}

// A State is a state of https://url.spec.whatwg.org/#concept-basic-url-parser.
type State uint8

// The states, in the standard's order.
const (
	SchemeStartState State = iota + 1
	SchemeState
	NoSchemeState
	SpecialRelativeOrAuthorityState
	PathOrAuthorityState
	RelativeState
	RelativeSlashState
	SpecialAuthoritySlashesState
	SpecialAuthorityIgnoreSlashesState
	AuthorityState
	HostState
	PortState
	FileState
	FileSlashState
	FileHostState
	PathStartState
	PathState
	OpaquePathState
	QueryState
	FragmentState
)

var stateNames = [...]string{
	SchemeStartState:                   "scheme start state",
	SchemeState:                        "scheme state",
	NoSchemeState:                      "no scheme state",
	SpecialRelativeOrAuthorityState:    "special relative or authority state",
	PathOrAuthorityState:               "path or authority state",
	RelativeState:                      "relative state",
	RelativeSlashState:                 "relative slash state",
	SpecialAuthoritySlashesState:       "special authority slashes state",
	SpecialAuthorityIgnoreSlashesState: "special authority ignore slashes state",
	AuthorityState:                     "authority state",
	HostState:                          "host state",
	PortState:                          "port state",
	FileState:                          "file state",
	FileSlashState:                     "file slash state",
	FileHostState:                      "file host state",
	PathStartState:                     "path start state",
	PathState:                          "path state",
	OpaquePathState:                    "opaque path state",
	QueryState:                         "query state",
	FragmentState:                      "fragment state",
}

// String returns the standard's name for s, such as "path start state".
func (s State) String() string { return entry(stateNames[:], int(s)) }

// Link returns the address of the definition of s.
func (s State) Link() string {
	if s == OpaquePathState {
		return standardLink + "cannot-be-a-base-url-path-state"
	}
	return standardLink + strings.ReplaceAll(s.String(), " ", "-")
}

// enter records that the parser is in a new state at input[i].
func (p *parser) enter(state State, i int) {
	if p.report != nil {
		p.report.addStep(state, i)
	}
}

// note records a validation error at input[i].
func (p *parser) note(t ErrorType, i int) {
	if p.report != nil {
		p.report.addError(t, i)
	}
}

// The two adders stay out of line, so that the states carry only a test for nil.

//go:noinline
func (r *Report) addStep(state State, i int) { r.Steps = append(r.Steps, Step{State: state, Start: i}) }

//go:noinline
func (r *Report) addError(t ErrorType, i int) { r.Errors = append(r.Errors, ValidationError{t, i}) }

// noteNonURLUnits records an error for each code point of input[from:to] that is not a URL unit.
func (p *parser) noteNonURLUnits(from, to int, ofBackslash ErrorType) {
	if p.report != nil {
		p.report.addNonURLUnits(p.input[:to], from, ofBackslash)
	}
}

func (r *Report) addNonURLUnits(s string, from int, ofBackslash ErrorType) {
	for i := range nonURLUnits(s, from) {
		if s[i] == '\\' {
			r.addError(ofBackslash, i)
		} else {
			r.addError(InvalidURLUnit, i)
		}
	}
}

// complete ends each step where the next starts and the last at stop, and restates every offset in
// terms of the caller's input.
func (r *Report) complete(input string, stop int) {
	offsets := make([]*int, 0, 2*len(r.Steps)+len(r.Errors))
	for i := len(r.Steps) - 1; i >= 0; i-- {
		step := &r.Steps[i]
		step.End, stop = stop, step.Start
		offsets = append(offsets, &step.Start, &step.End)
	}
	for i := range r.Errors {
		offsets = append(offsets, &r.Errors[i].Offset)
	}
	trimmedSource(input).restoreOffsets(offsets...)
	r.Errors = append(inputErrors(input), r.Errors...)
}
