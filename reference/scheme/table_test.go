package scheme_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/urlspec/urlspec/internal/testenv"
	"github.com/urlspec/urlspec/reference/scheme"
)

func TestLookupFindsEveryRowInAnyCase(t *testing.T) {
	for _, want := range scheme.All() {
		if got, ok := scheme.Lookup(strings.ToUpper(want.Name)); !ok || got != want {
			t.Errorf("%s: got %v, %v; is the table sorted?", want.Name, got, ok)
		}
	}
	for _, name := range []string{"", "smtp", "http:", "zzz", "s\u0130p"} {
		if got, ok := scheme.Lookup(name); ok {
			t.Errorf("%q: got %v", name, got)
		}
	}
}

func TestAllReturnsACopy(t *testing.T) {
	scheme.All()[0].DefaultPort = 1
	if scheme.All()[0].DefaultPort == 1 {
		t.Error("a caller changed the table")
	}
}

// The table of schemes ends the page.
func TestDocsShowTheTable(t *testing.T) {
	const page, header = "docs/schemes.md", "| Scheme | Default port | Transport | Defined in |\n|---|---|---|---|\n"
	old, err := os.ReadFile(filepath.Join(testenv.Root(t), page))
	if err != nil {
		t.Fatal(err)
	}
	prose, _, _ := strings.Cut(string(old), header)
	want := []byte(prose + header)
	for _, s := range scheme.All() {
		port := "none"
		if s.DefaultPort != 0 {
			port = strconv.Itoa(s.DefaultPort)
		}
		want = fmt.Appendf(want, "| `%s` | %s | %s | [RFC %d §%s](https://www.rfc-editor.org/rfc/rfc%[4]d#section-%[5]s) |\n",
			s.Name, port, strings.ToUpper(string(s.Transport)), s.RFC, s.Section)
	}
	testenv.Generated(t, page, want)
}
