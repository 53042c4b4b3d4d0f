package compare

import (
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/bindings"
	"github.com/urlspec/urlspec/internal/protocol"
	"github.com/urlspec/urlspec/internal/report"
	"github.com/urlspec/urlspec/internal/terminal"
)

// only returns the reference under another name, with just these operations.
func only(name string, ops ...string) conformance.Bindings {
	parser := conformance.Bindings{Name: name, Ops: map[string]conformance.Func{}}
	for _, op := range ops {
		parser.Ops[op] = bindings.Reference().Ops[op]
	}
	return parser
}

var browser, generic = only("browser", "url.parse"), only("generic", "uri.parse", "uri.resolve")

func compared(t testing.TB, source Source, a, b conformance.Implementation) *Report {
	t.Helper()
	var targets []protocol.Target
	for _, parser := range []conformance.Implementation{a, b} {
		target, err := protocol.InProcess(parser)
		if err != nil {
			t.Fatal(err)
		}
		targets = append(targets, target)
	}
	r, err := Job{Ops: bindings.Reference().Handshake().Ops, Source: source}.Run(t.Context(), targets[0], targets[1])
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func list(text string) List { return List{"urls.txt", strings.NewReader(text)} }

func TestHowTwoStandardsReadOneURL(t *testing.T) {
	for url, want := range map[string]Relation{
		"http://example.com/a?b#c":    same,
		"not a URL":                   same,
		"HTTP://Example.COM:80":       spelling,
		"http://[::A]:08/":            spelling,
		"http://u:@h/?'":              spelling,
		"http://0x7f.1/":              HostNotation,
		"http://b%C3%BCcher.example/": HostNotation,
		"http:example.com":            OneHost,
		"file://localhost/":           OneHost,
		"http://h/a b":                OneAccepts,
		"http://h/a/../b":             Other,
		"http://h/%2e/":               Other,
	} {
		r := compared(t, list(url), generic, browser)
		got := map[Summary]Relation{{Inputs: 1, Agreed: 1}: same, {Inputs: 1, Spelling: 1}: spelling}[r.Summary]
		if len(r.Causes) > 0 {
			got = r.Causes[0].Relation
		}
		if got != want {
			t.Errorf("%s: %q, want %q", url, got, want)
		}
	}
}

func TestDifferentHostsComeFirstAndSayWhoIsRight(t *testing.T) {
	// This parser takes a backslash for data, and so finds the host after it.
	lax := only("lax", "uri.parse")
	lax.Ops["uri.parse"] = func(in conformance.Fields) (conformance.Fields, error) {
		return generic.Ops["uri.parse"](conformance.Fields{"uri": strings.ReplaceAll(in.String("uri"), `\`, "%5C")})
	}
	r := compared(t, list("http://h/a b\nhttp://g/c d\nhttp://example.com\\@example.org/x?y\n"), lax, browser)
	text := string(r.Text(terminal.Style{}, false))
	for _, want := range []string{
		`input     "http://h\\@a"`,
		`lax       host "a"; wrong under RFC 3986, which rejects it`,
		`browser   host "h"; right under the URL Standard`,
		`as in     line 3: "http://example.com\\@example.org/x?y"`,
		"disagree on 3 of 3 inputs, for 2 causes; on 1 about the host.",
	} {
		if !strings.HasPrefix(text, "Different hosts") || !strings.Contains(text, want) {
			t.Errorf("no %s in\n%s", want, text)
		}
	}
}

func TestAReferenceWithABaseIsResolvedUnderEachStandard(t *testing.T) {
	vectors := Vectors{{Op: "uri.resolve", Input: conformance.Fields{"uri": "///other", "base": "http://h/"}}}
	r := compared(t, vectors, browser, generic)
	if len(r.Causes) != 1 || !strings.HasPrefix(r.Causes[0].Title, "only browser finds a host") ||
		!strings.HasSuffix(r.Causes[0].Title, "neither is wrong") {
		t.Errorf("%s", r.Text(terminal.Style{}, false))
	}
}

func TestWithinOneStandardOnlyWhatBothShowIsCompared(t *testing.T) {
	narrow := only("narrow", "url.parse")
	narrow.Fields = map[string][]string{"url.parse": {"hostname"}}
	narrow.Ops["url.parse"] = func(in conformance.Fields) (conformance.Fields, error) {
		out, err := browser.Ops["url.parse"](in)
		return conformance.Fields{"hostname": strings.TrimSuffix(out.String("hostname"), "."), "href": "not promised"}, err
	}
	for _, pair := range [][2]conformance.Bindings{{narrow, browser}, {browser, narrow}} {
		r := compared(t, list("http://h/\nhttp://h./\n"), pair[0], pair[1])
		if r.Summary.Agreed != 1 || len(r.Causes) != 1 || !strings.HasSuffix(r.Causes[0].Title, "narrow is wrong") {
			t.Errorf("%s", r.Text(terminal.Style{}, false))
		}
	}
}

func TestAMissingOutputDisagreesAndAnUnknownOneDoesNot(t *testing.T) {
	for disagreed, alter := range []func(conformance.Fields){
		0: func(out conformance.Fields) { out["unknown"] = "x" },
		1: func(out conformance.Fields) { delete(out, "hash") },
	} {
		sloppy := only("sloppy", "url.parse")
		sloppy.Ops["url.parse"] = func(in conformance.Fields) (conformance.Fields, error) {
			out, err := browser.Ops["url.parse"](in)
			if err == nil {
				alter(out)
			}
			return out, err
		}
		for _, pair := range [][2]conformance.Bindings{{sloppy, browser}, {browser, sloppy}} {
			if r := compared(t, list("http://h/#a"), pair[0], pair[1]); r.Summary.Disagreed != disagreed || r.Summary.Unsupported > 0 {
				t.Errorf("want %d: %s", disagreed, r.Text(terminal.Style{}, false))
			}
		}
	}
}

func TestGeneratedInputsGiveTheSameReportEachTime(t *testing.T) {
	source := Generated{Seed: 5, Count: 1500}
	if r := compared(t, source, bindings.Reference(), bindings.Reference()); len(r.Causes) > 0 || r.Summary.Agreed < 1400 {
		t.Errorf("the reference differs from itself: %+v", r.Summary)
	}
	var reports []string
	for range 2 {
		data, err := report.PrintableJSON(compared(t, source, generic, browser))
		if err != nil {
			t.Fatal(err)
		}
		reports = append(reports, string(data))
	}
	if diff := cmp.Diff(reports[0], reports[1]); diff != "" || !strings.Contains(reports[0], string(OneHost)) {
		t.Error("the reports differ or have no causes", diff)
	}
}

func TestAListAsPeopleSaveIt(t *testing.T) {
	const clean = "http:h\n\nhttp://h/é\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	if err != nil {
		t.Fatal(err)
	}
	want := string(compared(t, list(clean), generic, browser).Text(terminal.Style{}, true))
	for _, saved := range []string{"\uFEFFhttp:h\r\n \r\nhttp://h/é\r\n\r\n", strings.TrimSpace(clean), strings.ReplaceAll(clean, "\n", "\r"), utf16} {
		if diff := cmp.Diff(want, string(compared(t, list(saved), generic, browser).Text(terminal.Style{}, true))); diff != "" {
			t.Errorf("%q: %s", saved, diff)
		}
	}
}

func TestALineThatCannotBeComparedIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"x:a\nx:\xFF\nx:b\n":                          "urls.txt:2: the line is not UTF-8; 1 line left out",
		"x:a\nx:b\n" + strings.Repeat("a", MaxLine+1): "urls.txt:3: the line is longer than 2 MiB",
		"x:a\nx:b\n" + strings.Repeat("a", 2*MaxLine): "urls.txt:3: the line is longer than 2 MiB",
	} {
		if r := compared(t, list(text), generic, browser); !strings.HasPrefix(r.Stopped, want) || r.Summary.Agreed != 2 {
			t.Errorf("%+v, %q; want %q", r.Summary, r.Stopped, want)
		}
	}
	if r := compared(t, list("\n"), generic, browser); r.Stopped == "" {
		t.Error("an empty list passes")
	}
}

// A gauge notes the live heap when it is read, between two stretches of a list.
type gauge struct{ bytes uint64 }

func (g *gauge) Read([]byte) (int, error) {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	g.bytes = stats.HeapAlloc
	return 0, io.EOF
}

func TestAListIsStreamed(t *testing.T) {
	stretch := strings.Repeat("http://h/"+strings.Repeat("a", 1000)+"\n", 4000)
	var early, late gauge
	var readers []io.Reader
	for range 10 {
		readers = append(readers, strings.NewReader(stretch))
	}
	readers = append(slices.Insert(readers, 2, io.Reader(&early)), &late)
	r := compared(t, List{"urls.txt", io.MultiReader(readers...)}, generic, browser)
	if r.Summary.Agreed != 40_000 || late.bytes > early.bytes+8<<20 {
		t.Errorf("%+v; the heap grew from %d to %d bytes", r.Summary, early.bytes, late.bytes)
	}
}

func BenchmarkTwoStandards(b *testing.B) {
	for b.Loop() {
		compared(b, Generated{Count: 50_000}, generic, browser)
	}
}
