package oracle

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/reference/rfc3986"
	"github.com/urlspec/urlspec/reference/scheme"
)

var parserOf = map[string]string{
	"http": "http.parse", "https": "http.parse", "ws": "ws.parse", "wss": "ws.parse", "ftp": "ftp.parse",
	"rtsp": "rtsp.parse", "rtsps": "rtsp.parse", "rtspu": "rtsp.parse",
	"mailto": "mailto.parse", "urn": "urn.parse", "file": "file.parse",
}

// Few scheme RFCs say what to do with text outside their grammar, so most rejections are optional.
var schemeParsers = map[string]func(*latitude){
	"http.parse": func(l *latitude) {
		l.server()
		l.alsoSpelt("target", normalPath)
	},
	"ws.parse": func(l *latitude) {
		l.server()
		l.alsoSpelt("resource", normalPath)
	},
	"rtsp.parse":   rtspLatitude,
	"ftp.parse":    ftpLatitude,
	"mailto.parse": mailtoLatitude,
	"urn.parse": func(l *latitude) {
		l.urn("uri")
		l.foldCase("nid")
		l.alsoSpelt("nss", upperTriplets)
	},
	"file.parse": func(l *latitude) {
		optionalRejection(l)
		l.foldCase("host")
		if l.want.Bool("local") {
			l.also("host", "", nil)
		}
		l.alsoSpelt("path", func(path string) string { return normalPath(driveLetter.ReplaceAllStringFunc(path, strings.ToUpper)) })
	},
}

var schemeRules = func() map[string]func(*latitude) {
	rules := map[string]func(*latitude){
		"http.origin": func(l *latitude) {
			l.server()
			l.alsoSpelt("origin", normal)
		},
		"ftp.login": ftpLatitude,
		"scheme.port": func(l *latitude) {
			l.generic("uri")
			name := schemeOf(l.Input.String("uri"))
			known, _ := scheme.Lookup(name)
			l.optionalIf(l.Expect.Rejected || known.DefaultPort == 0 || slices.Contains(advisedPorts, name))
			// No real host has a ";", so a reader of STUN or TURN may take it for SIP's parameters.
			l.optionalIf((strings.HasPrefix(name, "stun") || strings.HasPrefix(name, "turn")) &&
				strings.Contains(l.Input.String("uri"), ";"))
		},
		"scheme.normalize": func(l *latitude) { l.normalForm("uri") },
		"scheme.equivalent": func(l *latitude) {
			l.normalForm("uri")
			l.normalForm("other")
		},
		"urn.equivalent": func(l *latitude) {
			optionalRejection(l)
			l.urn("uri")
			l.urn("other")
		},
	}
	maps.Copy(rules, schemeParsers)
	return rules
}()

// advisedPorts are the schemes whose default port is a SHOULD, or depends on more than the URI.
var advisedPorts = []string{"dict", "news", "snews", "sip", "sips"}

const (
	dnsHost = `(?:(?:[a-z\d](?:[a-z\d-]*[a-z\d])?\.)*[a-z](?:[a-z\d-]*[a-z\d])?|\d+\.\d+\.\d+\.\d+)`
	// printable leaves out encoded controls and all that is not ASCII.
	printable = `[\w$.+!*'(),&=-]|%[2-6][[:xdigit:]]|%7[\da-e]`
	atom      = `[\w!$'*+~-]+`
)

// The plain forms are what every edition of a scheme's RFC admits and reads in one way.
var (
	driveLetter = regexp.MustCompile(`^/[a-z]:`)
	oddPort     = regexp.MustCompile(beforeHost + `[^/?#]*:(?:0|\d{5})`)
	dotSegment  = regexp.MustCompile(`(?i)/(?:\.|%2e){1,2}(?:[/;?#]|$)`)
	plainFTP    = regexp.MustCompile(`(?i)^ftp://(?:(?:` + printable + `|[:;])*@)?` + dnsHost + `(?::\d+)?(?:/(?:` + printable + `|[/:@;])*)?$`)
	plainRTSP   = regexp.MustCompile(`(?i)^rtsp://` + dnsHost + `(?::\d{1,5})?(?:/[^;#]*)?$`)
	plainMailto = regexp.MustCompile(`(?i)^mailto:(?:` + atom + `(?:\.` + atom + `)*@` + dnsHost + `(?:,|$|\b))*(?:\?[^;#]*)?$`)
	plainNID    = regexp.MustCompile(`(?i)^urn:[a-z\d]{3}`)
)

func normalPath(path string) string { return normal("x://h" + path) }

// server gives the freedom of schemes that name a server. Only http says that an empty host
// must be refused (RFC 9110 §4.2.1).
func (l *latitude) server() {
	uri := l.Input.String("uri")
	u, err := rfc3986.Parse(uri)
	host, hasHost := u.Host()
	_, hasUserinfo := u.Userinfo()
	isHTTP := parserOf[schemeOf(uri)] == "http.parse" && strings.HasPrefix(l.Op, "http.")
	emptyHost := err == nil && hasHost && host == "" && isHTTP
	l.optionalIf(l.Expect.Rejected && !emptyHost)
	l.rejectableIf(hasUserinfo && !strings.HasPrefix(l.Op, "ftp.") || l.want["port"] == 0 || strings.Contains(host, "%"))
	l.foldCase("host")
	l.alsoSpelt("host", func(host string) string { return normal("x://" + host) })
}

func rtspLatitude(l *latitude) {
	l.server()
	uri := l.Input.String("uri")
	l.rejectableIf(!plainRTSP.MatchString(uri))
	if l.want["path"] == "" {
		l.also("path", "/")
	}
	// RTSP 1.0 has no query, so the "?" is part of its path.
	if u, err := rfc3986.Parse(uri); err == nil {
		if query, present := u.Query(); present {
			l.also("path", u.Path()+"?"+query)
		}
	}
	l.alsoSpelt("path", normalPath)
	switch schemeOf(uri) {
	case "rtsps":
		l.also("transport", "tcp")
	case "rtspu":
		l.also("transport", nil)
	}
}

func ftpLatitude(l *latitude) {
	l.server()
	uri := l.Input.String("uri")
	_, typecode, _ := strings.Cut(uri[strings.LastIndex(uri, "/")+1:], ";")
	l.optionalIf(strings.Contains(uri, "?") || dotSegment.MatchString(uri) || typecode != "" && !strings.HasPrefix(typecode, "type="))
	l.rejectableIf(!plainFTP.MatchString(uri))
	l.alsoSpelt("type", strings.ToLower)
	if l.want["name"] == nil {
		l.also("name", "")
	}
}

func mailtoLatitude(l *latitude) {
	uri := l.Input.String("uri")
	l.optionalIf(l.Expect.Rejected || !plainMailto.MatchString(uri))
	// A client may drop a repeated address or field, and all but the safe fields, and may decode MIME words.
	to, _ := l.want["to"].([]any)
	for i, address := range to {
		l.optionalIf(slices.Index(to, address) < i)
	}
	names := map[string]bool{}
	for _, header := range l.want.Rows("headers") {
		name := strings.ToLower(header[0])
		l.optionalIf(names[name] || name != "subject" && name != "body" || strings.Contains(header[1], "=?") ||
			strings.ContainsFunc(strings.ReplaceAll(header[1], "\r\n", ""), unicode.IsControl))
		names[name] = true
	}
	if l.got != nil && mailFolded(l.got) == mailFolded(l.want) {
		l.AlsoAccept = append(l.AlsoAccept, conformance.Expect{Output: l.got})
	}
}

// mailFolded writes an output with its domains and the names of its fields in lower case.
func mailFolded(output conformance.Fields) string {
	var folded []any
	addresses, _ := output["to"].([]any)
	for _, item := range addresses {
		address, _ := item.(string)
		at := strings.LastIndex(address, "@") + 1
		folded = append(folded, address[:at]+strings.ToLower(address[at:]))
	}
	for _, header := range output.Rows("headers") {
		if len(header) > 0 {
			header[0] = strings.ToLower(header[0])
		}
		folded = append(folded, header)
	}
	return string(conformance.AppendJSON(nil, folded))
}

func (l *latitude) urn(input string) {
	uri := l.Input.String(input)
	// RFC 8141 §2 only advises an error for a stray "?", and §5 keeps some NIDs from being registered.
	l.optionalIf(l.Expect.Rejected && strings.Contains(uri, "?"))
	if !plainNID.MatchString(uri) || strings.HasPrefix(strings.ToLower(uri), "urn:urn") {
		l.optional = l.optional || !l.Expect.Rejected
	}
}

// normalForm binds a parser only for http and https, whose RFC defines one (RFC 9110 §4.2.3).
func (l *latitude) normalForm(input string) {
	l.generic(input)
	uri := l.Input.String(input)
	l.optionalIf(l.Expect.Rejected || parserOf[schemeOf(uri)] != "http.parse" || respellable.MatchString(uri) || oddPort.MatchString(uri))
}
