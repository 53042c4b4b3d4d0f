package explain

// DisagreementsFeature states, with examples, every rule that a [Reason] names.
const DisagreementsFeature = "uri/disagreements.feature"

// A Reason is one way in which the two standards part.
type Reason struct {
	Why  string `json:"why"`
	Link string `json:"link"`
	// Rule is the title of its rule in [DisagreementsFeature].
	Rule string `json:"rule"`
}

const (
	backslashRule  = "Only the URL Standard reads a backslash as a slash"
	whitespaceRule = "Only the URL Standard strips whitespace"
	characterRule  = "The URL Standard encodes or keeps characters that the RFC refuses"
	numbersRule    = "A host of numbers is a name to the RFC and an address to the URL Standard"
	hostRule       = "The URL Standard rewrites and restricts hosts"
	caseRule       = "The two standards fold case in different places"
	portRule       = "A port is digits to the RFC and a 16-bit number to the URL Standard"
	emptyRule      = "The URL Standard drops empty credentials and adds a missing path"
	slashesRule    = "The RFC counts slashes, and the URL Standard finds a host in a special URL however many there are"
	dotsRule       = "The URL Standard removes dot-segments while it parses, and never from an opaque path"
	referenceRule  = "The two standards accept different references and bases"
	fileRule       = "Only the URL Standard knows drive letters and localhost"
)

func reason(rule, anchor, why string) Reason {
	return Reason{Why: why, Link: "https://url.spec.whatwg.org/#" + anchor, Rule: rule}
}

// Why only the URL Standard accepts an input.
var (
	backslashIsSlash = reason(backslashRule, "invalid-reverse-solidus",
		"In a special URL the URL Standard reads a backslash as a slash. The RFC allows no backslash.")
	whitespaceStripped = reason(whitespaceRule, "concept-basic-url-parser",
		"The URL Standard trims spaces and controls, and removes tabs and newlines. The RFC allows none.")
	lastAtWins = reason(characterRule, "authority-state",
		"The URL Standard starts the host after the last @ and encodes the others. The RFC allows only one.")
	characterTolerated = reason(characterRule, "percent-encoded-bytes",
		"The URL Standard encodes or keeps a character that the RFC does not allow there.")
	colonIsData = reason(referenceRule, "no-scheme-state",
		"If what is before a colon is no scheme, the URL Standard reads a relative path. The RFC needs ./ in front.")
)

// Why only the RFC accepts an input.
var (
	needsBase = reason(referenceRule, "no-scheme-state",
		"A relative reference is a value of its own to the RFC. The URL Standard needs a base whose path is not opaque.")
	needsHost = reason(slashesRule, "host-missing",
		"The RFC's grammar allows an absent or empty host anywhere. The URL Standard needs one here.")
	mustBeAddress = reason(numbersRule, "ends-in-a-number-checker",
		"To the URL Standard a host that ends in a number must be an IPv4 address. To the RFC it may be a name.")
	hostRestricted = reason(hostRule, "host-parsing",
		"The RFC leaves the meaning of a host to the resolver. The URL Standard checks it, and refuses this one.")
	portTooLarge = reason(portRule, "port-state",
		"A port is any run of digits to the RFC, and at most 65535 to the URL Standard.")
)

// Why a part differs.
var (
	lowerCased = reason(caseRule, "url-parsing",
		"The URL Standard lower-cases it while parsing. The RFC does so only when it normalizes.")
	encoded = reason(characterRule, "percent-encoded-bytes",
		"The URL Standard percent-encodes characters that the RFC's reading has as written.")
	slashesIgnored = reason(slashesRule, "special-authority-ignore-slashes-state",
		"In a special URL the URL Standard finds a host after any number of slashes. The RFC needs exactly two.")
	sameSchemeIsRelative = reason(slashesRule, "special-relative-or-authority-state",
		"With the special scheme of its base and no //, the input is relative to the URL Standard. To the RFC it is absolute.")
	hostIsAddress = reason(numbersRule, "concept-ipv4-parser",
		"The URL Standard reads a host that ends in a number as an IPv4 address. To the RFC it is a name.")
	shortestIPv6 = reason(hostRule, "concept-ipv6-serializer",
		"The URL Standard writes an IPv6 address in its shortest form. The RFC keeps it as written.")
	domainMapped = reason(hostRule, "host-parsing",
		"The URL Standard percent-decodes a domain and maps it to ASCII by IDNA. The RFC keeps it as written.")
	portIsNumber = reason(portRule, "port-state",
		"The URL Standard drops an empty or default port, and leading zeros. The RFC keeps the digits.")
	emptyCredentials = reason(emptyRule, "concept-url-serializer",
		"The URL Standard drops an empty password, and empty user information. The RFC keeps them.")
	pathAdded = reason(emptyRule, "path-start-state",
		"In a special URL the URL Standard turns an empty path into /. The RFC does so only when it normalizes.")
	dotsRemoved = reason(dotsRule, "path-state",
		"The URL Standard removes dot-segments, even %2e, as it parses, but none from an opaque path. "+
			"The RFC removes plain ones from any path, when it resolves.")
	fileRules = reason(fileRule, "file-state",
		"In a file URL the URL Standard always has a host, empties localhost and treats a drive letter as the root. "+
			"The RFC has no rule for any scheme.")
)
