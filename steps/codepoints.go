package steps

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/urlspec/urlspec/conformance"

	"github.com/urlspec/urlspec/internal/notation"
)

type codePointRange struct{ first, last rune }

type codePointSet struct{ included, excluded []codePointRange }

func (set codePointSet) has(point rune) bool {
	holds := func(r codePointRange) bool { return r.first <= point && point <= r.last }
	return slices.ContainsFunc(set.included, holds) && !slices.ContainsFunc(set.excluded, holds)
}

var setItem = regexp.MustCompile(`^(?:U\+([0-9A-Fa-f]{4,6})(?: to U\+([0-9A-Fa-f]{4,6}))?|"([^"]*)")(, | and | except |$)`)

// parseCodePointSet reads a set such as: U+0000 to U+001F, U+007F and "<>" except U+0009.
func parseCodePointSet(source string) (codePointSet, error) {
	var set codePointSet
	for side := &set.included; source != ""; {
		item := setItem.FindStringSubmatch(source)
		if item == nil {
			return set, fmt.Errorf(`expected U+XXXX, U+XXXX to U+YYYY or "characters" at: %s`, source)
		}
		ranges, err := codePointRanges(item[1], item[2], item[3])
		if err != nil {
			return set, err
		}
		*side, source = append(*side, ranges...), source[len(item[0]):]
		if item[4] == " except " {
			side = &set.excluded
		}
	}
	return set, nil
}

func codePointRanges(first, last, characters string) ([]codePointRange, error) {
	if first != "" {
		if last == "" {
			last = first
		}
		from, fromErr := notation.CodePoint(first)
		to, toErr := notation.CodePoint(last)
		if from > to && toErr == nil {
			return nil, fmt.Errorf("the range U+%s to U+%s runs backwards", first, last)
		}
		return []codePointRange{{from, to}}, errors.Join(fromErr, toErr)
	}
	// A scenario without variables compiles the text, so that a set cannot depend on one.
	literal, err := new(scenario).text(characters)
	if err != nil {
		return nil, err
	}
	text, err := literal(nil)
	if err != nil {
		return nil, err
	}
	var ranges []codePointRange
	for _, point := range conformance.CodePoints(text.(string)) {
		ranges = append(ranges, codePointRange{point, point})
	}
	return ranges, nil
}
