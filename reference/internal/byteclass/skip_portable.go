//go:build !amd64 || purego

package byteclass

func skip(c *Class, s string, from int) int { return skipByLoop(c, s, from) }

func skipSegments(c *Class, s string, from int) int { return skipSegmentsByLoop(c, s, from) }

func countOutside(c *Class, s string) int { return countOutsideByLoop(c, s) }
