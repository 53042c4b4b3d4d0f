// Package terminal shows untrusted text safely, and adds colour and progress on a terminal only.
package terminal

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"

	"github.com/urlspec/urlspec/conformance"
)

// Escape writes each control, invisible or unassigned character of prose as \u{...}, so that
// the text stays on its line and cannot alter a terminal. Escaping twice changes nothing more.
func Escape(text string) string { return escape(text, invisible, "") }

// EscapeLines is [Escape] for text that may keep its newlines and tabs.
func EscapeLines(text string) string {
	return escape(text, func(r rune) bool { return r != '\n' && r != '\t' && invisible(r) }, "")
}

// Quote writes a field's value as a JavaScript literal. Beyond what [Escape] does, it escapes
// combining marks and right-to-left letters, with which different strings can look the same.
func Quote(value any) string {
	switch v := value.(type) {
	case string:
		return `"` + escape(v, Deceptive, `"\`) + `"`
	case []any:
		items := make([]string, len(v))
		for i, item := range v {
			items[i] = Quote(item)
		}
		return "[" + strings.Join(items, ", ") + "]"
	}
	return string(conformance.AppendJSON(nil, value))
}

func escape(text string, hidden func(rune) bool, backslashed string) string {
	var shown strings.Builder
	for _, r := range conformance.CodePoints(text) {
		switch {
		case hidden(r):
			fmt.Fprintf(&shown, `\u{%X}`, r)
		case strings.ContainsRune(backslashed, r):
			shown.WriteString(`\` + string(r))
		default:
			shown.WriteRune(r)
		}
	}
	return shown.String()
}

func invisible(r rune) bool {
	return !unicode.IsPrint(r) ||
		r > unicode.MaxASCII && unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

// Deceptive reports whether r is invisible, right-to-left, or combines with what precedes it.
func Deceptive(r rune) bool {
	properties, _ := bidi.LookupRune(r)
	class := properties.Class()
	endsHangulSyllable := 0x1160 <= r && r <= 0x11FF
	return invisible(r) || unicode.IsMark(r) || endsHangulSyllable || r == unicode.ReplacementChar ||
		class == bidi.R || class == bidi.AL || class == bidi.AN
}

// Escaping returns a writer that passes text on through [EscapeLines].
func Escaping(w io.Writer) io.Writer { return escapingWriter{w} }

type escapingWriter struct{ to io.Writer }

func (w escapingWriter) Write(p []byte) (int, error) {
	if _, err := io.WriteString(w.to, EscapeLines(strings.ReplaceAll(string(p), "\r\n", "\n"))); err != nil {
		return 0, err
	}
	return len(p), nil
}
