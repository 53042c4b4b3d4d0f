package oracle

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/reference/rfc3986"
	"github.com/urlspec/urlspec/reference/scheme"
)

var uriRules = map[string]func(*latitude){
	"uri.parse": func(l *latitude) {
		l.generic("uri")
		l.foldCase("scheme", "host")
		l.alsoAdvised("host", strings.ToLower)
		l.alsoRewritten("port", withoutLeadingZeros)
		for _, field := range []string{"userinfo", "path", "query", "fragment"} {
			l.alsoSpelt(field, normalTriplets)
		}
	},
	"uri.structure": func(l *latitude) {
		l.generic("uri")
		l.alsoSpelt("hierPart", foldedURI)
		l.alsoSpelt("authority", func(authority string) string { return foldedURI("//" + authority) })
	},
	"uri.validate": func(l *latitude) {
		text := l.Input.String("text")
		l.optionalIf(zone.MatchString(text))
		if bidiFormatting.MatchString(text) || refusable(text) {
			l.also("valid", false)
		}
	},
	"uri.compose": func(l *latitude) {
		l.optionalIf(l.Expect.Rejected)
		l.rejectableIf(refusable(l.want.String("uri")))
		l.alsoRewritten("uri", withoutEmptyPort)
		l.alsoSpelt("uri", foldedURI)
	},
	"uri.resolve": resolution,
	"uri.normalize": func(l *latitude) {
		l.generic("uri")
		text := l.Input.String("uri")
		l.optionalIf(l.Expect.Rejected || respellable.MatchString(text))
		l.alsoRewritten("uri", withoutEmptyPort)
		if normal := l.want.String("uri"); normal != "" {
			l.also("uri", withRootPath(normal), withRootPath(withoutEmptyPort(normal)), schemeNormal(normal))
			l.optionalIf(guarded.MatchString(normal))
		}
	},
	"uri.equivalent": func(l *latitude) {
		l.generic("uri", "other")
		a, b := l.Input.String("uri"), l.Input.String("other")
		l.optionalIf(l.Expect.Rejected || respellable.MatchString(a) || respellable.MatchString(b) ||
			guarded.MatchString(normal(a)) || guarded.MatchString(normal(b)))
		if furthest(a) == furthest(b) {
			l.also("equivalent", true)
		}
	},
	"uri.classify": optionalRejection,
	"uri.decode": func(l *latitude) {
		optionalRejection(l)
		l.rejectableIf(strings.Contains(l.Input.String("text"), encodedNUL))
	},
	"uri.encode": func(l *latitude) {
		l.foldTriplets("text")
		l.alsoSpelt("text", func(text string) string { return normalPath("/x" + onlyAdvised.Replace(text)) })
	},
	"iri.toURI": func(l *latitude) {
		l.generic("iri")
		// A host may become Punycode, by any edition of IDNA.
		l.optionalIf(l.Expect.Rejected || internationalHost.MatchString(l.Input.String("iri")))
		l.foldTriplets("uri")
	},
	"iri.fromURI": func(l *latitude) {
		l.generic("uri")
		l.optionalIf(l.Expect.Rejected || !isASCII(l.want.String("iri")) || strings.Contains(l.want.String("iri"), "xn--"))
		l.foldTriplets("iri")
	},
	"legacy.parse": func(l *latitude) {
		l.optionalIf(!inOldGrammar(l.Input.String("uri")))
		l.foldCase("scheme", "host")
		l.alsoRewritten("port", withoutLeadingZeros)
		for _, field := range []string{"params", "query", "fragment"} {
			if l.want[field] == "" {
				l.also(field, nil)
			}
		}
	},
	"legacy.split": func(l *latitude) {
		l.optionalIf(!inOldGrammar(l.Input.String("uri")))
		delete(l.want, "params")
		delete(l.want, "query")
	},
}

const (
	// encodedNUL may be refused wherever it stands (RFC 3986 §7.3).
	encodedNUL = "%00"
	beforeHost = `^(?:[^:/?#]+:)?//(?:[^/?#]*@)?`
	// oldCharacter is the uchar of RFC 1808 §2.2.
	oldCharacter   = `[\w$.+!*'(),-]|%[[:xdigit:]]{2}`
	oldLogin       = `(?:` + oldCharacter + `|[&=])*`
	oldText        = `(?:` + oldCharacter + `|[;/?:@&=])*`
	oldNetLocation = `(?:(?:` + oldLogin + `(?::` + oldLogin + `)?@)?[a-zA-Z\d.-]+(?::\d+)?)?`
	oldPath        = `/?(?:(?:` + oldCharacter + `|[;?:@&=])` + oldText + `)?`
)

var (
	zone           = regexp.MustCompile(`\[[^\]]*%25[^\]]*\]`)
	bidiFormatting = regexp.MustCompile(`[\x{200E}\x{200F}\x{202A}-\x{202E}]`)
	triplet        = regexp.MustCompile(`%[[:xdigit:]]{2}`)
	encodedDot     = regexp.MustCompile(`%2[eE]`)
	// guarded finds a path that starts with "//" and has no authority, for which RFC 3986 has no rule.
	guarded           = regexp.MustCompile(`^[^:/?#]+:/\.//`)
	internationalHost = regexp.MustCompile(beforeHost + `[^/?#]*[^\x00-\x7F]`)
	// respellable finds an IP literal, or a port with a leading zero.
	respellable = regexp.MustCompile(beforeHost + `(?:\[|[^:/?#]*:0\d)`)
	emptyPort   = regexp.MustCompile(`^((?:[^:/?#]+:)?//[^/?#]*):([/?#]|$)`)
	emptyPath   = regexp.MustCompile(`^([^:/?#]+://[^/?#]*)([?#]|$)`)
	// caseless cuts out the scheme, the userinfo, and the host with its port.
	caseless   = regexp.MustCompile(`^([^:/?#]+:)?(?:(//(?:[^/?#]*@)?)([^/?#]*))?`)
	oldGrammar = regexp.MustCompile(`^(?://` + oldNetLocation + `(?:/` + oldText + `)?|` + oldPath + `)(?:#` + oldText + `)?$`)
)

// inOldGrammar reports whether RFC 1808 §2.2 admits a URL, and RFC 1738 §5 its login.
func inOldGrammar(uri string) bool {
	return isURI(uri) && oldGrammar.MatchString(uri[len(caseless.FindStringSubmatch(uri)[1]):])
}

// onlyAdvised encodes the sub-delimiters that data may keep, since they seldom delimit (RFC 3986 §2.2).
var onlyAdvised = strings.NewReplacer("!", "%21", "'", "%27", "(", "%28", ")", "%29", "*", "%2A")

func optionalRejection(l *latitude) { l.optionalIf(l.Expect.Rejected) }

// generic gives the freedom of every parser of the generic syntax, for the named inputs.
func (l *latitude) generic(inputs ...string) {
	for _, name := range inputs {
		l.optionalIf(zone.MatchString(l.Input.String(name)))
		l.rejectableIf(refusable(l.Input.String(name)))
	}
}

func (l *latitude) foldCase(fields ...string) {
	for _, field := range fields {
		l.alsoRewritten(field, strings.ToLower)
		l.alsoSpelt(field, strings.ToLower)
	}
}

func (l *latitude) foldTriplets(field string) {
	l.alsoRewritten(field, func(text string) string { return triplet.ReplaceAllStringFunc(text, strings.ToLower) })
	l.alsoSpelt(field, upperTriplets)
}

func resolution(l *latitude) {
	l.generic("uri", "base")
	ref, base := l.Input.String("uri"), l.Input.String("base")
	l.optionalIf(encodedDot.MatchString(ref) || encodedDot.MatchString(base) || l.Expect.Rejected)
	if l.Expect.Rejected {
		return
	}
	l.rejectableIf(strings.Contains(base, "#") || refusable(l.want.String("uri")))
	refs := []string{ref}
	if name := schemeOf(ref); name == schemeOf(base) {
		// §5.2.2: a parser that is not strict ignores the scheme.
		rest := ref[len(name)+1:]
		if refs = append(refs, rest); schemeOf(rest) != "" || !isURI(rest) {
			refs[1] = "./" + rest
		}
	}
	normalized := schemeNormal(base)
	bases := []string{base, withRootPath(base), normal(base), normalized, withRootPath(withoutEmptyPort(normalized))}
	slices.Sort(bases)
	for _, base := range slices.Compact(bases) {
		for _, ref := range refs {
			if target, resolved := Ask("uri.resolve", conformance.Fields{"uri": ref, "base": base}).Output["uri"].(string); resolved {
				l.also("uri", target)
				l.optionalIf(guarded.MatchString(target))
			}
		}
	}
	l.alsoAdvised("uri", plainURI)
}

// otherSchemes have a syntax of their own that the reference does not know.
var otherSchemes = []string{"about", "blob", "data", "javascript", "tag", "tel"}

// refusable reports whether a URI may break a rule beyond the generic grammar: one of its own
// scheme (RFC 3986 §3.1), that a host is UTF-8 (§3.2.2), or that it holds no encoded NUL.
func refusable(text string) bool {
	u, err := rfc3986.ParseIRI(text)
	if err != nil {
		return false
	}
	if strings.Contains(text, encodedNUL) {
		return true
	}
	host, _ := u.Host()
	if decoded, err := rfc3986.Decode(host); err == nil && !utf8.ValidString(decoded) {
		return true
	}
	name := schemeOf(text)
	op, hasParser := parserOf[name]
	if !hasParser {
		_, known := scheme.Lookup(name)
		return known || slices.Contains(otherSchemes, name)
	}
	input := conformance.Fields{"uri": u.ToURI().String()}
	l := &latitude{Case: &conformance.Case{Op: op, Input: input}, want: Ask(op, input).Output}
	if l.want == nil {
		return true
	}
	schemeParsers[op](l)
	return l.optional || l.mayReject
}

func schemeOf(text string) string {
	if end := strings.IndexAny(text, ":/?#"); end >= 0 && text[end] == ':' {
		return strings.ToLower(text[:end])
	}
	return ""
}

func isURI(text string) bool {
	_, err := rfc3986.Parse(text)
	return err == nil
}

func isASCII(text string) bool { return utf8.RuneCountInString(text) == len(text) }

func upperTriplets(text string) string { return triplet.ReplaceAllStringFunc(text, strings.ToUpper) }

func withoutEmptyPort(uri string) string { return emptyPort.ReplaceAllString(uri, "$1$2") }

func withRootPath(uri string) string { return emptyPath.ReplaceAllString(uri, "$1/$2") }

func withoutLeadingZeros(port string) string {
	for len(port) > 1 && port[0] == '0' {
		port = port[1:]
	}
	return port
}

// foldedURI has its scheme and host in lower case, and no leading zeros in its port.
func foldedURI(uri string) string {
	parts := caseless.FindStringSubmatch(uri)
	host := strings.ToLower(parts[3])
	if colon := strings.LastIndex(host, ":"); colon > strings.LastIndex(host, "]") {
		host = host[:colon+1] + withoutLeadingZeros(host[colon+1:])
	}
	return strings.ToLower(parts[1]) + parts[2] + host + uri[len(parts[0]):]
}

// normal, schemeNormal and furthest normalize ever more, and leave alone what they cannot read.
func normal(uri string) string {
	if u, err := rfc3986.Parse(uri); err == nil {
		return u.Normalize().String()
	}
	return uri
}

func schemeNormal(uri string) string {
	if normalized, err := scheme.Normalize(uri); err == nil {
		return normalized
	}
	return normal(uri)
}

func furthest(uri string) string { return withRootPath(withoutEmptyPort(schemeNormal(uri))) }
