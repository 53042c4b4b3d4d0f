package byteclass

// Table returns c as one entry per byte, for vector look-ups. It must not be changed.
func (c *Class) Table() *[256]bool { return &c.member }
