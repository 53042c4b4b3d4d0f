//go:build !purego

package byteclass

import "golang.org/x/sys/cpu"

// The assembly reads these.
var (
	useAVX2   = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT
	useAVX512 = useAVX2 && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VBMI
)

//go:noescape
func skip(c *Class, s string, from int) int

//go:noescape
func skipSegments(c *Class, s string, from int) int

//go:noescape
func countOutside(c *Class, s string) int
