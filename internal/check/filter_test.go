package check

import (
	"strings"
	"testing"
)

func TestFilters(t *testing.T) {
	type list = []string
	for _, test := range []struct {
		filter Filter
		want   string
	}{
		{Filter{}, "a b c may lone d e f"},
		{Filter{Standards: list{"URL"}}, "f"},
		{Filter{Paths: list{"js/escape"}}, "a b c may lone"},
		{Filter{Paths: list{"./features/js/escape-more.feature", "url/"}}, "d e f"},
		{Filter{Paths: list{"vectors/js/escape-more.utf16.json"}}, "d e"},
		{Filter{Ops: list{"js.un*", " percent.encode"}}, "d e f"},
		{Filter{Tags: list{"@Optional", "unicode-*"}}, "b may"},
		{Filter{Ops: list{"js.escape"}, SkipTags: list{"optional", "unicode-16.0"}}, "a c lone"},
		{Filter{Rules: list{"First, a rule", "third-rule"}}, "a b f"},
		{Filter{Rules: list{"js.unescape/d"}}, "d e"},
		{Filter{IDs: list{"js.escape/C"}}, "c"},

		{Filter{Standards: list{"url", "whatwg"}}, `no case has the standard "whatwg"; there are js, url`},
		{Filter{Paths: list{"js/esc"}}, `no case has the path "js/esc"; there are js/escape-more.feature, js/escape.feature, url/percent.feature`},
		{Filter{SkipTags: list{"optinal"}}, `no case has the tag "optinal"; there are optional, unicode-16.0`},
		{Filter{IDs: list{"js.escape/a", "js.escape/z"}}, `no case has the id "js.escape/z"`},
		{Filter{Standards: list{"url"}, Ops: list{"js.escape"}}, "no case matches all the filters together"},
	} {
		selected, err := test.filter.Select(suite.Cases)
		var got []string
		for _, c := range selected {
			got = append(got, strings.TrimPrefix(c.ID, c.Op+"/"))
		}
		if err != nil {
			got = append(got, err.Error())
		}
		if strings.Join(got, " ") != test.want {
			t.Errorf("%+v: got %q, want %q", test.filter, got, test.want)
		}
	}
}
