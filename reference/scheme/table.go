package scheme

import (
	"slices"
	"strings"
)

// A Transport is what carries a scheme's protocol by default.
type Transport string

// The transports. A scheme whose RFC gives no default has the empty one.
const (
	TCP  Transport = "tcp"
	UDP  Transport = "udp"
	TLS  Transport = "tls"  // TLS over TCP
	DTLS Transport = "dtls" // DTLS over UDP
)

// A Scheme is one row of the table of schemes.
type Scheme struct {
	Name        string // in lower case
	DefaultPort int    // 0 if the scheme has none
	Transport   Transport
	RFC         int // with Section, where the default port is defined, or else the syntax
	Section     string

	host hostPlace
}

// A hostPlace says where the URIs of a scheme name their server.
type hostPlace int

const (
	optional    hostPlace = iota // in the authority, if anywhere
	inAuthority                  // scheme://host:port
	inPath                       // scheme:host:port
)

// table is sorted by name.
var table = []Scheme{
	{"acap", 674, TCP, 2244, "3.2", inAuthority},
	{"coap", 5683, UDP, 7252, "6.1", inAuthority},
	{"coap+tcp", 5683, TCP, 8323, "8.1", inAuthority},
	{"coap+ws", 80, TCP, 8323, "8.3", inAuthority},
	{"coaps", 5684, DTLS, 7252, "6.2", inAuthority},
	{"coaps+tcp", 5684, TLS, 8323, "8.2", inAuthority},
	{"coaps+ws", 443, TLS, 8323, "8.4", inAuthority},
	{"dict", 2628, TCP, 2229, "5", inAuthority},
	{"file", 0, "", 8089, "2", optional},
	{"ftp", 21, TCP, 1738, "3.2", inAuthority},
	{"gopher", 70, TCP, 4266, "2.1", inAuthority},
	{"http", 80, TCP, 9110, "4.2.1", inAuthority},
	{"https", 443, TLS, 9110, "4.2.2", inAuthority},
	{"icap", 1344, TCP, 3507, "4.2", inAuthority},
	{"imap", 143, TCP, 5092, "1", inAuthority},
	{"ipp", 631, TCP, 3510, "4.2", inAuthority},
	{"ipps", 631, TLS, 7472, "4.3", inAuthority},
	{"ldap", 389, TCP, 4516, "3", optional},
	{"mailto", 0, "", 6068, "2", optional},
	{"news", 119, TCP, 5538, "2", optional},
	{"nfs", 2049, TCP, 2224, "1", inAuthority},
	{"nntp", 119, TCP, 5538, "2", inAuthority},
	{"pop", 110, TCP, 2384, "3", inAuthority},
	{"prospero", 1525, "", 4157, "2", inAuthority},
	{"rsync", 873, TCP, 5781, "2", inAuthority},
	{"rtsp", 554, TCP, 7826, "4.2", inAuthority},
	{"rtsps", 322, TLS, 7826, "4.2", inAuthority},
	{"rtspu", 554, UDP, 2326, "3.2", inAuthority},
	{"sip", 5060, UDP, 3261, "19.1.2", inPath},
	{"sips", 5061, TLS, 3261, "19.1.2", inPath},
	{"snews", 563, TLS, 5538, "8.1", optional},
	{"snmp", 161, UDP, 4088, "3", inAuthority},
	{"stun", 3478, UDP, 7064, "3.2", inPath},
	{"stuns", 5349, TLS, 7064, "3.2", inPath},
	{"telnet", 23, TCP, 4248, "2", inAuthority},
	{"tn3270", 23, TCP, 6270, "2.2", inAuthority},
	{"turn", 3478, "", 7065, "3.2", inPath},
	{"turns", 5349, TLS, 7065, "3.2", inPath},
	{"urn", 0, "", 8141, "2", optional},
	{"wais", 210, "", 4156, "2", inAuthority},
	{"ws", 80, TCP, 6455, "3", inAuthority},
	{"wss", 443, TLS, 6455, "3", inAuthority},
}

// All returns the known schemes, sorted by name.
func All() []Scheme { return slices.Clone(table) }

// Lookup returns the scheme of that name, in any letter case.
func Lookup(name string) (Scheme, bool) {
	i, found := slices.BinarySearchFunc(table, strings.ToLower(name), func(s Scheme, name string) int {
		return strings.Compare(s.Name, name)
	})
	// Equal lengths keep out the non-ASCII letters whose lower case is ASCII, such as U+0130.
	if !found || len(name) != len(table[i].Name) {
		return Scheme{}, false
	}
	return table[i], true
}
