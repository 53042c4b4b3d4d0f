package ecma_test

import (
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/urlspec/urlspec/reference/ecma"
)

var legacyEscape = regexp.MustCompile(`^%(?:u([[:xdigit:]]{4})|([[:xdigit:]]{2}))`)

func slowUnescape(s string) (units []uint16) {
	for s != "" {
		if match := legacyEscape.FindStringSubmatch(s); match != nil {
			unit, _ := strconv.ParseUint(match[1]+match[2], 16, 16)
			units, s = append(units, uint16(unit)), s[len(match[0]):]
		} else {
			_, size := utf8.DecodeRuneInString(s)
			units, s = append(units, unitsOf(s[:size])...), s[size:]
		}
	}
	return units
}

// FuzzDecoders compares the decoders with plain twins, on well-formed text.
func FuzzDecoders(f *testing.F) {
	for _, piece := range escapePieces {
		f.Add(piece + "%80" + piece)
		f.Add(piece)
	}
	f.Fuzz(func(t *testing.T, s string) {
		s = strings.ToValidUTF8(s, "")
		want, err := url.PathUnescape(s)
		valid := err == nil && utf8.ValidString(want)
		if got, err := ecma.DecodeURIComponent(s); (err == nil) != valid || valid && got != want {
			t.Errorf("DecodeURIComponent(%+q) = %+q, %v; net/url gives %+q", s, got, err, want)
		}
		if got, err := ecma.DecodeURI(s); (err == nil) != valid {
			t.Errorf("DecodeURI(%+q) = %+q, %v", s, got, err)
		}
		if got, want := ecma.ToUTF16(ecma.Unescape(s)), slowUnescape(s); !slices.Equal(got, want) {
			t.Errorf("Unescape(%+q) has the code units %X, want %X", s, got, want)
		}
	})
}
