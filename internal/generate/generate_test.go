package generate

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/google/go-cmp/cmp"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/bindings"
)

func take(t *testing.T, o Options, count int) []conformance.Request {
	t.Helper()
	g, err := New(o)
	if err != nil {
		t.Fatal(err)
	}
	return g.Take(count)
}

func TestEveryOperationGetsInputsOnBothSidesOfItsEdge(t *testing.T) {
	reference := bindings.Reference()
	for _, op := range conformance.Operations() {
		answers, rejected := map[string]bool{}, 0
		for _, request := range take(t, Options{Ops: []string{op.Name}, UTF16: true}, 500) {
			if err := op.CheckInput(request.Input); err != nil {
				t.Fatal(err)
			}
			switch answer := reference.Answer(request); answer.Outcome {
			case conformance.Crashed:
				t.Errorf("%s %s: %s", op.Name, conformance.AppendJSON(nil, request.Input), answer)
			case conformance.Rejected:
				rejected++
			default:
				answers[answer.String()] = true
			}
		}
		if len(answers) < 2 || rejected > 400 || op.Rejects != "" && rejected == 0 {
			t.Errorf("%s: %d different outputs and %d rejections of 500", op.Name, len(answers), rejected)
		}
	}
}

func TestEveryRuleExpands(t *testing.T) {
	g, err := New(Options{Ops: []string{"url.parse"}})
	if err != nil {
		t.Fatal(err)
	}
	for name, alternatives := range compiled() {
		for _, next := range slices.Concat(alternatives...) {
			if next.rule != "" && conformance.HasLoneSurrogate(g.text(next.rule)) {
				t.Errorf("%s gives a lone surrogate unasked", name)
			}
		}
	}
}

func TestTheSeedDecidesTheInputs(t *testing.T) {
	ops := slices.Collect(maps.Keys(recipes))
	first := take(t, Options{Seed: 7, Ops: ops}, 1000)
	slices.Reverse(ops)
	if diff := cmp.Diff(first, take(t, Options{Seed: 7, Ops: ops}, 1000)); diff != "" {
		t.Error(diff)
	}
	if cmp.Equal(first, take(t, Options{Seed: 8, Ops: ops}, 1000)) {
		t.Error("another seed gives the same inputs")
	}
}

func TestInputsSurviveTheProtocol(t *testing.T) {
	for _, utf16 := range []bool{false, true} {
		surrogates := 0
		for _, request := range take(t, Options{Ops: slices.Collect(maps.Keys(recipes)), UTF16: utf16}, 10_000) {
			var read conformance.Fields
			if err := json.Unmarshal(conformance.AppendJSON(nil, request.Input), &read); err != nil || !reflect.DeepEqual(read, request.Input) {
				t.Fatalf("%q came back as %q: %v", request.Input, read, err)
			}
			if conformance.HasLoneSurrogate(request.Input) {
				surrogates++
			}
		}
		if utf16 != (surrogates > 0) {
			t.Errorf("with UTF16 %t, %d inputs have lone surrogates", utf16, surrogates)
		}
	}
}

func TestTheInputsOfCasesAreMutatedAndLeftWhole(t *testing.T) {
	const marked = "http://unlike-anything-generated/"
	cases := []conformance.Case{{Op: "url.parse", Input: conformance.Fields{"url": marked}}}
	requests := take(t, Options{Ops: []string{"url.parse"}, Cases: cases}, 100)
	if !slices.ContainsFunc(requests, func(r conformance.Request) bool {
		return r.Input["url"] != marked && strings.Contains(r.Input.String("url"), "anything")
	}) || cases[0].Input["url"] != marked {
		t.Errorf("no mutation of the case, which is now %v", cases[0].Input)
	}
}
