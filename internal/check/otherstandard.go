package check

import (
	"strings"
	"unicode"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/oracle"
)

// otherStandard names the other of the two standards for URLs, if the reference says that it
// gives the wrong answer.
func otherStandard(c *conformance.Case, result conformance.Result) string {
	name, other := "the URL Standard", conformance.Answer{}
	switch {
	case c.Op == "url.parse" && result.Answer.Outcome == conformance.Rejected && !isASCII(c.Input.String("url")):
		// RFC 3986 rejects all such text, so its agreement explains nothing.
	case c.Op == "url.parse" && !c.Input.Has("encoding"):
		name, other = "RFC 3986", underRFC3986(c.Input)
	case c.Op == "uri.parse" || c.Op == "uri.resolve":
		other = underURLStandard(c.Input)
	case c.Op == "uri.validate" && c.Input.String("rule") == "URI":
		parsed := oracle.Ask("url.parse", conformance.Fields{"url": c.Input["text"]}).Outcome == conformance.Answered
		other = conformance.Answer{Outcome: conformance.Answered, Output: conformance.Fields{"valid": parsed}}
	}
	if explains(other, result.Answer) {
		return name
	}
	return ""
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
}

// explains reports whether two answers both reject, or agree in all the fields that they share.
func explains(other, actual conformance.Answer) bool {
	shared := false
	for field, value := range other.Output {
		if got, shown := actual.Output[field]; shown {
			if shared = true; got != value && (got != nil || value != "") {
				return false
			}
		}
	}
	return other.Outcome == actual.Outcome && (shared || actual.Outcome == conformance.Rejected)
}

// underRFC3986 answers url.parse by resolving. With no base, a URI is its own.
func underRFC3986(input conformance.Fields) conformance.Answer {
	base := input["url"]
	if input.Has("base") {
		base = input["base"]
	}
	answer := oracle.Ask("uri.resolve", conformance.Fields{"uri": input["url"], "base": base})
	if answer.Outcome == conformance.Answered {
		answer.Output = conformance.Fields{"href": answer.Output["uri"]}
	}
	return answer
}

// underURLStandard answers uri.parse and uri.resolve from the getters.
func underURLStandard(input conformance.Fields) conformance.Answer {
	translated := conformance.Fields{"url": input["uri"]}
	if input.Has("base") {
		translated["base"] = input["base"]
	}
	answer := oracle.Ask("url.parse", translated)
	if getters := answer.Output; getters != nil {
		answer.Output = Components(getters)
		answer.Output["uri"] = getters["href"]
	}
	return answer
}
