package whatwg

import "strings"

// A schemeKind tells the special schemes from each other and from the rest.
//
// https://url.spec.whatwg.org/#special-scheme
type schemeKind uint8

const (
	schemeOther schemeKind = iota
	schemeFile
	schemeFTP
	schemeHTTP
	schemeHTTPS
	schemeWS
	schemeWSS
)

const noPort = -1

// specialScheme returns the special scheme that s starts with, if it is in lowercase and has its colon.
func specialScheme(s string) (kind schemeKind, length int) {
	switch {
	case strings.HasPrefix(s, "https:"):
		return schemeHTTPS, len("https")
	case strings.HasPrefix(s, "http:"):
		return schemeHTTP, len("http")
	case strings.HasPrefix(s, "file:"):
		return schemeFile, len("file")
	case strings.HasPrefix(s, "wss:"):
		return schemeWSS, len("wss")
	case strings.HasPrefix(s, "ws:"):
		return schemeWS, len("ws")
	case strings.HasPrefix(s, "ftp:"):
		return schemeFTP, len("ftp")
	}
	return schemeOther, 0
}

func (k schemeKind) isSpecial() bool { return k != schemeOther }

// https://url.spec.whatwg.org/#default-port
func (k schemeKind) defaultPort() int {
	switch k {
	case schemeFTP:
		return 21
	case schemeHTTP, schemeWS:
		return 80
	case schemeHTTPS, schemeWSS:
		return 443
	default:
		return noPort
	}
}

// https://url.spec.whatwg.org/#url-scheme-string
func isScheme(s string) bool { return s != "" && isAlpha(s[0]) && schemeBytes.SkipFew(s, 0) == len(s) }
