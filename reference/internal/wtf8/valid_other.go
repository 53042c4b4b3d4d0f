//go:build !amd64 || purego

package wtf8

func isUTF8(s string) bool { return isUTF8Portable(s) }
