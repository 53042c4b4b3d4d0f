package steps

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/urlspec/urlspec/conformance"
)

// A sentence is one step definition. Its action gets the pattern's groups.
type sentence struct {
	pattern string
	action  func(s *scenario, args []string) error
	// op, wording, inputs and implied are set for a sentence that asks an operation.
	op, wording string
	inputs      []string
	implied     conformance.Fields
}

func define(pattern string, action func(*scenario, []string) error) sentence {
	return sentence{pattern: "^" + pattern + "$", action: action}
}

var inputSlot = regexp.MustCompile(`\{(\w+)\}`)

// ask defines the sentence that starts a case of op. Each {name} in the wording is a literal
// that gives the input of that name.
func ask(op, wording string) sentence { return askWith(op, wording, nil) }

// askWith is ask for a wording that implies the value of some inputs.
func askWith(op, wording string, implied conformance.Fields) sentence {
	var names []string
	for _, slot := range inputSlot.FindAllStringSubmatch(wording, -1) {
		names = append(names, slot[1])
	}
	words := inputSlot.Split(wording, -1)
	for i := range words {
		words[i] = regexp.QuoteMeta(words[i])
	}
	asking := define(strings.Join(words, literalPattern), func(s *scenario, args []string) error {
		input := map[string]template{}
		for name, value := range implied {
			input[name] = constant(value)
		}
		for i, name := range names {
			var err error
			if input[name], err = s.literal(args[i]); err != nil {
				return err
			}
		}
		s.questions = append(s.questions, &question{op: op, input: input})
		return nil
	})
	asking.op, asking.wording, asking.inputs, asking.implied = op, wording, names, implied
	return asking
}

func allSentences() []sentence {
	return slices.Concat(sweepSentences, expectationSentences, urlSentences, uriSentences, schemeSentences, jsSentences)
}

type compiledSentence struct {
	*regexp.Regexp
	sentence
}

// vocabulary compiles the patterns on first use, so that importing the package costs little.
var vocabulary = sync.OnceValue(func() []compiledSentence {
	var compiled []compiledSentence
	for _, s := range allSentences() {
		compiled = append(compiled, compiledSentence{regexp.MustCompile(s.pattern), s})
	}
	return compiled
})

func matchSentence(text string) (*compiledSentence, []string, error) {
	for i, s := range vocabulary() {
		if groups := s.FindStringSubmatch(text); groups != nil {
			return &vocabulary()[i], groups[1:], nil
		}
	}
	return nil, nil, fmt.Errorf(`no sentence matches: %s (a quote inside a string is written \u{22})`, text)
}

// Wordings returns the sentences that start a case of op, with {name} for each input.
func Wordings(op string) []string {
	var wordings []string
	for _, s := range allSentences() {
		if s.op == op {
			wordings = append(wordings, s.wording)
		}
	}
	return wordings
}
