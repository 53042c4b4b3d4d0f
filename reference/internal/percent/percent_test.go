package percent_test

import (
	"flag"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/urlspec/urlspec/reference/internal/byteclass"
	"github.com/urlspec/urlspec/reference/internal/percent"
)

// A fixed seed makes every run the same; -rapid.seed overrides it.
func init() { _ = flag.Set("rapid.seed", "262") }

const kept = "abcdefABCDEF0123456789/"

var (
	keep   = byteclass.Of(kept)
	escape = regexp.MustCompile(`%[[:xdigit:]]{2}`)
)

func slowEncode(s string) string {
	var out strings.Builder
	for _, b := range []byte(s) {
		if strings.IndexByte(kept, b) >= 0 {
			out.WriteByte(b)
		} else {
			fmt.Fprintf(&out, "%%%02X", b)
		}
	}
	return out.String()
}

func slowDecode(s string) string {
	return escape.ReplaceAllStringFunc(s, func(match string) string {
		b, _ := strconv.ParseUint(match[1:], 16, 8)
		return string([]byte{byte(b)})
	})
}

func checkAgainstSlowTwins(t rapid.TB, s string, spare int) {
	buffer := func() []byte { return append(make([]byte, 0, 2+spare), "% "...) }
	if got, want := string(percent.AppendEncoded(buffer(), s, &keep)), "% "+slowEncode(s); got != want {
		t.Fatalf("encoding %q with %d spare bytes gives %q, want %q", s, spare, got, want)
	}
	if got, want := percent.Encode(s, &keep), slowEncode(s); got != want {
		t.Fatalf("Encode(%q) = %q, want %q", s, got, want)
	}
	if got, want := string(percent.AppendDecoded(buffer(), s)), "% "+slowDecode(s); got != want {
		t.Fatalf("decoding %q with %d spare bytes gives %q, want %q", s, spare, got, want)
	}
}

func TestRunsAgreeWithSlowTwins(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"%", "%4", "%41", "%fF", "a", "$", "&", "0123456", "\xA5", "中"})
	rapid.Check(t, func(t *rapid.T) {
		s := strings.Join(rapid.SliceOfN(pieces, 0, 20).Draw(t, "pieces"), "")
		for spare := range 3*len(s) + 5 {
			checkAgainstSlowTwins(t, s, spare)
		}
	})
}

func TestEveryByte(t *testing.T) {
	for b := range 256 {
		s := string([]byte{byte(b)})
		checkAgainstSlowTwins(t, s, 0)
		checkAgainstSlowTwins(t, "%"+s+"0%0"+s+"abc"+s+"defabcdef", 0)
	}
}

func TestDecodingPreservesAndStops(t *testing.T) {
	for input, want := range map[string][2]string{
		"x%2f%7F%80a": {"x%2f\x7F", "%80a"},
		"%20%6":       {" ", "%6"},
		"%61%20":      {"%61 ", ""},
	} {
		if out, rest := percent.AppendDecodedUpTo(nil, input, 0x7F, &keep); string(out) != want[0] || rest != want[1] {
			t.Errorf("%q gives %q and %q, want %q", input, out, rest, want)
		}
	}
}

func TestABufferThatFitsIsKept(t *testing.T) {
	const text, encoded = "a b 中/", "a%20b%20%E4%B8%AD/"
	buffer := make([]byte, 0, len(encoded))
	allocations := testing.AllocsPerRun(10, func() {
		percent.AppendEncoded(buffer, text, &keep)
		percent.AppendDecoded(buffer, encoded)
	})
	if allocations != 0 {
		t.Errorf("%v allocations, want 0", allocations)
	}
}

func FuzzRuns(f *testing.F) {
	f.Add("abcdef 中%41%4%zz0123456789", uint8(9))
	f.Fuzz(func(t *testing.T, s string, spare uint8) { checkAgainstSlowTwins(t, s, int(spare)) })
}
