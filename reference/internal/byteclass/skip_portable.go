//go:build !amd64 || purego

package byteclass

func skip(c *Class, s string, from int) int { return skipPortable(c, s, from) }

func skipSegments(c *Class, s string, from int) int { return skipSegmentsPortable(c, s, from) }

func countOutside(c *Class, s string) int { return countOutsidePortable(c, s) }
