package check

import (
	"strings"
	"testing"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/report"
)

// failure judges a wrong answer. Nil stands for a rejection.
func failure(t *testing.T, op string, input, expected, actual fields) report.Failure {
	t.Helper()
	c := &conformance.Case{Op: op, Input: input, Expect: conformance.Expect{Output: expected, Rejected: expected == nil}}
	answer := conformance.Answer{Outcome: conformance.Answered, Output: actual}
	if actual == nil {
		answer.Outcome = conformance.Rejected
	}
	result := conformance.Judge(c, &conformance.Handshake{Ops: []string{op}}, answer)
	if result.Status != conformance.Failed {
		t.Fatalf("%v is not a wrong answer", actual)
	}
	return Failure(c, result)
}

func TestSeverity(t *testing.T) {
	for _, test := range []struct {
		op               string
		expected, actual fields
		want             report.Severity
	}{
		{"url.parse", fields{"hostname": "a"}, fields{"hostname": "b"}, report.AnotherHost},
		{"url.parse", fields{"hostname": "a", "host": "a"}, fields{"hostname": "a", "host": "a:80"}, report.OtherDifference},
		{"url.parse", fields{"hostname": "a", "href": "http://a/"}, fields{"href": "http://a@b/"}, report.AnotherHost},
		{"url.parse", fields{"hostname": "a"}, fields{}, report.OtherDifference},
		{"url.parse", fields{"hostname": "k"}, fields{"hostname": "\u212A"}, report.AnotherHost},
		{"url.parse", fields{"hostname": "a"}, fields{"hostname": "A"}, report.OtherDifference},
		{"uri.parse", fields{"host": nil}, fields{"host": ""}, report.OtherDifference},
		{"uri.parse", fields{"host": nil}, fields{"host": "a"}, report.AnotherHost},
		{"uri.resolve", fields{"uri": "s:/.//a"}, fields{"uri": "s://a"}, report.AnotherHost},
		{"uri.resolve", fields{"uri": "s://[::1]:1"}, fields{"uri": "s://[::2]:1"}, report.AnotherHost},
		{"uri.resolve", fields{"uri": "s://u@a:1/b"}, fields{"uri": "s://a/c"}, report.OtherDifference},
		{"host.toUnicode", fields{"host": "é"}, fields{"host": "xn--9ca"}, report.OtherDifference},
		{"url.parse", nil, fields{"hostname": "a"}, report.AcceptsInvalid},
		{"url.parse", fields{"hostname": "a"}, nil, report.RejectsValid},
		{"uri.validate", fields{"valid": false}, fields{"valid": true}, report.AcceptsInvalid},
		{"uri.validate", fields{"valid": true}, fields{"valid": false}, report.RejectsValid},
		{"uri.validate", fields{"valid": true}, fields{"valid": []any{}}, report.OtherDifference},
	} {
		if got := failure(t, test.op, fields{"url": "", "uri": ""}, test.expected, test.actual).Severity; got != test.want {
			t.Errorf("%s: %v for %v is %q, want %q", test.op, test.actual, test.expected, got, test.want)
		}
	}
}

func TestTheOtherStandardIsNamedOnlyForItsOwnAnswer(t *testing.T) {
	const rfc, whatwg = "RFC 3986", "the URL Standard"
	for _, test := range []struct {
		op                      string
		input, expected, actual fields
		want                    string
	}{
		{"url.parse", fields{"url": "http://0x7f.1/"}, fields{"href": "http://127.0.0.1/"}, fields{"href": "http://0x7f.1/"}, rfc},
		{"url.parse", fields{"url": "http://0x7f.1/"}, fields{"href": "http://127.0.0.1/"}, fields{"href": "http://127.1/"}, ""},
		{"url.parse", fields{"url": "http://0x7f.1/"}, fields{"href": "http://127.0.0.1/"}, nil, ""},
		{"url.parse", fields{"url": "http://h/a b"}, fields{"href": "http://h/a%20b"}, nil, rfc},
		{"url.parse", fields{"url": "http://é/"}, fields{"href": "http://xn--9ca/"}, nil, ""},
		{"url.parse", fields{"url": "%2e/", "base": "http://h/"}, fields{"href": "http://h/"}, fields{"href": "http://h/%2e/"}, rfc},
		{"uri.resolve", fields{"uri": `\a`, "base": "http://h/"}, nil, fields{"uri": "http://h/a"}, whatwg},
		{"uri.parse", fields{"uri": "http:///h"}, fields{"host": ""}, fields{"host": "h", "path": "/", "query": nil}, whatwg},
		{"uri.parse", fields{"uri": "http:///h"}, fields{"host": ""}, fields{"host": "h", "path": "/x"}, ""},
		{"uri.parse", fields{"uri": "http://h:65536"}, fields{"port": "65536"}, nil, whatwg},
		{"uri.parse", fields{"uri": "/a"}, fields{"path": "/a"}, fields{"path": []any{}}, ""},
		{"uri.validate", fields{"text": "http://h/a b", "rule": "URI"}, fields{"valid": false}, fields{"valid": true}, whatwg},
	} {
		if got := failure(t, test.op, test.input, test.expected, test.actual).RightUnder; got != test.want {
			t.Errorf("%s %v answered by %v: got %q, want %q", test.op, test.input, test.actual, got, test.want)
		}
	}
}

func TestAHugeOutputIsNotKept(t *testing.T) {
	f := failure(t, "js.escape", fields{"text": "a"}, fields{"text": "a"}, fields{"text": strings.Repeat("a", 1<<20)})
	if f.Actual.Output != nil || len(f.Actual.Reason) > 2*maxKept || !strings.Contains(f.Actual.Reason, "too long to keep") {
		t.Errorf("kept %.100v", f.Actual)
	}
}
