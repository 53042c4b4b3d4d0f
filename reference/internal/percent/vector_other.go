//go:build !amd64 || purego

package percent

func countKept(s string, keep *[256]bool) int { return countKeptPortable(s, keep) }

func encodeInto(dst []byte, s string, keep *[256]bool) int { return encodeIntoPortable(dst, s, keep) }

func putUnitEscapes(dst []byte, s string) int { return putUnitEscapesPortable(dst, s) }

func decodeInto(dst []byte, s string, highest byte, preserved *[256]bool) (written, read int) {
	return decodeIntoPortable(dst, s, highest, preserved)
}
