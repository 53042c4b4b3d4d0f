//go:build !amd64 || purego

package percent

func countKept(s string, keep *[256]bool) int { return countKeptPortable(s, keep) }

func encodeInto(dst []byte, s string, keep *[256]bool) int { return encodeIntoPortable(dst, s, keep) }
