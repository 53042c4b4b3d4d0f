//go:build unix

package main

import (
	"slices"
	"strings"

	"github.com/urlspec/urlspec/reference/ecma"
	"github.com/urlspec/urlspec/reference/rfc3986"
	"github.com/urlspec/urlspec/reference/whatwg"
)

func referenceJobs() map[string]job {
	return map[string]job{
		"url.parse":   onText(func(text string) string { return href(whatwg.Parse(text)) }),
		"url.resolve": onBase(whatwg.Parse, func(base whatwg.URL, text string) string { return href(base.Parse(text)) }),

		"set.protocol": setter((*whatwg.URL).SetProtocol),
		"set.username": setter((*whatwg.URL).SetUsername),
		"set.password": setter((*whatwg.URL).SetPassword),
		"set.host":     setter((*whatwg.URL).SetHost),
		"set.hostname": setter((*whatwg.URL).SetHostname),
		"set.port":     setter((*whatwg.URL).SetPort),
		"set.pathname": setter((*whatwg.URL).SetPathname),
		"set.search":   setter((*whatwg.URL).SetSearch),
		"set.hash":     setter((*whatwg.URL).SetHash),

		"form.parse":     parseForms,
		"form.serialize": serializeForms,
		"params.edit":    editParams,

		"uri.parse":     onText(func(text string) string { return uriText(rfc3986.Parse(text)) }),
		"uri.resolve":   onBase(rfc3986.Parse, resolveURI),
		"uri.normalize": onText(normalizeURI),

		"escape":             onText(ecma.Escape),
		"unescape":           onText(ecma.Unescape),
		"encodeURI":          onText(func(text string) string { return orEmpty(ecma.EncodeURI(text)) }),
		"decodeURI":          onText(func(text string) string { return orEmpty(ecma.DecodeURI(text)) }),
		"encodeURIComponent": onText(func(text string) string { return orEmpty(ecma.EncodeURIComponent(text)) }),
		"decodeURIComponent": onText(func(text string) string { return orEmpty(ecma.DecodeURIComponent(text)) }),
	}
}

func orEmpty(text string, err error) string {
	if err != nil {
		return ""
	}
	return text
}

func href(u whatwg.URL, err error) string { return orEmpty(u.Href(), err) }

func uriText(u rfc3986.URI, err error) string { return orEmpty(u.String(), err) }

func resolveURI(base rfc3986.URI, text string) string {
	ref, err := rfc3986.Parse(text)
	if err != nil {
		return ""
	}
	return uriText(base.Resolve(ref))
}

func normalizeURI(text string) string {
	u, err := rfc3986.Parse(text)
	return uriText(u.Normalize(), err)
}

// The two halves of a setter's list edit the same URLs in place, so that every call changes something.
func setter(set func(*whatwg.URL, string) error) job {
	return func(items [][]string) task {
		values, half := firstFields(items), len(items)/2
		urls := parseColumn(items[:half], 1, whatwg.Parse)
		return textTask(func(i int) string {
			value := values[i]
			if i >= half {
				i -= half
			}
			err := set(&urls[i], value)
			return href(urls[i], err)
		})
	}
}

func parseForms(items [][]string) task {
	texts := firstFields(items)
	return task{
		run:  func(i int) int { return len(whatwg.ParseForm(texts[i])) },
		show: func(i int) string { return showPairs(whatwg.ParseForm(texts[i])) },
	}
}

// showPairs sorts by name, since net/url keeps no order between names.
func showPairs(pairs []whatwg.Pair) string {
	slices.SortStableFunc(pairs, func(a, b whatwg.Pair) int { return strings.Compare(a.Name, b.Name) })
	var text strings.Builder
	for _, pair := range pairs {
		text.WriteString(pair.Name + "\x1f" + pair.Value + "\x1f")
	}
	return text.String()
}

func serializeForms(items [][]string) task {
	lists := make([][]whatwg.Pair, len(items))
	for i, item := range items {
		for pair := range slices.Chunk(item, 2) {
			lists[i] = append(lists[i], whatwg.Pair{Name: pair[0], Value: pair[1]})
		}
	}
	return textTask(func(i int) string { return whatwg.SerializeForm(lists[i]) })
}

func editParams(items [][]string) task {
	return textTask(func(i int) string {
		query, name, value, other := items[i][0], items[i][1], items[i][2], items[i][3]
		params := whatwg.ParseSearchParams(query)
		params.Set(name, value)
		params.Delete(other)
		params.Append(other, value)
		params.Sort()
		return params.String()
	})
}
