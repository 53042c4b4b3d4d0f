package cause

import (
	"slices"
	"strings"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/generate"
)

// findSource looks for an earlier step that already goes wrong, since a fault shows in all that
// builds on it. Here alone the symptom may change: what parsing rejects, a setter ignores.
func (s *search) findSource() {
	for _, candidate := range slices.Concat(parsings(s.best), earlierSteps(s.best)) {
		if symptom := s.probe(candidate); symptom == s.symptom || symptom != "" && !s.strict {
			s.adopt(candidate, symptom)
			return
		}
	}
}

// urlAround gives what follows the scheme in a URL that has a setter's value in place of the star.
var urlAround = map[string]string{
	"username": "//*@h/", "password": "//:*@h/", "host": "//*/", "hostname": "//*/",
	"pathname": "//h/*", "search": "//h/?*", "hash": "//h/#*",
}

// parsings asks the parser proper about each text of a request.
func parsings(request conformance.Request) (candidates []conformance.Request) {
	op, field := "uri.parse", "uri"
	if (&conformance.Case{Op: request.Op}).Standard() == "url" {
		op, field = "url.parse", "url"
	}
	add := func(text string) {
		candidates = append(candidates, conformance.Request{Op: op, Input: conformance.Fields{field: text}})
	}
	for _, slot := range generate.Slots(request) {
		switch text := slot.Text(request); {
		case request.Op == op && slot.Field == field:
			// The origin of a blob: URL comes from parsing its path.
			if inner, isBlob := strings.CutPrefix(text, "blob:"); isBlob {
				add(inner)
			}
		case holdsURL(request, slot):
			add(text)
		case request.Op == "host.toUnicode":
			add("http://" + text + "/")
		case slot.Field == "changes" && urlAround[rowName(request, slot)] != "":
			scheme := splitURL(request.Input.String("url"), true)[schemeIndex].text
			add(scheme + strings.Replace(urlAround[rowName(request, slot)], "*", text, 1))
		}
	}
	return candidates
}

// earlierSteps stops a series of changes or calls short, and tries what the last is built on.
func earlierSteps(request conformance.Request) (candidates []conformance.Request) {
	for _, name := range []string{"changes", "calls"} {
		list, _ := request.Input[name].([]any)
		for length := 1; length < len(list); length++ {
			candidates = append(candidates, withField(request, name, list[:length]))
		}
	}
	if changes := request.Input.Rows("changes"); len(changes) == 1 && changes[0][0] == "host" {
		candidates = append(candidates, withField(request, "changes", []any{[]any{"hostname", changes[0][1]}}))
	}
	switch request.Op {
	case "uri.equivalent", "scheme.equivalent":
		op := strings.Replace(request.Op, "equivalent", "normalize", 1)
		for _, slot := range generate.Slots(request) {
			candidates = append(candidates, conformance.Request{Op: op, Input: conformance.Fields{"uri": slot.Text(request)}})
		}
	case "params.follow":
		candidates = append(candidates, conformance.Request{Op: "url.set", Input: request.Input})
		fallthrough
	case "params.edit":
		for _, slot := range generate.Slots(request) {
			query := slot.Text(request)
			if holdsURL(request, slot) {
				query = splitURL(query, true)[queryIndex].text
			}
			candidates = append(candidates,
				conformance.Request{Op: "form.parse", Input: conformance.Fields{"text": strings.TrimPrefix(query, "?")}})
		}
	}
	return candidates
}
