package protocol

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/urlspec/urlspec/conformance"
)

func TestAnswersAreReadStrictly(t *testing.T) {
	for _, test := range []struct {
		members string
		outcome conformance.Outcome
		reason  string
	}{
		{`"output":{},"rejected":false,"unsupported":null,"error":null,"later":[1]`, conformance.Answered, ""},
		{`"rejected":true,"reason":"bad port"`, conformance.Rejected, "bad port"},
		{`"unsupported":"no encodings"`, conformance.Declined, "no encodings"},
		{`"error":"NullPointerException"`, conformance.Crashed, "NullPointerException"},
		{`"rejected":false`, conformance.Garbled, "exactly one of"},
		{`"output":null`, conformance.Garbled, "exactly one of"},
		{`"output":{},"rejected":true`, conformance.Garbled, "exactly one of"},
		{`"rejected":true,"error":"x"`, conformance.Garbled, "exactly one of"},
		{`"rejected":"true"`, conformance.Garbled, `"/rejected" has the wrong type`},
		{`"output":{"text":"a","text":"b"}`, conformance.Garbled, "duplicate"},
		{`"output":{"text":"\ud800"}`, conformance.Garbled, "surrogate"},
		{"\"output\":{\"text\":\"\xe9\"}", conformance.Garbled, "invalid UTF-8"},
		{`"output":{"length":1.5}`, conformance.Garbled, "not an integer"},
		{`"output":{"pairs":[[[[[[[[[]]]]]]]]]}`, conformance.Garbled, "nested more than 8 deep"},
	} {
		answer, err := DecodeAnswer([]byte(`{"id":"1",`+test.members+`}`), "1")
		if err != nil || answer.Outcome != test.outcome || !strings.Contains(answer.Reason, test.reason) {
			t.Errorf("%s: got %v, error %v", test.members, answer, err)
		}
	}
}

func FuzzDecodeAnswer(f *testing.F) {
	f.Add(`{"id":"1","output":{"text":{"utf16":[55296]},"pairs":[["a","é"]],"port":null}}`)
	f.Add(`{"id":"1","rejected":true}`)
	f.Fuzz(func(t *testing.T, line string) {
		if line == "" {
			return
		}
		answer, err := DecodeAnswer([]byte(line), "1")
		if err != nil || answer.Outcome == conformance.Garbled {
			return
		}
		again, err := DecodeAnswer(appendAnswer(nil, "1", answer), "1")
		if err != nil || !cmp.Equal(answer, again) {
			t.Errorf("%v came back as %v, error %v", answer, again, err)
		}
	})
}

var moody = conformance.Bindings{Name: "moody", Version: "1", Ops: map[string]conformance.Func{
	"js.escape": func(input conformance.Fields) (conformance.Fields, error) {
		switch input.String("text") {
		case "reject":
			return nil, errors.New("no")
		case "decline":
			return nil, errors.ErrUnsupported
		case "panic":
			panic("oops")
		}
		return input, nil
	},
}}

func TestServe(t *testing.T) {
	exchanges := [][2]string{
		{"\uFEFF" + `{"id":"a","op":"js.escape","input":{"text":"é"}}`, `{"id":"a","output":{"text":"\u00e9"}}`},
		{` `, ``},
		{`{"id":"b","op":"js.escape","input":{"text":{"utf16":[55296]}}}`, `{"id":"b","output":{"text":{"utf16":[55296]}}}`},
		{`{"id":"c","op":"js.escape","input":{"text":"reject"}}`, `{"id":"c","rejected":true,"reason":"no"}`},
		{`{"id":"d","op":"js.escape","input":{"text":"decline"}}`, `{"id":"d","unsupported":"unsupported operation"}`},
		{`{"id":"e","op":"js.escape","input":{"text":"panic"}}`, `{"id":"e","error":"panic: oops"}`},
		{`{"id":"f","op":"js.future","input":{}}`, `{"id":"f","unsupported":"no js.future"}`},
		{`{"id":"g","op":"js.escape","input":{}}`, `{"id":"g","error":"line 8: js.escape needs the input \"text\""}`},
		{`{"id":"h","op":"js.escape","input":{"text":1}}`, `{"id":"h","error":"line 9: the input \"text\" of js.escape must be string, not 1"}`},
		{`{"op":"js.escape","input":{"text":""}}`, `{"id":"","error":"line 10: a request needs \"id\", \"op\" and \"input\""}`},
		{`{"id":"i"`, `{"id":"i","error":"line 11: not valid JSON: unexpected EOF"}`},
		{`{"id":"j","op":"js.escape","input":{"text":""}}`, `{"id":"j","output":{"text":""}}`},
	}
	var in, out bytes.Buffer
	want := []string{`{"protocol":1,"name":"moody","version":"1","ops":["js.escape"]}`}
	for _, exchange := range exchanges {
		fmt.Fprint(&in, exchange[0], "\r\n")
		if exchange[1] != "" {
			want = append(want, exchange[1])
		}
	}
	wantError(t, Serve(moody, &in, &out), "line 8: ")
	if diff := cmp.Diff(want, strings.Split(strings.TrimSuffix(out.String(), "\n"), "\n")); diff != "" {
		t.Error(diff)
	}
}

func TestServeRefusesAnEndlessLine(t *testing.T) {
	wantError(t, Serve(moody, strings.NewReader("\n"+strings.Repeat("x", MaxLine+1)), new(bytes.Buffer)), "line 2 is longer than 16 MiB")
}
