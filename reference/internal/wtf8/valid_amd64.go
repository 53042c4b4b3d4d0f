//go:build !purego

package wtf8

import "golang.org/x/sys/cpu"

// hasVectors is read by the assembly, which jumps to the portable function without it.
var hasVectors = cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VBMI && cpu.X86.HasBMI2

//go:noescape
func isUTF8(s string) bool
