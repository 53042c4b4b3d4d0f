//go:build unix

package main

import (
	"net/url"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/reference/whatwg"
)

func netURLJobs() map[string]job {
	parse := onText(func(text string) string { return urlText(url.Parse(text)) })
	return map[string]job{
		"url.parse":      parse,
		"uri.parse":      parse,
		"uri.resolve":    onBase(url.Parse, func(base *url.URL, text string) string { return urlText(base.Parse(text)) }),
		"uri.normalize":  onText(normalizeURL),
		"form.parse":     parseQueries,
		"form.serialize": encodeValues,
	}
}

func urlText(u *url.URL, err error) string {
	if err != nil {
		return ""
	}
	return u.String()
}

// net/url has no normalizer. This lowers the case of the scheme and host, and removes dot-segments.
func normalizeURL(text string) string {
	u, err := url.Parse(text)
	if err != nil {
		return ""
	}
	u.Host = strings.ToLower(u.Host)
	return u.ResolveReference(u).String()
}

func parseQueries(items [][]string) task {
	texts := firstFields(items)
	parse := func(i int) url.Values {
		values, err := url.ParseQuery(texts[i])
		check(err)
		return values
	}
	return task{
		run: func(i int) int { return len(parse(i)) },
		show: func(i int) string {
			var pairs []whatwg.Pair
			for name, values := range parse(i) {
				for _, value := range values {
					pairs = append(pairs, whatwg.Pair{Name: name, Value: value})
				}
			}
			return showPairs(pairs)
		},
	}
}

func encodeValues(items [][]string) task {
	lists := make([]url.Values, len(items))
	for i, item := range items {
		lists[i] = url.Values{}
		for pair := range slices.Chunk(item, 2) {
			lists[i].Add(pair[0], pair[1])
		}
	}
	return textTask(func(i int) string { return lists[i].Encode() })
}
