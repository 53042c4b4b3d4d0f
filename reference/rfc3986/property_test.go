package rfc3986_test

import (
	"errors"
	"reflect"
	"regexp"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/urlspec/urlspec/reference/rfc3986"
)

// failer is what rapid's T and testing's T have in common.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func mustParse(t failer, text string) rfc3986.URI {
	t.Helper()
	u, err := rfc3986.ParseIRI(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return u
}

// checkOffsets fails unless u is just what parsing its text gives.
func checkOffsets(t failer, u rfc3986.URI) {
	t.Helper()
	if parsed := mustParse(t, u.String()); parsed != u {
		t.Fatalf("have %#v, but its text parses as %#v", u, parsed)
	}
}

func checkComponents(t failer, u rfc3986.URI, want rfc3986.Components) {
	t.Helper()
	if !reflect.DeepEqual(want, u.Components()) {
		t.Fatalf("%q (-want +got):\n%s", u, cmp.Diff(want, u.Components()))
	}
}

func checkParse(t failer, text string) {
	for grammar, parse := range map[*regexp.Regexp]func(string) (rfc3986.URI, error){
		slowURIReference: rfc3986.Parse, slowIRIReference: rfc3986.ParseIRI,
	} {
		u, err := parse(text)
		if valid := grammar.MatchString(text); valid != (err == nil) {
			t.Fatalf("%q: valid is %v, but the error is %v", text, valid, err)
		}
		if err == nil {
			checkComponents(t, u, slowSplit(text))
		} else if syntax, ok := errors.AsType[*rfc3986.SyntaxError](err); !ok || syntax.Offset > len(text) {
			t.Fatalf("%q: error %#v", text, err)
		}
	}
}

func checkResolve(t failer, baseText, refText string) {
	base, baseErr := rfc3986.ParseIRI(baseText)
	ref, refErr := rfc3986.ParseIRI(refText)
	if baseErr != nil || refErr != nil {
		return
	}
	target, err := base.Resolve(ref)
	if base.IsRelative() != errors.Is(err, rfc3986.ErrRelativeBase) {
		t.Fatalf("base %q: error %v", base, err)
	}
	if err == nil {
		checkOffsets(t, target)
		checkComponents(t, target, slowResolve(slowSplit(baseText), slowSplit(refText)))
	}
}

func checkRewrites(t failer, text string) {
	u, err := rfc3986.ParseIRI(text)
	if err != nil {
		return
	}
	for name, rewrite := range map[string]func(rfc3986.URI) rfc3986.URI{
		"Normalize": rfc3986.URI.Normalize, "ToURI": rfc3986.URI.ToURI, "ToIRI": rfc3986.URI.ToIRI,
	} {
		once := rewrite(u)
		checkOffsets(t, once)
		if twice := rewrite(once); twice != once {
			t.Fatalf("%s(%q) is %q, and then %q", name, u, once, twice)
		}
		if !once.Equivalent(u) {
			t.Fatalf("%s(%q) is %q, which is not equivalent", name, u, once)
		}
	}
	if composed, err := u.ToURI().Components().Compose(); composed != u.ToURI() {
		t.Fatalf("%q is composed as %q, %v", u.ToURI(), composed, err)
	}
}

func checkEncode(t failer, octets string) {
	encoded := rfc3986.Encode(octets)
	if decoded, err := rfc3986.Decode(encoded); decoded != octets || mustParse(t, encoded).Path() != encoded {
		t.Fatalf("%q is encoded as %q, which is decoded as %q, %v", octets, encoded, decoded, err)
	}
}

// checkLegacy fails unless the nine parts and their delimiters make up the text.
func checkLegacy(t failer, text string) {
	l := rfc3986.ParseLegacy(text)
	part := func(before string, value *string, after string) string {
		if value == nil {
			return ""
		}
		return before + *value + after
	}
	joined := part("", l.Scheme, ":")
	if l.Host != nil {
		joined += "//" + part("", l.User, part(":", l.Password, "")+"@") + *l.Host + part(":", l.Port, "")
	}
	joined += l.Path + part(";", l.Params, "") + part("?", l.Query, "") + part("#", l.Fragment, "")
	if joined != text {
		t.Fatalf("the parts of %q make %q", text, joined)
	}
}

// Drawing by seed keeps the runs the same; the fuzz targets explore and shrink.
func eachSeed(check func(seed int)) {
	for seed := range 1000 {
		check(seed)
	}
}

var anyReferences = rapid.OneOf(references, nearReferences)

func TestParseMatchesTheGrammar(t *testing.T) {
	eachSeed(func(seed int) { checkParse(t, anyReferences.Example(seed)) })
}

func TestResolveMatchesThePseudocode(t *testing.T) {
	eachSeed(func(seed int) { checkResolve(t, references.Example(seed), references.Example(^seed)) })
}

func TestRewritesAreIdempotentAndKeepEquivalence(t *testing.T) {
	eachSeed(func(seed int) { checkRewrites(t, references.Example(seed)) })
}

func TestEncodeAndLegacyLoseNothing(t *testing.T) {
	eachSeed(func(seed int) {
		text := nearReferences.Example(seed)
		checkEncode(t, text)
		checkLegacy(t, text)
	})
}

func TestIRIClassesAtTheEdgesOfEveryBlock(t *testing.T) {
	ucschar, iprivate := regexp.MustCompile("["+slowUCSChar+"]"), regexp.MustCompile("["+slowIPrivate+"]")
	for block := rune(0); block <= unicode.MaxRune; block += 16 {
		for _, r := range []rune{block, block + 13, block + 14, block + 15} {
			class, text := rfc3986.ClassOf(r), string(r)
			if ucschar.MatchString(text) != (class == rfc3986.UCSChar) || iprivate.MatchString(text) != (class == rfc3986.IPrivate) {
				t.Fatalf("%U has class %s", r, class)
			}
		}
	}
}

var fuzzSeeds = []string{
	"", "s://u:p@h:1/a/./b/../c;x?q#f", "//[1:2::1.2.3.4]:", "//[vA.b]", "../%2e%2E/%C3%A9é?\uE000", "s:/.//a",
}

func fuzzText(f *testing.F, check func(failer, string)) {
	for _, seed := range fuzzSeeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) { check(t, text) })
}

func FuzzParse(f *testing.F)    { fuzzText(f, checkParse) }
func FuzzRewrites(f *testing.F) { fuzzText(f, checkRewrites) }
func FuzzEncode(f *testing.F)   { fuzzText(f, checkEncode) }
func FuzzLegacy(f *testing.F)   { fuzzText(f, checkLegacy) }

func FuzzResolve(f *testing.F) {
	for _, base := range fuzzSeeds {
		for _, ref := range fuzzSeeds {
			f.Add(base, ref)
		}
	}
	f.Fuzz(func(t *testing.T, base, ref string) { checkResolve(t, base, ref) })
}
