package compare

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/cause"
	"github.com/urlspec/urlspec/internal/oracle"
)

// A Relation is how two answers to one input stand to each other.
type Relation string

// The relations that are disagreements.
const (
	DifferentHosts Relation = "different hosts"
	HostWithin     Relation = "one host is part of the other"
	OneHost        Relation = "only one finds a host"
	HostNotation   Relation = "one host in two notations"
	NoAnswer       Relation = "no answer"
	OneAccepts     Relation = "only one accepts"
	Other          Relation = "other differences"
)

const (
	same       Relation = "same"
	spelling   Relation = "spelling"
	uncompared Relation = "uncompared"
)

// disagreements are in the order of a report.
var disagreements = []Relation{DifferentHosts, HostWithin, OneHost, HostNotation, NoAnswer, OneAccepts, Other}

// evidence has only its relation unless that is a disagreement.
type evidence struct {
	relation Relation
	*dispute
}

type dispute struct {
	replies  [2]reply
	verdicts [2]oracle.Verdict
	// field is the component or output that differs, if both sides have an output.
	field  string
	values [2]any
}

func (r *run) contrast(replies [2]reply) (o cause.Observation[evidence]) {
	d := dispute{replies: replies}
	if o.Evidence.relation = r.relate(&d); !slices.Contains(disagreements, o.Evidence.relation) {
		return o
	}
	for n, s := range r.sides {
		d.verdicts[n] = oracle.Judge(replies[n].Request, &s.handshake, replies[n].Answer)
	}
	o.Evidence.dispute = new(d)
	switch a, b := r.sides[0].name, r.sides[1].name; o.Evidence.relation {
	case NoAnswer:
		n := slices.IndexFunc(replies[:], lacksAnswer)
		o.Symptom, o.Grave = fmt.Sprintf("%s has no answer (%s)", r.sides[n].name, replies[n].Outcome), true
		o.Costly = replies[0].Outcome == conformance.TimedOut || replies[1].Outcome == conformance.TimedOut
	case OneAccepts:
		objection := cmp.Or(d.verdicts[1].Objection, d.verdicts[0].Objection)
		if replies[0].Outcome == conformance.Rejected {
			a, objection = b, cmp.Or(d.verdicts[0].Objection, objection)
		}
		if o.Symptom = "only " + a + " accepts it"; objection != "" {
			o.Symptom, o.Telling = o.Symptom+" ("+cause.Objection(objection)+")", true
		}
	case OneHost:
		if d.values[0] == "" {
			a = b
		}
		o.Symptom = "only " + a + " finds a host"
	case Other:
		o.Symptom = "they differ in the " + cause.Narrow(conformance.Difference{Field: d.field, Want: d.values[0], Got: d.values[1]}).Field
	default:
		o.Symptom = string(o.Evidence.relation)
	}
	o.Remark = r.blame(&d)
	return o
}

func lacksAnswer(r reply) bool {
	return r.Outcome != conformance.Answered && r.Outcome != conformance.Rejected
}

func (r *run) blame(d *dispute) string {
	switch a, b := d.verdicts[0].Status == conformance.Failed, d.verdicts[1].Status == conformance.Failed; {
	case a && b:
		return "both are wrong"
	case a:
		return r.sides[0].name + " is wrong"
	case b:
		return r.sides[1].name + " is wrong"
	}
	return "neither is wrong"
}

// relate also notes in the dispute what differs.
func (r *run) relate(d *dispute) Relation {
	switch a, b := d.replies[0], d.replies[1]; {
	case a.Outcome == conformance.Declined || b.Outcome == conformance.Declined:
		return uncompared
	case lacksAnswer(a) || lacksAnswer(b):
		return NoAnswer
	case a.Outcome != b.Outcome:
		return OneAccepts
	case a.Outcome == conformance.Rejected:
		return same
	case a.Op != b.Op:
		return relateReadings(d)
	}
	return r.relateOutputs(d)
}

// relateOutputs compares the answers to one question, in which every byte counts.
func (r *run) relateOutputs(d *dispute) Relation {
	a, b := &r.sides[0].handshake, r.sides[1].handshake
	op := d.replies[0].Op
	b.EmptyIsAbsent = map[string][]string{op: slices.Concat(a.EmptyIsAbsent[op], b.EmptyIsAbsent[op])}
	expect := conformance.Expect{Output: promised(a, d.replies[0], d.replies[1].Output)}
	result := conformance.Judge(&conformance.Case{Op: op, Expect: expect}, &b, d.replies[1].Answer)
	if result.Status != conformance.Failed {
		return agreement(result.Status)
	}
	if relation := relateHosts(d, reading(d.replies[0]), reading(d.replies[1])); relation != same {
		return relation
	}
	d.note(result.Differences)
	return Other
}

// promised returns the outputs of a reply that its handshake shows. One that only the other side
// gave is null, since leaving it out would count as agreement.
func promised(h *conformance.Handshake, r reply, other conformance.Fields) conformance.Fields {
	shown := make(conformance.Fields, len(r.Output))
	if op, err := conformance.Lookup(r.Op); err == nil {
		for _, field := range op.Output {
			if h.Shows(r.Op, field.Name) && (r.Output.Has(field.Name) || other.Has(field.Name)) {
				shown[field.Name] = r.Output[field.Name]
			}
		}
	}
	return shown
}

func agreement(status conformance.Status) Relation {
	if status == conformance.Passed {
		return same
	}
	return uncompared
}

func (d *dispute) note(differences []conformance.Difference) {
	foremost := cause.Foremost(differences)
	d.field, d.values = foremost.Field, [2]any{foremost.Want, foremost.Got}
}

var readsEverything = &conformance.Handshake{Ops: []string{"uri.parse"}, UTF16: true}

// relateReadings compares answers under two standards, which spell one URL in different ways.
func relateReadings(d *dispute) Relation {
	a, b := reading(d.replies[0]), reading(d.replies[1])
	maps.DeleteFunc(a, func(name string, _ any) bool { return !b.Has(name) })
	judge := func(a, b conformance.Fields) conformance.Result {
		c := conformance.Case{Op: "uri.parse", Expect: conformance.Expect{Output: a}}
		return conformance.Judge(&c, readsEverything, conformance.Answer{Outcome: conformance.Answered, Output: b})
	}
	if status := judge(a, b).Status; status != conformance.Failed {
		return agreement(status)
	}
	if relation := relateHosts(d, a, b); relation != same {
		return relation
	}
	result := judge(withoutSpelling(a), withoutSpelling(b))
	if result.Status == conformance.Passed {
		return spelling
	}
	d.note(result.Differences)
	d.values = [2]any{a[d.field], b[d.field]}
	return Other
}

func relateHosts(d *dispute, a, b conformance.Fields) Relation {
	first, second := plainHost(a.String("host")), plainHost(b.String("host"))
	if !a.Has("host") || !b.Has("host") || first == second {
		return same
	}
	d.field, d.values = "host", [2]any{a["host"], b["host"]}
	switch {
	case first == "" || second == "":
		return OneHost
	case sameToBrowser(first, second):
		return HostNotation
	case strings.Contains(first, second) || strings.Contains(second, first):
		// Kept apart, or two unrelated hosts would shrink to one with a stray character.
		return HostWithin
	}
	return DifferentHosts
}
