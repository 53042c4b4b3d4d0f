package charset_test

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/urlspec/urlspec/internal/testenv"
	"github.com/urlspec/urlspec/reference/whatwg"
	"github.com/urlspec/urlspec/reference/whatwg/charset"
)

func lookup(t *testing.T, label string) whatwg.Encoding {
	t.Helper()
	encoding, err := charset.Lookup(label)
	if err != nil {
		t.Fatal(err)
	}
	return encoding
}

func TestUnknownLabels(t *testing.T) {
	for _, label := range []string{"", "utf-32", "utf 8", "\vgbk", "gbk\u0085", "\u212Aoi8-r"} {
		if _, err := charset.Lookup(label); !errors.Is(err, charset.ErrUnknownLabel) {
			t.Errorf("%+q: got %v", label, err)
		}
	}
}

func TestWPTPercentEncoding(t *testing.T) {
	var entries []json.RawMessage
	data, err := os.ReadFile(testenv.Outside(t, "wpt/percent-encoding.json"))
	if err := errors.Join(err, json.Unmarshal(data, &entries)); err != nil {
		t.Fatal(err)
	}
	checked := 0
	for _, raw := range entries {
		if raw[0] == '"' {
			continue
		}
		var test struct {
			Input  string
			Output map[string]string
		}
		if err := json.Unmarshal(raw, &test); err != nil {
			t.Fatal(err)
		}
		for label, want := range test.Output {
			checked++
			u, err := whatwg.Options{Encoding: lookup(t, label)}.Parse("https://example.com/?" + test.Input + "#" + test.Input)
			if err != nil || u.Search() != "?"+want || u.Hash() != "#"+test.Output["utf-8"] {
				t.Errorf("%+q in %s gives %s, %v; want the query %s", test.Input, label, u.Href(), err, want)
			}
		}
	}
	if checked != 16 {
		t.Errorf("checked %d cases, want 16", checked)
	}
}

func TestOnlyThisPackageLinksTheTables(t *testing.T) {
	for folder, want := range map[string]bool{".": true, "..": false} {
		imports, err := exec.Command(testenv.Program(t, "go"), "list", "-deps", folder).Output()
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Contains(string(imports), "golang.org/x/text/encoding"); got != want {
			t.Errorf("the package in %q depends on x/text/encoding: %t, want %t", folder, got, want)
		}
	}
}
