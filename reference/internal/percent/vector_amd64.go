//go:build !purego

package percent

import "golang.org/x/sys/cpu"

// hasVectors is read by the assembly, which jumps to the portable functions without it.
var hasVectors = cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VBMI && cpu.X86.HasAVX512VBMI2 && cpu.X86.HasBMI2

//go:noescape
func countKept(s string, keep *[256]bool) int

//go:noescape
func encodeInto(dst []byte, s string, keep *[256]bool) int

//go:noescape
func putUnitEscapes(dst []byte, s string) int

//go:noescape
func decodeInto(dst []byte, s string, highest byte, preserved *[256]bool) (written, read int)
