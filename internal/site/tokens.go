package site

import (
	"regexp"
	"strings"

	"github.com/urlspec/urlspec/internal/notation"
	"github.com/urlspec/urlspec/internal/terminal"
)

// A token is a piece of text with the class that styles it, if any.
type token struct{ Class, Text string }

var (
	codeSpan    = regexp.MustCompile("`[^`]+`")
	quotedValue = regexp.MustCompile(`"[^"]*"|<\w+>|\$\{[^}]*\}`)
)

// proseTokens sets apart what a description has between backticks.
func proseTokens(text string) []token {
	tokens := split(text, codeSpan, "code")
	for i, t := range tokens {
		if t.Class != "" {
			tokens[i].Text = strings.Trim(t.Text, "`")
		}
	}
	return tokens
}

// stepTokens sets apart the values of a step.
func stepTokens(text string) []token { return split(text, quotedValue, "value") }

// dataTokens sets apart the escapes of a value.
func dataTokens(text string) []token { return split(text, notation.Escape, "stand-in") }

// split escapes text, and gives a class to each match.
func split(text string, pattern *regexp.Regexp, class string) []token {
	text = terminal.Escape(text)
	var tokens []token
	end := 0
	for _, match := range pattern.FindAllStringIndex(text, -1) {
		tokens, end = append(tokens, token{"", text[end:match[0]]}, token{class, text[match[0]:match[1]]}), match[1]
	}
	return append(tokens, token{"", text[end:]})
}

var shortSources = []struct {
	link *regexp.Regexp
	name string
}{
	{regexp.MustCompile(`^https://www\.rfc-editor\.org/rfc/rfc(\d+)#section-(.+)`), "RFC $1 §$2"},
	{regexp.MustCompile(`^https://www\.rfc-editor\.org/rfc/rfc(\d+)#appendix-(.+)`), "RFC $1 Appendix $2"},
	{regexp.MustCompile(`^https://url\.spec\.whatwg\.org/#(?:concept-)?(.+)`), "URL Standard: $1"},
	{regexp.MustCompile(`^https://encoding\.spec\.whatwg\.org/#(.+)`), "Encoding Standard: $1"},
	{regexp.MustCompile(`^https://tc39\.es/ecma262/#(?:sec-)?(.+)`), "ECMA-262: $1"},
	{regexp.MustCompile(`^https://www\.unicode\.org/reports/tr(\d+)/#(.+)`), "Unicode report $1: $2"},
}

// sourceName shortens the link of a citation.
func sourceName(link string) string {
	for _, source := range shortSources {
		if source.link.MatchString(link) {
			return terminal.Escape(source.link.ReplaceAllString(link, source.name))
		}
	}
	return terminal.Escape(strings.TrimPrefix(link, "https://"))
}
