//go:build !amd64 || purego

package byteclass

func skip(c *Class, s string, from int) int { return c.SkipFew(s, from) }
