package cause

import (
	"slices"
	"strings"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/generate"
)

// A part is a stretch of a text that is shrunk by itself: a component of a URL, or all of any other text.
type part struct {
	*kind
	text string
}

// A kind of part has plain values, plainest first, which say nothing about a fault but its setting.
type kind struct {
	name  string
	plain []string
	// opener and closer are its delimiters, which are not what makes it odd.
	opener, closer string
}

var (
	schemeKind   = &kind{"scheme", []string{"http:", "x:", "file:", ""}, "", ":"}
	slashesKind  = &kind{"slashes", []string{"//", ""}, "", ""}
	userinfoKind = &kind{"userinfo", []string{"", "u@"}, "", "@"}
	hostKind     = &kind{"host", []string{"h", ""}, "", ""}
	portKind     = &kind{"port", []string{"", ":8"}, ":", ""}
	pathKind     = &kind{"path", []string{"/", "", "/a", "a"}, "/", ""}
	queryKind    = &kind{"query", []string{"", "?q"}, "?", ""}
	fragmentKind = &kind{"fragment", []string{"", "#f"}, "#", ""}
	valueKind    = &kind{"value", []string{"a", ""}, "", ""}
)

const plainURL = "http://h/"

// The places of the parts that [splitURL] returns.
const (
	schemeIndex = iota
	slashesIndex
	_
	hostIndex
	_
	pathIndex
	queryIndex
)

func (p part) content() string {
	return strings.TrimSuffix(strings.TrimPrefix(p.text, p.opener), p.closer)
}

func (p part) plainness() int { return slices.Index(p.plain, p.text) }

func (p part) isPlain() bool { return p.plainness() >= 0 }

// holdsURL reports whether the slot's text is a URL or a reference.
func holdsURL(request conformance.Request, slot generate.Slot) bool {
	switch slot.Field {
	case "url", "base", "uri", "other", "iri":
		return true
	case "changes":
		return rowName(request, slot) == "href"
	}
	return request.Op == "uri.validate"
}

// rowName returns the setter or method that a slot is an argument of.
func rowName(request conformance.Request, slot generate.Slot) string {
	return generate.Slot{Field: slot.Field, Row: slot.Row}.Text(request)
}

func partsOf(request conformance.Request, slot generate.Slot) []part {
	text := slot.Text(request)
	if !holdsURL(request, slot) {
		return []part{{valueKind, text}}
	}
	return splitURL(text, strings.HasPrefix(request.Op, "url.") || strings.HasPrefix(request.Op, "params."))
}

// splitURL cuts any text at the delimiters of a URL. It is no parser: a wrong cut only gives a
// longer minimal input. As in a browser, special schemes may have any slashes before their host.
func splitURL(text string, asBrowser bool) []part {
	take := func(length int) (taken string) {
		taken, text = text[:length], text[length:]
		return taken
	}
	until := func(delimiters string) int {
		if i := strings.IndexAny(text, delimiters); i >= 0 {
			return i
		}
		return len(text)
	}
	var scheme, slashes, userinfo, host, port string
	if end := until(":/?#"); end < len(text) && text[end] == ':' {
		scheme = take(end + 1)
	}
	separators, run := "/?#", len(text)-len(strings.TrimLeft(text, "/"))
	special := asBrowser && slices.Contains([]string{"http:", "https:", "ws:", "wss:", "ftp:"}, scheme)
	if special || asBrowser && (scheme == "" || scheme == "file:") {
		separators, run = `/\?#`, len(text)-len(strings.TrimLeft(text, `/\`))
	}
	if special || run >= 2 {
		if !special {
			run = 2
		}
		slashes = take(run)
		userinfo = take(strings.LastIndex(text[:until(separators)], "@") + 1)
		host = take(until(separators))
		if colon := strings.LastIndex(host, ":"); colon > strings.LastIndex(host, "]") {
			host, port = host[:colon], host[colon:]
		}
	}
	path := take(until("?#"))
	query := take(until("#"))
	return []part{
		{schemeKind, scheme}, {slashesKind, slashes}, {userinfoKind, userinfo}, {hostKind, host},
		{portKind, port}, {pathKind, path}, {queryKind, query}, {fragmentKind, text},
	}
}

// joinWith returns the whole text with one part replaced.
func joinWith(parts []part, index int, text string) string {
	var whole strings.Builder
	for i, p := range parts {
		if i == index {
			p.text = text
		}
		whole.WriteString(p.text)
	}
	return whole.String()
}

// cost orders inputs from plain to odd. Every step of shrinking lowers it, so shrinking ends.
func cost(request conformance.Request) int {
	const ofItem, ofOddPart = 100_000, 10
	total := ofItem * len(request.Input)
	for _, value := range request.Input {
		if list, isList := value.([]any); isList {
			total += ofItem * len(list)
		}
	}
	for _, slot := range generate.Slots(request) {
		for _, p := range partsOf(request, slot) {
			if plainness := p.plainness(); plainness >= 0 {
				total += plainness
				continue
			}
			total += ofOddPart
			for token := range tokensOf(p.content()) {
				total += weight(token)
			}
		}
	}
	return total
}
