package terminal

import (
	"fmt"
	"regexp"
	"runtime"
	"strings"
)

var (
	plainWord = regexp.MustCompile(`^[\w./:+-]+$`)
	// PowerShell takes the typographic single quotes for ASCII ones.
	powerShellQuote = regexp.MustCompile(`['\x{2018}-\x{201B}]`)
)

// Command joins arguments into a line that is safe to show and to paste into a shell: bash or
// zsh, or PowerShell on Windows.
func Command(argv ...string) string {
	quote := quoteForBash
	if runtime.GOOS == "windows" {
		quote = quoteForPowerShell
	}
	words := make([]string, len(argv))
	for i, word := range argv {
		if words[i] = word; !plainWord.MatchString(word) {
			words[i] = quote(word)
		}
	}
	return strings.Join(words, " ")
}

func quoteForBash(word string) string {
	if Escape(word) == word {
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	// No quote is left inside, so a shell that lacks $'...' still reads one harmless word.
	var quoted strings.Builder
	for _, b := range []byte(word) {
		if b < ' ' || b > '~' || b == '\'' || b == '\\' {
			fmt.Fprintf(&quoted, `\%03o`, b)
		} else {
			quoted.WriteByte(b)
		}
	}
	return "$'" + quoted.String() + "'"
}

func quoteForPowerShell(word string) string {
	return "'" + powerShellQuote.ReplaceAllString(Escape(word), "$0$0") + "'"
}
