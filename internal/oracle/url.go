package oracle

import (
	"slices"
	"strings"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/reference/whatwg"
)

var urlRules = map[string]func(*latitude){
	"url.parse": leaveFileOriginOpen,
	"url.set":   leaveFileOriginOpen,
	"url.validate": func(l *latitude) {
		// The parser is defined on scalar values only.
		if conformance.HasLoneSurrogate(l.Input) {
			delete(l.want, "errors")
		}
		if l.Input.Has("base") {
			_, err := whatwg.Parse(l.Input.String("base"))
			l.optionalIf(err != nil)
		}
	},
	"percent.decode": func(l *latitude) { l.optionalIf(conformance.HasLoneSurrogate(l.Input)) },
	"params.follow": func(l *latitude) {
		// By the text the list keeps the tabs and newlines that the query loses.
		l.optionalIf(slices.ContainsFunc(l.Input.Rows("changes"), func(change []string) bool {
			return change[0] == "search" && strings.ContainsAny(change[1], "\t\n\r")
		}))
	},
}

// https://url.spec.whatwg.org/#concept-url-origin
func leaveFileOriginOpen(l *latitude) {
	protocol := l.want.String("protocol")
	if protocol == "blob:" {
		if inner, err := whatwg.Parse(l.want.String("pathname")); err == nil {
			protocol = inner.Protocol()
		}
	}
	if protocol == "file:" {
		delete(l.want, "origin")
	}
}
