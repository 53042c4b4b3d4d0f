package oracle

import (
	"maps"
	"testing"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/features"
	"github.com/urlspec/urlspec/steps"
)

var everything = reference.Handshake()

// answerOf completes an accepted answer with the reference's other fields.
func answerOf(c *conformance.Case, accepted conformance.Expect) conformance.Answer {
	if accepted.Rejected {
		return conformance.Answer{Outcome: conformance.Rejected}
	}
	output := conformance.Fields{}
	maps.Copy(output, Ask(c.Op, c.Input).Output)
	maps.Copy(output, accepted.Output)
	return conformance.Answer{Outcome: conformance.Answered, Output: output}
}

func TestWhatTheFeaturesAllowIsNeverBlamed(t *testing.T) {
	cases, err := steps.Suite{FS: features.FS}.Cases()
	if err == nil {
		cases, err = conformance.Merge(cases)
	}
	if err != nil {
		t.Fatal(err)
	}
	reported := map[string]bool{}
	for i := range cases {
		c := &cases[i]
		var allowed []conformance.Answer
		for _, other := range c.AlsoAccept {
			allowed = append(allowed, answerOf(c, other))
		}
		// An optional case names no other answer. That of uri.encode is free only in what is advised.
		if c.Optional() && c.Op != "uri.encode" {
			anything := conformance.Expect{Output: conformance.Fields{}}
			for field := range c.Expect.Output {
				anything.Output[field] = "anything"
			}
			allowed = append(allowed, answerOf(c, anything))
		}
		for _, answer := range allowed {
			if Judge(c.Request(), &everything, answer).Status == conformance.Failed && !reported[c.Scenario] {
				reported[c.Scenario] = true
				t.Errorf("%s allows %.200s for %s %.200q, so the oracle must too", c.Place(), answer.String(), c.Op, c.Input)
			}
		}
	}
}

func TestFreedomEndsWhereTheStandardsDo(t *testing.T) {
	type fields = conformance.Fields
	const passed, failed, open = conformance.Passed, conformance.Failed, conformance.Unsupported
	for _, test := range []struct {
		op      string
		input   fields
		changed fields // nil rejects
		want    conformance.Status
	}{
		{"url.parse", fields{"url": "file:///a"}, fields{"origin": "file://"}, passed},
		{"url.parse", fields{"url": "blob:file:///a"}, fields{"origin": "file://"}, passed},
		{"url.parse", fields{"url": "x://h/"}, fields{"origin": "x://h"}, failed},
		{"url.parse", fields{"url": "x:", "encoding": "no such label"}, nil, open},
		{"url.validate", fields{"url": "x:\xED\xA0\x80"}, fields{"errors": []any{}}, passed},
		{"url.validate", fields{"url": "x:\xED\xA0\x80"}, fields{"valid": true}, failed},
		{"uri.parse", fields{"uri": "X://H/P"}, fields{"scheme": "x", "host": "h"}, passed},
		{"uri.parse", fields{"uri": "X://H/P"}, fields{"path": "/p"}, failed},
		{"uri.parse", fields{"uri": "http:a"}, nil, passed},
		{"uri.parse", fields{"uri": "http://h/"}, nil, failed},
		{"uri.parse", fields{"uri": "x:a"}, nil, failed},
		{"uri.resolve", fields{"uri": "x:g", "base": "x://h/a"}, fields{"uri": "x://h/g"}, passed},
		{"uri.resolve", fields{"uri": "y:g", "base": "x://h/a"}, fields{"uri": "x://h/g"}, failed},
		{"uri.resolve", fields{"uri": "a/../g", "base": "x://h/"}, fields{"uri": "x://h/a/../g"}, failed},
		{"uri.resolve", fields{"uri": "g", "base": "x://[::1]/"}, fields{"uri": "x://[::0001]/g"}, failed},
		{"uri.resolve", fields{"uri": "g", "base": "x://[::1]/"}, fields{"uri": "x://[::2]/g"}, failed},
		{"uri.resolve", fields{"uri": "//g:443/", "base": "http://h/"}, fields{"uri": "http://g/"}, failed},
		{"uri.resolve", fields{"uri": "?'", "base": "x://h/"}, fields{"uri": "x://h/?%27"}, failed},
		{"uri.parse", fields{"uri": "x://%61%3a@h"}, fields{"userinfo": "a%3A"}, passed},
		{"uri.parse", fields{"uri": "x://%61%3a@h"}, fields{"userinfo": "a:"}, failed},
		{"uri.normalize", fields{"uri": "X://H/"}, fields{"uri": "X://H/"}, failed},
		{"uri.encode", fields{"text": "~!/"}, fields{"text": "%7e!%2F"}, passed},
		{"uri.encode", fields{"text": "~!/"}, fields{"text": "~%21/"}, failed},
		{"legacy.parse", fields{"uri": "x://u:p@h:1/a;b?c#d"}, fields{"params": nil}, failed},
		{"http.parse", fields{"uri": "http:///a"}, fields{"host": ""}, failed},
		{"ftp.parse", fields{"uri": "ftp://u:p@h/a;type=i"}, nil, failed},
		{"mailto.parse", fields{"uri": "mailto:A@h?subject=a+b"}, fields{"to": []any{"a@h"}}, failed},
		{"urn.parse", fields{"uri": "urn:example:a"}, nil, failed},
	} {
		c := &conformance.Case{Op: test.op, Input: test.input}
		answer := answerOf(c, conformance.Expect{Output: test.changed, Rejected: test.changed == nil})
		if got := Judge(c.Request(), &everything, answer).Status; got != test.want {
			t.Errorf("%s %q with %s: %s, want %s", test.op, test.input, answer, got, test.want)
		}
	}
}

func TestACrashIsAFaultEvenWhereTheAnswerIsOpen(t *testing.T) {
	request := conformance.Request{Op: "uri.decode", Input: conformance.Fields{"text": "%"}}
	if got := Judge(request, &everything, conformance.Answer{Outcome: conformance.Crashed}).Status; got != conformance.Failed {
		t.Error(got)
	}
}

func TestCodePointsOfLaterUnicodeVersions(t *testing.T) {
	for text, want := range map[string]bool{
		"\u20C2": true, "%E2%83%82": true, "é.xn--7zg": true, "\u1B3A": true,
		"é": false, "\uFFFF": false, "\uE000": false, "\u20C1": false, "\u088F": false, "\U00010940": false,
	} {
		if got := DependsOnLaterUnicode(text); got != want {
			t.Errorf("%+q: %t", text, got)
		}
	}
}
