// Package tiny has one of each thing that the mutate command treats in its own way.
package tiny

import "sync"

var limits = [...]int{10, 20}

var suffix = sync.OnceValue(func() string { return "!" })

// Shout marks a short text, after dropping its leading spaces.
func Shout(text string) string {
	for len(text) > 0 && text[0] == ' ' {
		text = text[1:]
	}
	if len(text) >= limits[0] {
		return "long"
	}
	return text + suffix()
}

// Room asks for more memory than there is, if its guard is gone.
func Room(n int) []byte {
	if n > 1<<40 {
		return nil
	}
	return make([]byte, n)
}
