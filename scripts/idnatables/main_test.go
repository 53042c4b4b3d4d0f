package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/urlspec/urlspec/internal/testenv"
	"github.com/urlspec/urlspec/reference/idna"
)

func TestCommittedTablesAreCurrent(t *testing.T) {
	want, err := generate(testenv.Outside(t, "unicode-"+idna.UnicodeVersion))
	if err != nil {
		t.Fatal(err)
	}
	testenv.Generated(t, "reference/idna/tables.go", want)
}

func TestBadDataIsRefusedWithItsPlace(t *testing.T) {
	for line, want := range map[string]string{
		"0041":                             "1 fields, want at least 2",
		"110000 ; valid":                   `"110000" is not a range of code points`,
		"0041 ; mapped ; G":                `"G" is not a code point`,
		"005F ; disallowed_STD3_valid":     `unknown status "disallowed_STD3_valid"`,
		"2488 ; mapped ; 0031 002E # ⒈ 1.": "a mapping holds a full stop",
	} {
		folder := t.TempDir()
		if err := os.WriteFile(filepath.Join(folder, mappingFile), []byte("\uFEFF# header\r\n\r\n"+line+"\r\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := generate(folder); err == nil || !strings.Contains(err.Error(), mappingFile+":3: "+want) {
			t.Errorf("%q: got %v, want line 3 and %q", line, err, want)
		}
	}
}
