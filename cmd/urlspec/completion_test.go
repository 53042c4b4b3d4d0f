package main

import (
	"strings"
	"testing"
)

func TestCompletion(t *testing.T) {
	for line, want := range map[string]string{
		"check pyt":                 "python",
		"compare go nod":            "node",
		"check node ":               "",
		"init ru":                   "ruby rust",
		"check --standard url,s":    "url,scheme",
		"fuzz --op url.p":           "url.parse",
		"check --tag miscon":        "misconception",
		"check --path url/por":      "url/ports",
		"check --format ":           "json junit markdown text",
		"export --format ":          "native wpt",
		"explain --format ":         "json text",
		"compare go node --format ": "json text",
	} {
		_, stdout, _ := invoke(t, "", append([]string{"__completeNoDesc"}, strings.Split(line, " ")...)...)
		words := strings.Fields(stdout)
		if got := strings.Join(words[:len(words)-1], " "); got != want {
			t.Errorf("%q completes to %q, want %q", line, got, want)
		}
	}
}

func TestEveryCommandHasExamples(t *testing.T) {
	root := rootCommand()
	for _, command := range append(root.Commands(), root) {
		if !strings.Contains(command.Example, command.CommandPath()+" ") {
			t.Errorf("the help of %s has no example", command.CommandPath())
		}
	}
}
