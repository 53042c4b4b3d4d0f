package conformance_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/urlspec/urlspec/conformance"
)

type fields = conformance.Fields

// The ids were computed with Python's json.dumps(sort_keys=True, separators=(",", ":")) and hashlib.
func TestIDsAreFrozen(t *testing.T) {
	for _, test := range []struct {
		input     fields
		bytes, id string
	}{
		{fields{"url": "HTTP://example.com:80"}, `{"url":"HTTP://example.com:80"}`, "367e6650e46d"},
		{
			fields{"url": "\"\\/\b\f\n\r\t\x00\x7f<é😀", "base": ""},
			`{"base":"","url":"\"\\/\b\f\n\r\t\u0000\u007f<\u00e9\ud83d\ude00"}`, "1c638faf8e05",
		},
		{
			fields{"changes": []any{[]any{"hash", "a\xed\xa0\x80😀"}}, "n": -1, "b": true},
			`{"b":true,"changes":[["hash",{"utf16":[97,55296,55357,56832]}]],"n":-1}`, "398af11e3f90",
		},
	} {
		if got := string(conformance.AppendJSON(nil, test.input)); got != test.bytes {
			t.Errorf("hashed bytes are %s, want %s", got, test.bytes)
		}
		if got := conformance.ID("op", test.input); got != "op/"+test.id {
			t.Errorf("id of %s is %s, want op/%s", test.bytes, got, test.id)
		}
	}
}

func TestAnyUTF16SurvivesJSON(t *testing.T) {
	unit := rapid.OneOf(rapid.Int32Range(0, 0x80), rapid.Int32Range(0xD7FF, 0xE000), rapid.Int32Range(0, 0xFFFF))
	rapid.Check(t, func(t *rapid.T) {
		text := conformance.FromCodePoints(rapid.SliceOf(unit).Draw(t, "units")...)
		want := fields{"text": text, "list": []any{[]any{text, nil, 7, false}}}
		data, err := json.Marshal(want)
		if err != nil {
			t.Fatal(err)
		}
		var got fields
		if err := json.Unmarshal(data, &got); err != nil || !cmp.Equal(want, got) {
			t.Fatalf("%s reads back as %q (%v)", data, got, err)
		}
	})
}

func TestLossyJSONIsRefused(t *testing.T) {
	for _, data := range []string{
		`{"a":"\ud800"}`, "{\"a\":\"\xff\"}", `{"a":1.5}`, `{"a":{"utf16":[65536]}}`, `{"a":{"b":[]}}`, `{"a":1,"a":2}`,
	} {
		var got fields
		if err := got.UnmarshalJSON([]byte(data)); err == nil {
			t.Errorf("%s was read as %q", data, got)
		}
	}
}

func newCase(op string, input fields, expect conformance.Expect) conformance.Case {
	return conformance.Case{ID: conformance.ID(op, input), Op: op, Input: input, Expect: expect}
}

func output(values fields) conformance.Expect { return conformance.Expect{Output: values} }

var rejection = conformance.Expect{Rejected: true}

func TestCheckNamesWhatIsWrong(t *testing.T) {
	url := fields{"url": "a:"}
	misnamed := newCase("url.parse", url, rejection)
	misnamed.ID = "url.parse/000000000000"
	for want, c := range map[string]conformance.Case{
		`unknown operation "url.prase"`: newCase("url.prase", url, rejection),
		`needs the input "url"`:         newCase("url.parse", fields{}, rejection),
		`has no input "bsae"`:           newCase("url.parse", fields{"url": "", "bsae": ""}, rejection),
		`must be string, not null`:      newCase("url.parse", fields{"url": "", "base": nil}, rejection),
		`the input "changes"`:           newCase("url.set", fields{"url": "", "changes": []any{[]any{"origin", ""}}}, rejection),
		`has no output "hots"`:          newCase("url.parse", url, output(fields{"hots": ""})),
		`must be string, not 80`:        newCase("url.parse", url, output(fields{"port": 80})),
		`expects nothing`:               newCase("url.parse", url, output(fields{})),
		`cannot be both`:                newCase("url.parse", url, conformance.Expect{Rejected: true, Output: fields{}}),
		`never rejects`:                 newCase("url.validate", url, rejection),
		`but that of its input`:         misnamed,
	} {
		if err := c.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}
