package whatwg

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

func kindOfScheme(lowercase string) schemeKind {
	switch lowercase {
	case "file":
		return schemeFile
	case "ftp":
		return schemeFTP
	case "http":
		return schemeHTTP
	case "https":
		return schemeHTTPS
	case "ws":
		return schemeWS
	case "wss":
		return schemeWSS
	}
	return schemeOther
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
func isScheme(s string) bool { return s != "" && isAlpha(s[0]) && schemeBytes.Skip(s, 0) == len(s) }
