package whatwg_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/urlspec/urlspec/reference/whatwg"
)

func TestEncodeSets(t *testing.T) {
	for set, want := range map[whatwg.EncodeSet]string{
		whatwg.C0ControlSet:    "",
		whatwg.FragmentSet:     " \"<>`",
		whatwg.QuerySet:        " \"#<>",
		whatwg.SpecialQuerySet: " \"#'<>",
		whatwg.PathSet:         " \"#<>?^`{}",
		whatwg.UserinfoSet:     " \"#/:;<=>?@[\\]^`{|}",
		whatwg.ComponentSet:    " \"#$%&+,/:;<=>?@[\\]^`{|}",
		whatwg.FormSet:         " !\"#$%&'()+,/:;<=>?@[\\]^`{|}~",
	} {
		for r := range rune(0x200) {
			in := r < ' ' || r > '~' || strings.ContainsRune(want, r)
			if set.Contains(r) != in || (set.Encode(string(r)) != string(r)) != in {
				t.Errorf("set %d, %q: want membership %t", set, r, in)
			}
		}
	}
}

func TestEncodeAndDecode(t *testing.T) {
	for _, c := range [][2]string{
		{whatwg.FormSet.Encode(" a + é "), "+a+%2B+%C3%A9+"},
		{whatwg.PathSet.Encode("% \xED\xA0\x80"), "%%20%EF%BF%BD"},
		{whatwg.PercentDecode("%25%s%1G%ff+\xFF%4"), "%%s%1G\xFF+\uFFFD%4"},
		{whatwg.SerializeForm([]whatwg.Pair{{}, {"a b", "\xFF&"}}), "=&a+b=%EF%BF%BD%26"},
		{whatwg.SerializeFormIn(latin1{}, []whatwg.Pair{{"a é", "€b€"}}), "a+%E9=%26%238364%3Bb%26%238364%3B"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

type latin1 struct{}

func (latin1) NewEncoder() whatwg.Encoder { return latin1{} }

func (latin1) EncodeOrFail(dst []byte, text string) ([]byte, string, rune) {
	for i, r := range text {
		if r > 0xFF {
			return dst, text[i+len(string(r)):], r
		}
		dst = append(dst, byte(r))
	}
	return dst, "", -1
}

func TestEncodingAppliesOnlyToSomeQueries(t *testing.T) {
	for input, want := range map[string]string{
		"http://h/é?'é#é": "http://h/%C3%A9?%27%E9#%C3%A9", "file:?é": "file:///?%E9",
		"ws://h/?é": "ws://h/?%C3%A9", "wss://h/?é": "wss://h/?%C3%A9", "a:?é": "a:?%C3%A9",
	} {
		if u, err := (whatwg.Options{Encoding: latin1{}}).Parse(input); err != nil || u.Href() != want {
			t.Errorf("%q: got %q, %v, want %q", input, u, err, want)
		}
	}
}

func checkPairs(t *testing.T, got []whatwg.Pair, want ...string) {
	t.Helper()
	var flat []string
	for _, pair := range got {
		flat = append(flat, pair.Name, pair.Value)
	}
	if !slices.Equal(flat, want) {
		t.Errorf("got %q, want %q", flat, want)
	}
}

func TestFormTextAndBytesDiffer(t *testing.T) {
	const form = "\xE2%82%AC=\xED\xA0\x80&%ED%A0%80"
	checkPairs(t, whatwg.ParseForm(form), "���", "�", "���", "")
	checkPairs(t, whatwg.ParseFormBytes([]byte(form)), "€", "���", "���", "")
}

func TestFormIsDecodedOnlyOnce(t *testing.T) {
	checkPairs(t, whatwg.ParseForm("%%34%31%2541=%26%3d=%2B+%20&%&%2%35"), "%41%41", "&==+  ", "%", "", "%25", "")
}

func TestSearchParamsAreTiedToTheirURL(t *testing.T) {
	u := mustParse(t, "http://h/?b=1&a=~&b=2#f")
	params, other := u.SearchParams(), u.SearchParams()
	for _, step := range []struct {
		change func()
		search string
	}{
		{func() {}, "?b=1&a=~&b=2"},
		{params.Sort, "?a=%7E&b=1&b=2"},
		{func() { other.Append("?", "\xFF") }, "?a=%7E&b=1&b=2&%3F=%EF%BF%BD"},
		{func() { params.DeleteValue("?", "\xFE") }, "?a=%7E&b=1&b=2"},
		{func() { params.Set("b", "3 4") }, "?a=%7E&b=3+4"},
		{func() { _ = u.SetSearch("c") }, "?c"},
		{func() { params.Set("d", "") }, "?c=&d="},
		{func() { params.Delete("c"); other.Delete("d") }, ""},
	} {
		step.change()
		if u.Href() != "http://h/"+step.search+"#f" {
			t.Fatalf("got %q, want the search %q", u, step.search)
		}
		if want := whatwg.ParseSearchParams(step.search).Pairs(); !slices.Equal(params.Pairs(), want) {
			t.Fatalf("%q: got %q, want %q", u, params.Pairs(), want)
		}
	}
	params.SetSearch("?a\tb")
	checkPairs(t, params.Pairs(), "a\tb", "")
	checkPairs(t, other.Pairs(), "ab", "")
}

func TestSearchParamsFollowAQueryThatChangesBack(t *testing.T) {
	u := mustParse(t, "a:?b")
	params := u.SearchParams()
	checkPairs(t, params.Pairs(), "b", "")
	_ = u.SetSearch("")
	checkPairs(t, params.Pairs())
}

func TestSetSearchWithoutAURL(t *testing.T) {
	var params whatwg.SearchParams
	params.SetSearch("?a=1")
	checkPairs(t, params.Pairs(), "a", "1")
}

func TestANumberThatNamesNoSetCountsAsTheLargest(t *testing.T) {
	if !whatwg.EncodeSet(100).Contains('~') {
		t.Error("it leaves the tilde")
	}
}

func TestSearchParamsLookups(t *testing.T) {
	params := whatwg.NewSearchParams(whatwg.Pair{Name: "a", Value: "1"}, whatwg.Pair{Name: "\xFF"}, whatwg.Pair{Name: "a", Value: "2"})
	first, found := params.Get("a")
	_, foundMissing := params.Get("b")
	if first != "1" || !found || foundMissing || params.Size() != 3 || !slices.Equal(params.GetAll("a"), []string{"1", "2"}) ||
		!params.Has("\xFE") || params.Has("1") || !params.HasValue("a", "2") || params.HasValue("a", "") {
		t.Errorf("wrong lookups in %s", params)
	}
	params.Pairs()[0].Value = "changed"
	var seen []whatwg.Pair
	for name, value := range params.All() {
		params.Delete("\uFFFD")
		seen = append(seen, whatwg.Pair{Name: name, Value: value})
	}
	checkPairs(t, seen, "a", "1", "a", "2")
	for range params.All() {
		break
	}
}

func TestSortIsByCodeUnits(t *testing.T) {
	params := whatwg.ParseSearchParams("\uFFFF&\uE000&😀&\uD7FF&ab&a=2&a=1")
	params.Sort()
	checkPairs(t, params.Pairs(), "a", "2", "a", "1", "ab", "", "\uD7FF", "", "😀", "", "\uE000", "", "\uFFFF", "")
}
