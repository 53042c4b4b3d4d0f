// Package byteclass finds the end of a run of bytes that belong to one class.
package byteclass

// A Class is a set of bytes. The zero value is empty.
type Class struct{ member [256]bool }

// Of returns the class of the given ASCII bytes.
func Of(bytes string) *Class { return new(Class).With(bytes) }

// With returns c plus the given ASCII bytes.
func (c *Class) With(bytes string) *Class { return c.set(bytes, true) }

// Without returns c less the given ASCII bytes.
func (c *Class) Without(bytes string) *Class { return c.set(bytes, false) }

func (c *Class) set(bytes string, member bool) *Class {
	changed := *c
	for i := range len(bytes) {
		changed.member[bytes[i]] = member
	}
	return &changed
}

// Has reports whether b is in c.
func (c *Class) Has(b byte) bool { return c.member[b] }

// Skip returns the index of the first byte of s, at or after from, that is not in c, or len(s).
func (c *Class) Skip(s string, from int) int {
	for from < len(s) && c.member[s[from]] {
		from++
	}
	return from
}
