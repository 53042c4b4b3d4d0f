package rfc3986

import "strings"

// A HostKind names the rule that a host matches.
type HostKind string

// The kinds of host of §3.2.2.
const (
	NoHost      HostKind = ""
	RegName     HostKind = "reg-name"
	IPv4Address HostKind = "IPv4address"
	IPv6Address HostKind = "IPv6address"
	IPvFuture   HostKind = "IPvFuture"
)

// HostKind returns the first rule that the host matches. So 127.1 and 010.0.0.1 are registered
// names, although many resolvers take them for addresses (§7.4).
func (u URI) HostKind() HostKind {
	host, present := u.Host()
	if !present {
		return NoHost
	}
	if strings.HasPrefix(host, "[") {
		return literalKind(host)
	}
	if end, ok := scanIPv4(host, 0); ok && end == len(host) {
		return IPv4Address
	}
	return RegName
}

// literalKind tells the two kinds of IP literal apart in text that starts with "[".
func literalKind(text string) HostKind {
	if strings.HasPrefix(text, "[v") || strings.HasPrefix(text, "[V") {
		return IPvFuture
	}
	return IPv6Address
}

// host needs no case for IPv4address, because each one also matches reg-name.
//
// https://www.rfc-editor.org/rfc/rfc3986#section-3.2.2
func (p parser) host() error {
	if !p.has(p.hostStart, '[') {
		p.hostEnd = p.run(&regNameBytes, p.hostStart, Host)
		return nil
	}
	kind, scan := literalKind(p.text[p.hostStart:]), scanIPv6
	if kind == IPvFuture {
		scan = scanIPvFuture
	}
	end, ok := scan(p.text, p.hostStart+len("["))
	if !ok || !p.has(end, ']') {
		return p.fail(end, string(kind))
	}
	p.hostEnd = end + len("]")
	return nil
}

// Each scan function matches its rule at s[i:] and returns where it stopped, and whether what it
// read until then is complete.

func scanIPvFuture(s string, i int) (int, bool) {
	version := i + len("v")
	dot := hexBytes.SkipFew(s, version)
	if dot == version || !strings.HasPrefix(s[dot:], ".") {
		return dot, false
	}
	end := userinfoBytes.SkipFew(s, dot+1) // the same characters, here without percent-encoding
	return end, end > dot+1
}

// scanIPv6 stands for the nine alternatives of IPv6address, which together say: eight pieces, of
// which an IPv4 address may give the last two and one "::" at least one.
func scanIPv6(s string, i int) (int, bool) {
	const maxDigits = 4
	pieces, elided := 0, false
	for pieces < allPieces {
		if !elided && strings.HasPrefix(s[i:], "::") {
			i, pieces, elided = i+len("::"), pieces+1, true
			if hexBytes.SkipFew(s, i) == i {
				break
			}
		} else if pieces > 0 {
			if !strings.HasPrefix(s[i:], ":") {
				break
			}
			i++
		}
		end := min(hexBytes.SkipFew(s, i), i+maxDigits)
		if end == i {
			return i, false
		}
		if strings.HasPrefix(s[end:], ".") {
			end, ok := scanIPv4(s, i)
			return end, ok && complete(pieces+2, elided)
		}
		i, pieces = end, pieces+1
	}
	return i, complete(pieces, elided)
}

const allPieces = 8

func complete(pieces int, elided bool) bool {
	return pieces == allPieces || elided && pieces < allPieces
}

func scanIPv4(s string, i int) (int, bool) {
	for octet := range 4 {
		if octet > 0 {
			if !strings.HasPrefix(s[i:], ".") {
				return i, false
			}
			i++
		}
		end := digitBytes.SkipFew(s, i)
		if !isDecOctet(s[i:end]) {
			return i, false
		}
		i = end
	}
	return i, true
}

// isDecOctet reports whether digits spell 0 to 255 without a leading zero.
func isDecOctet(digits string) bool {
	switch len(digits) {
	case 1:
		return true
	case 2:
		return digits >= "10"
	case 3:
		return digits >= "100" && digits <= "255"
	}
	return false
}
