package whatwg

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/urlspec/urlspec/reference/internal/wtf8"
)

// SearchParams is an ordered list of names and values, as JavaScript's URLSearchParams. The zero
// value is an empty list that belongs to no URL. It is not safe for concurrent use.
//
// https://url.spec.whatwg.org/#interface-urlsearchparams
type SearchParams struct {
	pairs []Pair
	url   *URL
	// query is the query of url that pairs stands for.
	query string
}

// ParseSearchParams returns the list in query, less one leading "?". It belongs to no URL.
func ParseSearchParams(query string) *SearchParams {
	return &SearchParams{pairs: ParseForm(strings.TrimPrefix(query, "?"))}
}

// NewSearchParams returns a list of the given pairs that belongs to no URL.
func NewSearchParams(pairs ...Pair) *SearchParams {
	s := new(SearchParams)
	for _, pair := range pairs {
		s.Append(pair.Name, pair.Value)
	}
	return s
}

// SearchParams returns the query of u as a list that is tied to u: a change to either shows in the
// other. Every change to the list writes the whole query anew, so to make many, build a list that
// belongs to no URL and give its String to SetSearch.
//
// https://url.spec.whatwg.org/#dom-url-searchparams
func (u *URL) SearchParams() *SearchParams { return &SearchParams{url: u} }

// list returns the pairs, read again if the URL's query has changed.
func (s *SearchParams) list() []Pair {
	if s.url != nil {
		if query, _ := s.url.Query(); query != s.query {
			s.pairs, s.query = parseForm(query), query
		}
	}
	return s.pairs
}

// https://url.spec.whatwg.org/#concept-urlsearchparams-update
func (s *SearchParams) update(pairs []Pair) {
	s.pairs = pairs
	if s.url != nil {
		// A serialized form has nothing that the setter would strip or encode.
		s.setURLSearch(SerializeForm(pairs))
	}
}

// SetSearch is [URL.SetSearch] on the URL of s, with the one difference that JavaScript shows: the
// list is read from value itself, and so keeps any tab or newline that the query loses.
//
// https://url.spec.whatwg.org/#dom-url-search
func (s *SearchParams) SetSearch(value string) {
	s.pairs = ParseSearchParams(value).pairs
	s.setURLSearch(value)
}

func (s *SearchParams) setURLSearch(search string) {
	// Only the zero URL refuses a query.
	if s.url != nil && s.url.SetSearch(search) == nil {
		s.query, _ = s.url.Query()
	}
}

// Size returns the number of pairs.
func (s *SearchParams) Size() int { return len(s.list()) }

// Pairs returns a copy of the pairs.
func (s *SearchParams) Pairs() []Pair { return slices.Clone(s.list()) }

// All yields the names and values in order. As in JavaScript, it sees changes made meanwhile.
func (s *SearchParams) All() iter.Seq2[string, string] {
	return func(yield func(name, value string) bool) {
		for i := 0; i < s.Size(); i++ {
			if !yield(s.pairs[i].Name, s.pairs[i].Value) {
				return
			}
		}
	}
}

// String returns the list as application/x-www-form-urlencoded text.
func (s *SearchParams) String() string { return SerializeForm(s.list()) }

// Get returns the first value for name.
func (s *SearchParams) Get(name string) (value string, ok bool) {
	i := slices.IndexFunc(s.list(), named(name))
	if i < 0 {
		return "", false
	}
	return s.pairs[i].Value, true
}

// GetAll returns the values for name, in order.
func (s *SearchParams) GetAll(name string) []string {
	var values []string
	matches := named(name)
	for _, pair := range s.list() {
		if matches(pair) {
			values = append(values, pair.Value)
		}
	}
	return values
}

// Has reports whether a pair has this name.
func (s *SearchParams) Has(name string) bool { return slices.ContainsFunc(s.list(), named(name)) }

// HasValue reports whether a pair has this name and value.
func (s *SearchParams) HasValue(name, value string) bool {
	return slices.Contains(s.list(), scalarPair(name, value))
}

// Append adds a pair at the end.
func (s *SearchParams) Append(name, value string) {
	s.update(append(s.list(), scalarPair(name, value)))
}

// Set gives value to the first pair with this name and removes the others, or else appends a pair.
func (s *SearchParams) Set(name, value string) {
	pairs, matches := s.list(), named(name)
	first := slices.IndexFunc(pairs, matches)
	if first < 0 {
		s.Append(name, value)
		return
	}
	pairs[first] = scalarPair(name, value)
	rest := slices.DeleteFunc(pairs[first+1:], matches)
	s.update(pairs[:first+1+len(rest)])
}

// Delete removes the pairs with this name.
func (s *SearchParams) Delete(name string) { s.update(slices.DeleteFunc(s.list(), named(name))) }

// DeleteValue removes the pairs with this name and value.
func (s *SearchParams) DeleteValue(name, value string) {
	unwanted := scalarPair(name, value)
	s.update(slices.DeleteFunc(s.list(), func(pair Pair) bool { return pair == unwanted }))
}

// Sort orders the pairs by the UTF-16 code units of their names. Pairs of one name keep their order.
func (s *SearchParams) Sort() {
	pairs := s.list()
	slices.SortStableFunc(pairs, func(a, b Pair) int { return compareCodeUnits(a.Name, b.Name) })
	s.update(pairs)
}

func scalarPair(name, value string) Pair {
	return Pair{wtf8.ToWellFormed(name), wtf8.ToWellFormed(value)}
}

func named(name string) func(Pair) bool {
	name = wtf8.ToWellFormed(name)
	return func(pair Pair) bool { return pair.Name == name }
}

// compareCodeUnits compares well-formed UTF-8 as if it were UTF-16.
//
// https://infra.spec.whatwg.org/#code-unit-less-than
func compareCodeUnits(a, b string) int {
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			return cmp.Compare(codeUnitRank(a[i]), codeUnitRank(b[i]))
		}
	}
	return cmp.Compare(len(a), len(b))
}

// codeUnitRank moves the lead bytes of U+E000 to U+FFFF after all others, because surrogates, and so
// the code points above U+FFFF, come before them in UTF-16.
func codeUnitRank(b byte) int {
	if b == 0xEE || b == 0xEF {
		return int(b) + utf8.RuneSelf
	}
	return int(b)
}
