package fuzz

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/features"
	"github.com/urlspec/urlspec/internal/cause"
	"github.com/urlspec/urlspec/internal/protocol"
	"github.com/urlspec/urlspec/internal/target"
	"github.com/urlspec/urlspec/internal/testenv"
	"github.com/urlspec/urlspec/reference/whatwg/charset"
	"github.com/urlspec/urlspec/steps"
)

var punycodeLabel = regexp.MustCompile(`xn--[a-z\d-]+`)

// settled reports whether an answer is one of the three in which whatwg-url departs from the text.
func settled(input conformance.Fields, expected conformance.Expect, answer conformance.Answer) bool {
	if answer.Outcome == conformance.Crashed {
		// It skips "get an output encoding", which gives UTF-8 for UTF-16 and replacement.
		encoding, err := charset.Lookup(input.String("encoding"))
		return err == nil && encoding == nil
	}
	if !expected.Rejected || answer.Outcome != conformance.Answered {
		return false
	}
	url := strings.ToLower(input.String("url"))
	// RFC 5892 A.1 is about the neighbours of each non-joiner. It lets one vouch for another.
	if strings.Count(url, "\u200C") > 1 {
		return true
	}
	// Punycode for two surrogates is disallowed. It joins them, and so gives another label back.
	label := punycodeLabel.FindString(url)
	return label != "" && !strings.Contains(answer.Output.String("hostname"), label)
}

func TestAgreementWithWhatwgURL(t *testing.T) {
	testenv.Program(t, "npm")
	peer, err := target.Spec{Name: "whatwg-url"}.Open(t.Context(), protocol.Options{})
	if err != nil {
		testenv.Skip(t, "needs the whatwg-url adapter: "+err.Error())
	}
	defer peer.Close()
	h := peer.Handshake()
	cases, err := steps.Suite{FS: features.FS, Paths: []string{"url"}}.Cases()
	if err != nil {
		t.Fatal(err)
	}

	t.Run("it passes the vectors", func(t *testing.T) {
		required := slices.DeleteFunc(slices.Clone(cases), func(c conformance.Case) bool {
			return c.Optional() || slices.Contains(c.Tags, "unicode-changed")
		})
		passed := 0
		if _, err := cause.Ask(t.Context(), peer, requestsOf(required), func(i int, answer conformance.Answer) {
			c := &required[i]
			if result := conformance.Judge(c, &h, answer); result.Status == conformance.Passed {
				passed++
			} else if result.Status == conformance.Failed && !settled(c.Input, c.Expect, answer) {
				t.Error(result.Explain(c))
			}
		}); err != nil || passed < len(required)*95/100 {
			t.Errorf("it passed %d of %d: %v", passed, len(required), err)
		}
	})

	t.Run("the reference agrees with it", func(t *testing.T) {
		r, err := Job{Seed: 1, Count: testenv.Size(5000, 200_000), Ops: h.Ops, Cases: cases}.Run(t.Context(), peer)
		if err != nil {
			t.Fatal(err)
		}
		if r.Stopped != "" || r.Summary.Passed < r.Summary.Inputs*95/100 || !slices.Contains(r.Ops, "url.validate") {
			t.Errorf("%+v of %s: %s", r.Summary, r.Ops, r.Stopped)
		}
		for _, finding := range r.Findings {
			for _, form := range finding.Forms {
				if answer := conformance.Answer(form.Actual); finding.Standing != VersionDifference && !settled(form.Input, form.Expected, answer) {
					t.Errorf("%s %q: %s: it gives %s", form.Op, form.Input, finding.Title, answer)
				}
			}
		}
	})
}
