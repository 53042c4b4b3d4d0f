package steps

import (
	"strings"

	messages "github.com/cucumber/messages/go/v34"
)

// A Document is a feature file as it is written, for showing to people.
type Document struct {
	Path string
	*messages.Feature
}

// Documents returns the feature files that hold a selected scenario, parsed and linted.
func (s Suite) Documents() ([]Document, error) {
	chosen, err := s.selection()
	if err != nil {
		return nil, err
	}
	documents := make([]Document, len(chosen.features))
	for i, f := range chosen.features {
		documents[i] = Document{f.path, f.root}
	}
	return documents, nil
}

// Prose splits a description into its paragraphs, each on one line, and the links that it cites.
func Prose(description string) (paragraphs, cites []string) {
	text := strings.ReplaceAll(citationLine.ReplaceAllString(description, ""), "\r", "")
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		if words := strings.Fields(paragraph); len(words) > 0 {
			paragraphs = append(paragraphs, strings.Join(words, " "))
		}
	}
	return paragraphs, citations(description, nil)
}
