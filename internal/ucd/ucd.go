// Package ucd reads the semicolon-separated files of the Unicode Character Database.
//
// The format is described in https://www.unicode.org/reports/tr44/#Format_Conventions.
package ucd

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"unicode"
)

// Each calls visit with the trimmed fields of every line of a file that holds data.
// An error from visit ends the reading, and is returned with the line's place.
func Each(path string, visit func(fields []string) error) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	number := 0
	for line := range strings.Lines(strings.TrimPrefix(string(text), "\uFEFF")) {
		number++
		data, _, _ := strings.Cut(line, "#")
		if strings.TrimSpace(data) == "" {
			continue
		}
		fields := strings.Split(data, ";")
		for i, field := range fields {
			fields[i] = strings.TrimSpace(field)
		}
		if err := visit(fields); err != nil {
			return fmt.Errorf("%s:%d: %w", path, number, err)
		}
	}
	return nil
}

// CodePoints parses hexadecimal code points that are separated by spaces.
func CodePoints(field string) ([]rune, error) {
	var points []rune
	for digits := range strings.FieldsSeq(field) {
		n, err := strconv.ParseUint(digits, 16, 32)
		if err != nil || n > unicode.MaxRune {
			return nil, fmt.Errorf("%q is not a code point", digits)
		}
		points = append(points, rune(n))
	}
	return points, nil
}

// Range parses one code point, or two with ".." between them.
func Range(field string) (first, last rune, err error) {
	ends, err := CodePoints(strings.Replace(field, "..", " ", 1))
	if err != nil || len(ends) == 0 {
		return 0, 0, fmt.Errorf("%q is not a range of code points", field)
	}
	return ends[0], ends[len(ends)-1], nil
}
