package fuzz

import (
	"cmp"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/bindings"
	"github.com/urlspec/urlspec/internal/generate"
	"github.com/urlspec/urlspec/internal/oracle"
	"github.com/urlspec/urlspec/internal/protocol"
	"github.com/urlspec/urlspec/internal/report"
	"github.com/urlspec/urlspec/internal/terminal"
	"github.com/urlspec/urlspec/steps"
)

type fields = conformance.Fields

// A fault spoils an output of the reference, or rejects it.
type fault func(out fields) error

var errRefused = errors.New("refused")

func replacing(field, old, by string) fault {
	return func(out fields) error {
		out[field] = strings.ReplaceAll(out.String(field), old, by)
		return nil
	}
}

func refusing(field, text string) fault {
	return func(out fields) error {
		if strings.Contains(out.String(field), text) {
			return errRefused
		}
		return nil
	}
}

// planted returns the reference with faults in its parser, which show through its setters too.
func planted(faults ...fault) conformance.Bindings {
	parser := bindings.Reference()
	for _, op := range []string{"url.parse", "url.set"} {
		sound := parser.Ops[op]
		parser.Ops[op] = func(in fields) (fields, error) {
			out, err := sound(in)
			for _, spoil := range faults {
				if err == nil {
					err = spoil(out)
				}
			}
			return out, err
		}
	}
	return parser
}

func fuzzed(t testing.TB, job Job, parser conformance.Implementation) *Report {
	t.Helper()
	target, err := protocol.InProcess(parser)
	if err != nil {
		t.Fatal(err)
	}
	if job.Ops == nil {
		job.Ops = []string{"url.parse"}
	}
	if job.Time == 0 {
		job.Count = cmp.Or(job.Count, 8000)
	}
	r, err := job.Run(t.Context(), target)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// minimalURLs returns the plainest input of each finding that has the standing.
func minimalURLs(r *Report, standing Standing) (urls []string) {
	for _, f := range r.Findings {
		if f.Standing == standing {
			urls = append(urls, f.Forms[0].Input.String("url"))
		}
	}
	slices.Sort(urls)
	return urls
}

func expectURLs(t *testing.T, r *Report, standing Standing, want ...string) {
	t.Helper()
	slices.Sort(want)
	if diff := gocmp.Diff(want, minimalURLs(r, standing)); diff != "" {
		t.Errorf("%s: %s\n%s", standing, diff, r.Text(terminal.Style{}, false))
	}
}

var dozen = map[string]fault{
	"http://h/é":   replacing("pathname", "%C3%A9", "é"),
	"http://h/~":   replacing("pathname", "~", "%7E"),
	"http://h/;":   replacing("pathname", ";", ""),
	"http://h/?+":  replacing("search", "+", "%2B"),
	"http://h/#A":  replacing("hash", "A", "a"),
	"http://:é@h/": replacing("password", "%C3%A9", "%E9"),
	"http://h:0/":  replacing("port", "0", ""),
	"http://ß/":    replacing("hostname", "xn--zca", "ss"),
	"http://[::]/": replacing("hostname", "::", ":0::"),
	"http://_/":    refusing("hostname", "_"),
	"http://h/#!":  refusing("hash", "!"),
	"http://!@h/":  refusing("username", "!"),
}

func TestPlantedFaultsAreFoundShrunkAndGrouped(t *testing.T) {
	r := fuzzed(t, Job{Count: 20_000}, planted(slices.Collect(maps.Values(dozen))...))
	expectURLs(t, r, NewCause, slices.Collect(maps.Keys(dozen))...)
	counted := 0
	for _, f := range r.Findings {
		counted += f.Count
	}
	if counted != r.Summary.Failed || r.Summary.Inputs != 20_000 || !r.Faulty() {
		t.Errorf("the causes count %d of %+v", counted, r.Summary)
	}
}

func TestAFaultOfTheParserIsNotChargedToItsSetters(t *testing.T) {
	r := fuzzed(t, Job{Ops: []string{"url.set"}}, planted(replacing("search", "+", "%2B")))
	if r.Findings[0].Subject != "url.parse" || r.Findings[0].Count < r.Summary.Failed*9/10 {
		t.Errorf("%s", r.Text(terminal.Style{}, false))
	}
}

func TestASequenceOfSettersShrinksToTheOneThatFails(t *testing.T) {
	parser := bindings.Reference()
	sound := parser.Ops["url.set"]
	parser.Ops["url.set"] = func(in fields) (fields, error) {
		changes := slices.DeleteFunc(in.Rows("changes"), func(change []string) bool { return change[0] == "hash" && change[1] == "" })
		var kept []any
		for _, change := range changes {
			kept = append(kept, []any{change[0], change[1]})
		}
		return sound(fields{"url": in["url"], "changes": kept})
	}
	r := fuzzed(t, Job{Ops: []string{"url.set"}}, parser)
	want := fields{"url": "http://h/#f", "changes": []any{[]any{"hash", ""}}}
	if diff := gocmp.Diff(want, r.Findings[0].Forms[0].Input); diff != "" || len(r.Findings) > 2 {
		t.Errorf("%s%s", diff, r.Text(terminal.Style{}, false))
	}
}

func TestTheReferenceAgainstItselfShowsNothing(t *testing.T) {
	parser := bindings.Reference()
	r := fuzzed(t, Job{Ops: parser.Handshake().Ops}, parser)
	if len(r.Findings) > 0 || r.Summary.Passed < r.Summary.Inputs*99/100 || r.Stopped != "" {
		t.Errorf("%s", r.Text(terminal.Style{}, false))
	}
}

func asJSON(t *testing.T, r *Report) []byte {
	t.Helper()
	data, err := report.PrintableJSON(r)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestATimedRunIsRepeatedByItsSeedAndCount(t *testing.T) {
	parser := planted(dozen["http://h/é"], dozen["http://h/;"], dozen["http://h/#!"])
	timed := fuzzed(t, Job{Seed: 3, Time: 50 * time.Millisecond}, parser)
	counted := fuzzed(t, Job{Seed: 3, Count: timed.Summary.Inputs}, parser)
	if diff := gocmp.Diff(string(asJSON(t, timed)), string(asJSON(t, counted))); diff != "" {
		t.Error(diff)
	}
}

func TestANewFaultShowsBesideAKnownOneOfTheSameKind(t *testing.T) {
	old, sameKind, otherKind := replacing("pathname", "~", "%7E"), replacing("pathname", "$", "%24"), refusing("hostname", "_")
	path := filepath.Join(t.TempDir(), "causes.json")
	saved := "\uFEFF" + strings.ReplaceAll(string(asJSON(t, fuzzed(t, Job{}, planted(old)))), "\n", "\r\n")
	if err := os.WriteFile(path, []byte(saved), 0o666); err != nil {
		t.Fatal(err)
	}
	known, err := ReadKnown(path)
	if err != nil {
		t.Fatal(err)
	}
	input := fields{"url": "https://example.com/a/~joe?q"}
	vectors := []conformance.Case{{Op: "url.parse", Input: input, Expect: conformance.Expect{Output: fields{"pathname": "/a/~joe"}}}}
	for _, job := range []Job{{Seed: 2, Known: known}, {Seed: 2, Cases: vectors, BeyondVectors: true}} {
		if r := fuzzed(t, job, planted(old)); r.Faulty() || r.Summary.KnownCauses != 1 {
			t.Errorf("%s", r.Text(terminal.Style{}, false))
		}
		r := fuzzed(t, job, planted(old, sameKind, otherKind))
		expectURLs(t, r, Known, "http://h/~")
		expectURLs(t, r, NewForm, "http://h/$")
		expectURLs(t, r, NewCause, "http://_/")
	}
}

func TestAMalformedFileOfKnownCausesIsNamed(t *testing.T) {
	for content, want := range map[string]string{
		`{"format":2,"findings":[]}`: "has format 2",
		`{"format":1}`:               "not from urlspec fuzz",
		`{"format":1,"findings":[{"forms":[{"op":"url.set","input":{"url":"a"}}]}]}`: `needs the input "changes"`,
	} {
		path := filepath.Join(t.TempDir(), "causes.json")
		if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
		if _, err := ReadKnown(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", content, err)
		}
	}
}

func TestALaterUnicodeVersionIsNoFault(t *testing.T) {
	parser := bindings.Reference()
	sound := parser.Ops["url.parse"]
	parser.Ops["url.parse"] = func(in fields) (fields, error) {
		if out, err := sound(in); err == nil {
			return out, nil
		}
		in = maps.Clone(in)
		in["url"] = conformance.FromCodePoints(slices.DeleteFunc(conformance.CodePoints(in.String("url")), oracle.Unassigned)...)
		return sound(in)
	}
	if r := fuzzed(t, Job{}, parser); r.Faulty() || r.Summary.VersionDifferences == 0 {
		t.Errorf("%s", r.Text(terminal.Style{}, false))
	}
}

// hanging stands for a process that the driver has timed out.
type hanging struct{ conformance.Bindings }

func (h hanging) Answer(request conformance.Request) conformance.Answer {
	if strings.HasSuffix(request.Input.String("url"), "?#") {
		return conformance.Answer{Outcome: conformance.TimedOut}
	}
	return h.Bindings.Answer(request)
}

func TestCrashesAndHangsAreFindings(t *testing.T) {
	r := fuzzed(t, Job{}, hanging{planted(func(out fields) error {
		if strings.Contains(out.String("username"), "%40") {
			panic("at sign")
		}
		return nil
	})})
	titles := map[string]string{}
	for _, f := range r.Findings {
		titles[f.Title] = f.Forms[0].Input.String("url")
	}
	if len(titles) != 2 || titles["crashes, depending on the userinfo"] != "http://@@h/" || !strings.HasSuffix(titles["hangs"], "?#") {
		t.Error(titles)
	}
}

func TestACrashIsNotHiddenByTheFaultThatItFollowsFrom(t *testing.T) {
	parser := planted(replacing("port", "0", ""))
	faulty := parser.Ops["url.set"]
	parser.Ops["url.set"] = func(in fields) (fields, error) {
		if changes := in["changes"].([]any); len(changes) > 1 &&
			oracle.Ask("url.set", fields{"url": in["url"], "changes": changes[:1]}).Output["port"] == "0" {
			panic("no port")
		}
		return faulty(in)
	}
	r := fuzzed(t, Job{Ops: []string{"url.set"}}, parser)
	if worst := r.Findings[0]; worst.Forms[0].Severity != report.NoAnswer || len(worst.Forms[0].Input.Rows("changes")) != 2 {
		t.Errorf("%s", r.Text(terminal.Style{}, false))
	}
}

func TestEveryProposalIsAFeatureThatStatesItsVector(t *testing.T) {
	h := bindings.Reference().Handshake()
	generator, err := generate.New(generate.Options{Ops: h.Ops, UTF16: true})
	if err != nil {
		t.Fatal(err)
	}
	feature := "Feature: Proposals\n  Rule: To be checked\n"
	var proposed []*conformance.Case
	for _, request := range generator.Take(1500) {
		verdict := oracle.Judge(request, &h, conformance.Answer{Outcome: conformance.Crashed})
		if verdict.Status != conformance.Failed {
			continue
		}
		c := proposedCase(verdict.Case.Op, verdict.Case)
		proposal, err := propose(c)
		if err != nil {
			t.Fatal(err)
		}
		feature, proposed = feature+proposal.Scenario, append(proposed, c)
	}
	read, err := steps.Suite{FS: fstest.MapFS{"url/proposals.feature": {Data: []byte(feature)}}}.Cases()
	if err != nil || len(read) != len(proposed) {
		t.Fatalf("%d of %d proposals: %v", len(read), len(proposed), err)
	}
	answers := func(c *conformance.Case) (all []string) {
		for _, accepted := range c.Accepted() {
			all = append(all, c.ID+accepted.String())
		}
		slices.Sort(all[1:])
		return all
	}
	for i, c := range proposed {
		if diff := gocmp.Diff(answers(c), answers(&read[i])); diff != "" {
			t.Errorf("%s %q: %s", c.Op, c.Input, diff)
		}
	}
}

func BenchmarkAParserWithADozenFaults(b *testing.B) {
	parser := planted(slices.Collect(maps.Values(dozen))...)
	for b.Loop() {
		fuzzed(b, Job{Ops: []string{"url.parse", "url.set"}, Count: 100_000}, parser)
	}
}
