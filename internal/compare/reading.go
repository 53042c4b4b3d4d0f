package compare

import (
	"maps"
	"regexp"
	"strconv"
	"strings"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/check"
	"github.com/urlspec/urlspec/reference/idna"
	"github.com/urlspec/urlspec/reference/scheme"
	"github.com/urlspec/urlspec/reference/whatwg"
)

// reading returns the components of the URL in an output, whichever standard it follows, as far
// as the output shows them. It is empty for an operation that gives no URL.
func reading(r reply) conformance.Fields {
	read := conformance.Fields{}
	switch out := r.Output; {
	case r.Op == "url.parse" || r.Op == "url.set":
		if out.Has("hostname") {
			return check.Components(out)
		}
		cut(out, "href", read)
	case r.Op == "uri.resolve" || r.Op == "uri.normalize" || r.Op == "scheme.normalize" || r.Op == "iri.toURI":
		cut(out, "uri", read)
	case r.Op == "uri.parse":
		for _, name := range check.ComponentNames {
			if out.Has(name) {
				read[name] = out.String(name)
			}
		}
	case out.Has("host"):
		read["host"] = out.String("host")
	}
	return read
}

func cut(output conformance.Fields, field string, into conformance.Fields) {
	if output.Has(field) {
		maps.Copy(into, check.Cut(output.String(field)))
	}
}

// plainHost drops what is mere spelling. Only ASCII letters are folded: U+212A is no "k" to a resolver.
func plainHost(host string) string {
	if strings.Contains(host, ":") {
		host = strings.TrimSuffix(strings.TrimPrefix(host, "["), "]")
	}
	return strings.Map(func(r rune) rune {
		if 'A' <= r && r <= 'Z' {
			return r + 'a' - 'A'
		}
		return r
	}, host)
}

// sameToBrowser reports whether the URL Standard reads two plain hosts as one, as it does 0x7f.1
// and 127.0.0.1, or a name and its Punycode.
func sameToBrowser(a, b string) bool {
	canonical := func(host string) string {
		if strings.Contains(host, ":") {
			host = "[" + host + "]"
		}
		if parsed, err := whatwg.ParseHost(host); err == nil {
			return parsed.String()
		}
		// A name that the URL Standard refuses may still have one Punycode form.
		if ascii, err := idna.ToASCII(whatwg.PercentDecode(host), idna.Options{}); err == nil {
			return ascii
		}
		return whatwg.PercentDecode(host)
	}
	return canonical(a) == canonical(b)
}

var (
	triplets = regexp.MustCompile(`%[[:xdigit:]]{2}`)
	// delimiters are what means something else once it is decoded.
	delimiters = `/\?#&=+:@;%`
)

// withoutSpelling rewrites a reading so that the ways in which two standards spell one URL are
// the same: letter case, a default port, an empty path, and encoding of what is no delimiter.
func withoutSpelling(read conformance.Fields) conformance.Fields {
	plain := conformance.Fields{}
	for _, name := range check.ComponentNames {
		if read.Has(name) {
			plain[name] = plainComponent(name, read)
		}
	}
	return plain
}

func plainComponent(name string, read conformance.Fields) string {
	text := read.String(name)
	switch name {
	case "scheme":
		return strings.ToLower(text)
	case "host":
		return plainHost(text)
	case "port":
		number, err := strconv.ParseUint(text, 10, 64)
		if err != nil {
			return text
		}
		if known, _ := scheme.Lookup(read.String("scheme")); known.DefaultPort != 0 && uint64(known.DefaultPort) == number {
			return ""
		}
		return strconv.FormatUint(number, 10)
	case "userinfo":
		text = strings.TrimSuffix(text, ":")
	case "path":
		if text == "" && read.String("host") != "" {
			return "/"
		}
		if strings.HasPrefix(text, "/.//") && read.String("host") == "" {
			text = text[len("/."):]
		}
	}
	if !strings.Contains(text, "%") {
		return text
	}
	return triplets.ReplaceAllStringFunc(text, func(triplet string) string {
		if octet := whatwg.PercentDecode(triplet); name == "userinfo" || !strings.Contains(delimiters, octet) {
			return octet
		}
		return strings.ToUpper(triplet)
	})
}
