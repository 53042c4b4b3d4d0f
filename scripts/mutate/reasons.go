package main

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/urlspec/urlspec/scripts/mutate/instrument"
)

// A verdict says why no vector can kill a mutant.
type verdict string

const (
	// No caller can tell the mutant from the original, except by time or memory.
	equivalent verdict = "same"
	// Only the Go API shows the change, so a unit test has to kill it.
	apiOnly verdict = "api"
	// The answer changes to another that the standard allows.
	leftOpen verdict = "open"
	// Only input of a gigabyte shows the change.
	hugeInput verdict = "huge"
	// Only the assembly, which the instrumented build leaves out, reads what changes.
	assemblyOnly verdict = "asm"

	unexplained verdict = ""
)

var verdicts = []verdict{equivalent, apiOnly, leftOpen, hugeInput, assemblyOnly}

// An entry of the list explains an exact number of survivors in the declarations of its heading.
type entry struct {
	line         int
	pkg          string
	declarations *regexp.Regexp
	verdict      verdict
	key          *regexp.Regexp
	want, found  int
}

var (
	headingLine = regexp.MustCompile(`^\[(\w+) (.+)\]$`)
	reasonLine  = regexp.MustCompile(`^(\w+): \S`)
	keyLine     = regexp.MustCompile(`^\s+(?:(\d+) × )?(.+)$`)
)

// parseReasons reads the list of survivors, whose own comment gives the format.
func parseReasons(text string) ([]*entry, error) {
	var entries []*entry
	var current entry
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimRight(line, " \t\r")
		heading, reason, key := headingLine.FindStringSubmatch(line), reasonLine.FindStringSubmatch(line), keyLine.FindStringSubmatch(line)
		switch {
		case line == "" || line[0] == '#':
		case heading != nil:
			current = entry{pkg: heading[1], declarations: pattern(strings.Fields(heading[2])...)}
		case reason != nil && current.pkg != "" && slices.Contains(verdicts, verdict(reason[1])):
			current.verdict = verdict(reason[1])
		case key != nil && current.verdict != "":
			e := current
			count, _ := strconv.Atoi(key[1])
			e.line, e.want = i+1, max(count, 1)
			e.key = pattern(key[2])
			entries = append(entries, &e)
		default:
			return nil, fmt.Errorf("line %d: want [package declaration], then one of %q with a reason, then indented keys", i+1, verdicts)
		}
	}
	return entries, nil
}

// pattern matches any of the texts, in which "…" stands for anything.
func pattern(texts ...string) *regexp.Regexp {
	for i, text := range texts {
		texts[i] = strings.ReplaceAll(regexp.QuoteMeta(text), "…", ".*")
	}
	return regexp.MustCompile("^(?:" + strings.Join(texts, "|") + ")$")
}

func (e *entry) covers(p instrument.Place) bool {
	return e.pkg == p.Package && e.declarations.MatchString(p.Declaration)
}

// explain gives each finding the verdict of the first entry that matches it.
func explain(findings []*finding, entries []*entry) {
	for _, f := range findings {
		i := slices.IndexFunc(entries, func(e *entry) bool {
			return e.covers(f.Place) && e.key.MatchString(f.Key)
		})
		if i >= 0 {
			f.verdict = entries[i].verdict
			entries[i].found++
		}
	}
}
