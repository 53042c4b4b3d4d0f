package scheme

import (
	"cmp"
	"net/netip"
	"strconv"
	"strings"

	"github.com/urlspec/urlspec/reference/internal/percent"
	"github.com/urlspec/urlspec/reference/rfc3986"
)

// Normalize applies syntax-based and then scheme-based normalization (RFC 3986 §6.2.2 and §6.2.3).
//
// After an authority, an empty path becomes "/", an empty or default port goes, and any other port
// loses its leading zeros. The domains of a mailto URI go to lower case, and a local file URI gets
// an empty authority. The IPv6 address of a coap or coaps URI takes the form of RFC 5952. A URN gets
// the case normalization of RFC 8141 §3.1 alone, because decoding or removing dot-segments would
// turn it into another name.
//
// https://www.rfc-editor.org/rfc/rfc3986#section-6.2.3
func Normalize(text string) (string, error) {
	u, err := parse(text)
	if err != nil {
		return "", err
	}
	switch u.scheme.Name {
	case "urn":
		return normalizeURN(u)
	case "mailto":
		return normalizeMailto(u)
	case "file":
		return normalizeFile(u.normalized().withNormalAuthority()), nil
	}
	return u.normalized().withNormalAuthority(), nil
}

// Equivalent reports whether two URIs have the same normal form, fragments included. False does
// not prove that they identify different resources. URNs have a wider rule: see [URN.Equivalent].
func Equivalent(a, b string) (bool, error) {
	first, firstErr := Normalize(a)
	second, secondErr := Normalize(b)
	if err := cmp.Or(firstErr, secondErr); err != nil {
		return false, err
	}
	return first == second, nil
}

func (u uri) normalized() uri { return uri{u.Normalize(), u.scheme} }

func (u uri) withNormalAuthority() string {
	text, host, path := u.String(), u.get(rfc3986.Host), u.get(rfc3986.Path)
	if !host.present {
		return text
	}
	return text[:host.offset] + u.normalHost() + u.normalPort() + cmp.Or(path.text, "/") + text[path.end().offset:]
}

// normalHost respells an IPv6 address where the scheme asks for it.
//
// https://www.rfc-editor.org/rfc/rfc7252#section-6.3
func (u uri) normalHost() string {
	host := u.get(rfc3986.Host).text
	if u.scheme.Name != "coap" && u.scheme.Name != "coaps" {
		return host
	}
	address, err := netip.ParseAddr(strings.Trim(host, "[]"))
	if err != nil || !address.Is6() {
		return host
	}
	return "[" + address.String() + "]"
}

// normalPort returns the port with its colon, or "" if the normal form has none.
func (u uri) normalPort() string {
	digits := u.get(rfc3986.Port).text
	number := cmp.Or(strings.TrimLeft(digits, "0"), "0")
	if digits == "" || u.scheme.DefaultPort != 0 && number == strconv.Itoa(u.scheme.DefaultPort) {
		return ""
	}
	return ":" + number
}

// upperTriplets returns text with the hex digits of its percent-encodings in upper case.
func upperTriplets(text string) string {
	upper := make([]byte, 0, len(text))
	for text != "" {
		if b, encoded := percent.ByteAt(text, 0); encoded {
			upper, text = percent.AppendByte(upper, b), text[len("%XX"):]
		} else {
			upper, text = append(upper, text[0]), text[1:]
		}
	}
	return string(upper)
}
