package adapters

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/protocol"
	"github.com/urlspec/urlspec/internal/testenv"
)

const rejected = ""

// A known answer holds for every adapter that offers the operation, but for those named in except,
// whose parsers lack the feature or are known to be wrong.
type known struct{ op, input, output, except string }

var long = strings.Repeat("é", 100_000) // Longer than any adapter's buffer.

var knownAnswers = []known{
	{"url.parse", `{"url":"HTTP://u:p@É.example:81/a/../b?c#d"}`, `{"href":"http://u:p@xn--9ca.example:81/b?c#d",
		"origin":"http://xn--9ca.example:81","protocol":"http:","username":"u","password":"p","host":"xn--9ca.example:81",
		"hostname":"xn--9ca.example","port":"81","pathname":"/b","search":"?c","hash":"#d"}`, ""},
	{"url.parse", `{"url":"http://h?#"}`, `{"href":"http://h/?#","username":"","port":"","search":"","hash":""}`, ""},
	{"url.parse", `{"url":"a\u0000\u2028😀\"b","base":"http://h/"}`, `{"href":"http://h/a%00%E2%80%A8%F0%9F%98%80%22b"}`, ""},
	{"url.parse", `{"url":"http://h/` + long + `"}`, `{"pathname":"/` + strings.Repeat("%C3%A9", 100_000) + `"}`, ""},
	{"url.parse", `{"url":{"utf16":[47,55296]},"base":"http://h"}`, `{"href":"http://h/%EF%BF%BD"}`, "nlnwa php-whatwg rust"},
	{"url.parse", `{"url":"?中😀","base":"http://h/","encoding":"gbk"}`, `{"href":"http://h/?%D6%D0%26%23128512%3B"}`,
		"nlnwa node deno bun php-whatwg"},
	{"url.parse", `{"url":"http://a b:x/","encoding":"gbk"}`, rejected, "nlnwa node deno bun php-whatwg"},
	{"url.parse", `{"url":"/a"}`, rejected, ""},
	{"url.parse", `{"url":"http://h/","base":""}`, rejected, ""},
	{"url.set", `{"url":"http://h/","changes":[["protocol","https"],["username","u"],["password","p"],["hostname","i"],
		["port","8"],["pathname","a b"],["search","?q"],["hash","#f"]]}`, `{"href":"https://u:p@i:8/a%20b?q#f"}`, ""},
	{"url.set", `{"url":"http://h:1/?q#f","changes":[["port","65536"],["search",""],["hash",""]]}`, `{"href":"http://h:1/"}`, ""},
	{"url.set", `{"url":"http://h/","changes":[["host","i:2"]]}`, `{"href":"http://i:2/"}`, "php-whatwg"},
	{"url.set", `{"url":"http://h/","changes":[["href","x"]]}`, rejected, "nlnwa php-whatwg"},
	{"url.validate", `{"url":"http://u@0x1.2.3.4\\a\\"}`,
		`{"errors":["IPv4-non-decimal-part","invalid-credentials","invalid-reverse-solidus"],"valid":false}`, ""},
	{"url.validate", `{"url":"a"}`, `{"errors":["missing-scheme-non-relative-URL"],"valid":false}`, ""},
	{"url.validate", `{"url":"a","base":"http://h/"}`, `{"errors":[],"valid":true}`, ""},
	{"url.equals", `{"url":"http://H/#a","other":"http://h/#b"}`, `{"equal":false}`, ""},
	{"url.equals", `{"url":"http://H/#a","other":"http://h/#b","excludeFragments":true}`, `{"equal":true}`, ""},
	{"host.toUnicode", `{"host":"xn--9ca.EXAMPLE"}`, `{"host":"é.example"}`, ""},
	{"host.toUnicode", `{"host":"a<b"}`, rejected, ""},
	{"percent.encode", `{"text":"a ~😀","set":"form"}`, `{"text":"a+%7E%F0%9F%98%80"}`, ""},
	{"percent.decode", `{"text":"%FF%\u0000"}`, `{"bytes":[255,37,0]}`, ""},
	{"form.parse", `{"text":"?a=%00%E2%80%A8%F0%9F%98%80&b+c"}`, `{"pairs":[["?a","\u0000\u2028😀"],["b c",""]]}`, ""},
	{"form.serialize", `{"pairs":[["a b","\u0000😀"]]}`, `{"text":"a+b=%00%F0%9F%98%80"}`, ""},
	{"params.edit", `{"url":"http://h/?b=1&c","calls":[["append","a","2"],["set","b","3"],["delete","c"],["sort"],
		["get","a"],["get","z"],["getAll","b"],["getAll","z"],["has","a"],["toString"]]}`, `{"href":"http://h/?a=2&b=3",
		"pairs":[["a","2"],["b","3"]],"results":[null,null,null,null,"2",null,["3"],[],true,"a=2&b=3"]}`, ""},
	{"params.construct", `{"text":"?a&a"}`, `{"pairs":[["a",""],["a",""]],"size":2}`, ""},
	{"params.follow", `{"url":"http://h/?a","changes":[["search","b=1"]]}`, `{"pairs":[["b","1"]]}`, ""},

	{"uri.parse", `{"uri":"x://u:p@[::1]:8/a%2Fb?c#d%2F"}`,
		`{"scheme":"x","userinfo":"u:p","host":"[::1]","port":"8","path":"/a%2Fb","query":"c","fragment":"d%2F"}`, ""},
	{"uri.parse", `{"uri":"x://h:/?#"}`, `{"userinfo":null,"host":"h","port":"","query":"","fragment":""}`, ""},
	{"uri.parse", `{"uri":"a/b"}`,
		`{"scheme":null,"userinfo":null,"host":null,"port":null,"path":"a/b","query":null,"fragment":null}`, "curl"},
	{"uri.parse", `{"uri":"urn:a:b"}`, `{"scheme":"urn","host":null,"path":"a:b"}`, "curl"},
	{"uri.parse", `{"uri":"x://h/` + strings.Repeat("a", 100_000) + `"}`, `{"path":"/` + strings.Repeat("a", 100_000) + `"}`, ""},
	{"uri.parse", `{"uri":"x://[::1/\u2028😀"}`, rejected, "python"},
	{"uri.parse", `{"uri":"x:///"}`, `{"host":"","path":"/"}`, ""},
	{"uri.parse", `{"uri":"x://h/\u0000"}`, rejected, "curl python"},
	{"uri.validate", `{"text":"x:a#b","rule":"URI"}`, `{"valid":true}`, ""},
	{"uri.validate", `{"text":"x:a#b","rule":"absolute-URI"}`, `{"valid":false}`, ""},
	{"uri.validate", `{"text":"a","rule":"URI"}`, `{"valid":false}`, ""},
	{"uri.validate", `{"text":"a b","rule":"URI-reference"}`, `{"valid":false}`, ""},
	{"uri.structure", `{"uri":"x://u@h:1/"}`, `{"authority":"u@h:1"}`, ""},
	{"uri.resolve", `{"uri":"../d?e","base":"http://h/a/b/c"}`, `{"uri":"http://h/a/d?e"}`, ""},
	{"uri.resolve", `{"uri":"a","base":"http://[::1/"}`, rejected, ""},
	{"uri.normalize", `{"uri":"X://H/a/../%7e"}`, `{"uri":"x://h/~"}`, ""},
	{"uri.equivalent", `{"uri":"x://h/#a","other":"x://h/#b"}`, `{"equivalent":false}`, ""},
	{"uri.encode", `{"text":"~/\u0000\u2028😀"}`, `{"text":"~%2F%00%E2%80%A8%F0%9F%98%80"}`, ""},
	{"uri.decode", `{"text":"%00%ff+"}`, `{"bytes":[0,255,43]}`, ""},
	{"legacy.parse", `{"uri":"ftp://u:p@h:1/a\u2028😀;b?c#d"}`, `{"scheme":"ftp","user":"u","password":"p","host":"h",
		"port":"1","path":"/a\u2028😀","params":"b","query":"c","fragment":"d"}`, ""},
	{"legacy.parse", `{"uri":{"utf16":[47,55296,55357,56832]}}`, `{"path":{"utf16":[47,55296,55357,56832]}}`, ""},

	{"scheme.port", `{"uri":"https://h/"}`, `{"port":443}`, ""},
	{"scheme.port", `{"uri":"file:///a"}`, `{"port":null}`, ""},
	{"http.parse", `{"uri":"http://h?a#b"}`, `{"host":"h","port":80,"target":"/?a"}`, ""},
	{"http.parse", `{"uri":"ftp://h/"}`, rejected, ""},
	{"ws.parse", `{"uri":"wss://h/a"}`, `{"host":"h","port":443,"resource":"/a","secure":true}`, ""},
	{"ftp.parse", `{"uri":"ftp://h/a;type=i"}`, `{"host":"h","port":21,"type":"i"}`, ""},
	{"mailto.parse", `{"uri":"mailto:a@h,b@h?subject=%F0%9F%98%80+"}`, `{"to":["a@h","b@h"],"headers":[["subject","😀+"]]}`, ""},
	{"file.parse", `{"uri":"file://h/a"}`, `{"host":"h","path":"/a"}`, ""},

	{"js.escape", `{"text":"\u0000\u2028😀"}`, `{"text":"%00%u2028%uD83D%uDE00"}`, ""},
	{"js.unescape", `{"text":"%uD800%00"}`, `{"text":{"utf16":[55296,0]}}`, ""},
	{"js.encodeURI", `{"text":"/ \u2028"}`, `{"text":"/%20%E2%80%A8"}`, ""},
	{"js.encodeURI", `{"text":{"utf16":[55296]}}`, rejected, "mujs"},
	{"js.encodeURIComponent", `{"text":"/é"}`, `{"text":"%2F%C3%A9"}`, ""},
	{"js.decodeURI", `{"text":"%2F\u0000\u2028😀"}`, `{"text":"%2F\u0000\u2028😀"}`, ""},
	{"js.decodeURI", `{"text":{"utf16":[56320,97]}}`, `{"text":{"utf16":[56320,97]}}`, ""},
	{"js.decodeURIComponent", `{"text":"%2F` + long[:2000] + `"}`, `{"text":"/` + long[:2000] + `"}`, ""},
	{"js.decodeURIComponent", `{"text":"%"}`, rejected, ""},
	{"js.length", `{"text":"\u0000😀e\u0301"}`, `{"length":5,"codePoints":4,"utf8Bytes":8,"graphemes":3}`, ""},
	{"js.charCodeAt", `{"text":"😀","index":1}`, `{"codeUnit":56832}`, ""},
	{"js.charCodeAt", `{"text":"a","index":1}`, `{"codeUnit":null}`, ""},
	{"js.codePointAt", `{"text":"a","index":1}`, `{"codePoint":null}`, ""},
	{"js.isWellFormed", `{"text":{"utf16":[55296]}}`, `{"wellFormed":false}`, ""},
	{"js.toWellFormed", `{"text":{"utf16":[55296]}}`, `{"text":"\ufffd"}`, ""},
	{"js.encodingForms", `{"codePoint":128512}`, `{"utf8":[240,159,152,128],"utf16":[55357,56832],"utf32":[128512]}`, ""},
	{"js.encodingForms", `{"codePoint":-1}`, rejected, ""},
}

const (
	urlAPI     = "url.parse url.set form.parse form.serialize params.construct params.edit params.follow "
	es5        = "js.encodeURI js.decodeURI js.encodeURIComponent js.decodeURIComponent js.length js.charCodeAt "
	ecmaScript = es5 + "js.escape js.unescape js.codePointAt js.isWellFormed js.toWellFormed "
	webRuntime = urlAPI + ecmaScript + "js.encodingForms "
)

var offered = map[string]string{
	"go":          "uri.parse uri.resolve uri.decode",
	"nlnwa":       "url.parse url.set url.equals params.edit params.follow",
	"node":        webRuntime + "host.toUnicode",
	"deno":        webRuntime,
	"bun":         webRuntime,
	"whatwg-url":  urlAPI + "url.validate url.equals percent.encode percent.decode",
	"chromium":    webRuntime,
	"python":      "uri.parse uri.resolve uri.encode uri.decode legacy.parse",
	"java":        "uri.parse uri.structure uri.resolve",
	"php-whatwg":  "url.parse url.set url.validate url.equals host.toUnicode",
	"php-rfc3986": "uri.parse uri.validate uri.resolve uri.normalize uri.equivalent",
	"ruby": "uri.parse uri.validate uri.resolve scheme.port http.parse ws.parse ftp.parse mailto.parse file.parse " +
		"form.parse form.serialize",
	"rust":    "url.parse url.set url.equals host.toUnicode percent.decode form.parse form.serialize",
	"curl":    "uri.parse uri.resolve uri.encode uri.decode scheme.port",
	"quickjs": ecmaScript,
	"mujs":    es5,
}

func TestAdaptersGiveKnownAnswers(t *testing.T) {
	for _, adapter := range All() {
		if downloads(adapter.program) && testenv.Size(0, 1) == 0 {
			continue
		}
		t.Run(adapter.Name, func(t *testing.T) {
			t.Parallel()
			target := open(t, adapter)
			h := target.Handshake()
			if h.Name != adapter.Name || h.Version == "" || h.Version[0] < '0' || h.Version[0] > '9' {
				t.Errorf("the handshake has name %q and version %q", h.Name, h.Version)
			}
			want := slices.Sorted(strings.FieldsSeq(offered[adapter.Name]))
			if got := slices.Sorted(slices.Values(h.Ops)); !slices.Equal(got, want) {
				t.Errorf("it offers %q, want %q", got, want)
			}
			for _, op := range h.Ops {
				checkOperation(t, target, op)
			}
		})
	}
}

func checkOperation(t *testing.T, target protocol.Target, op string) {
	t.Helper()
	h, asked := target.Handshake(), 0
	for _, k := range knownAnswers {
		if k.op != op || slices.Contains(strings.Fields(k.except), h.Name) {
			continue
		}
		asked++
		checkKnown(t, target, k)
	}
	if asked == 0 {
		t.Errorf("%s has no known answer to test", op)
	}
}

func checkKnown(t *testing.T, target protocol.Target, k known) {
	t.Helper()
	c, h := k.asCase(t), target.Handshake()
	if result := conformance.Judge(c, &h, ask(t, target, c.Request())); result.Status != conformance.Passed {
		t.Errorf("%.600s", result.Explain(c))
	}
}

func (k known) asCase(t *testing.T) *conformance.Case {
	t.Helper()
	c := &conformance.Case{Op: k.op, Input: decode(t, k.input), Expect: conformance.Expect{Rejected: true}}
	if k.output != rejected {
		c.Expect = conformance.Expect{Output: decode(t, k.output)}
	}
	c.ID = conformance.ID(c.Op, c.Input)
	if err := c.Check(); err != nil {
		t.Fatal(err)
	}
	return c
}

func decode(t *testing.T, text string) (fields conformance.Fields) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &fields); err != nil {
		t.Fatal(err)
	}
	return fields
}

// A parser's wrong or missing answer must not be mended, or taken for a rejection.
func TestAdaptersRepairNothing(t *testing.T) {
	for _, test := range []struct {
		adapter, op, input string
		want               conformance.Outcome
		output             string
	}{
		{"node", "js.isWellFormed", `{"text":1}`, conformance.Crashed, ""},
		{"chromium", "js.isWellFormed", `{"text":1}`, conformance.Crashed, ""},
		{"quickjs", "js.isWellFormed", `{"text":1}`, conformance.Crashed, ""},
		{"mujs", "js.charCodeAt", `{"text":1}`, conformance.Crashed, ""},
		{"python", "uri.parse", `{}`, conformance.Crashed, ""},
		{"php-rfc3986", "uri.parse", `{"uri":1}`, conformance.Crashed, ""},
		{"ruby", "form.parse", `{}`, conformance.Crashed, ""},
		{"java", "uri.parse", `{}`, conformance.Crashed, ""},
		{"rust", "url.parse", `{}`, conformance.Crashed, ""},
		{"node", "url.parse", `{"url":"http://h/?é","encoding":"gbk"}`, conformance.Declined, ""},
		{"curl", "uri.parse", `{"uri":"x://h/\u0000 "}`, conformance.Declined, ""},
		{"curl", "uri.parse", `{"uri":"x://[::1%25a]/"}`, conformance.Answered,
			`{"fragment":null,"host":"[::1%25a]","path":"/","port":null,"query":null,"scheme":"x","userinfo":null}`},
		{"curl", "scheme.port", `{"uri":"http://"}`, conformance.Rejected, ""},
		{"python", "uri.parse", `{"uri":"x://[::1/"}`, conformance.Rejected, ""},
		{"ruby", "scheme.port", `{"uri":"http://h:18446744073709551696/"}`, conformance.Declined, ""},
		{"mujs", "js.decodeURI", `{"text":"%F0%9F%98%80"}`, conformance.Answered, `{"text":"\uf600"}`},
		{"ruby", "mailto.parse", `{"uri":"mailto:?a=%FF"}`, conformance.Answered, `{"headers":[["a",{"utf16":[56575]}]],"to":[]}`},
		{"nlnwa", "params.follow", `{"url":"x:?%FF","changes":[]}`, conformance.Answered, `{"pairs":[[{"utf16":[56575]},""]]}`},
	} {
		adapter := mustFind(t, test.adapter)
		if (downloads(adapter.program) || test.adapter == "chromium") && testenv.Size(0, 1) == 0 {
			continue
		}
		t.Run(test.adapter+" "+test.op, func(t *testing.T) {
			t.Parallel()
			got := ask(t, open(t, adapter), conformance.Request{ID: "1", Op: test.op, Input: decode(t, test.input)})
			if got.Outcome != test.want || test.output != "" && got.String() != test.output {
				t.Errorf("got %s, want %s %s", got, test.want, test.output)
			}
		})
	}
}
