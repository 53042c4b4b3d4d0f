package explain

import (
	"regexp"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/reference/whatwg"
)

// A Difference is a reason why the readings differ, with the parts that it touches.
type Difference struct {
	// Parts is empty if the difference is that only one standard has a result.
	Parts []string `json:"parts"`
	Reason
}

func (u *URL) differences() []Difference {
	switch byURL, byRFC := u.URLStandard.Result != nil, u.RFC3986.Result != nil; {
	case !byURL && !byRFC:
		return nil
	case !byURL:
		return []Difference{{Reason: whyOnlyRFCAccepts(u.URLStandard.failure)}}
	case !byRFC:
		return []Difference{{Reason: u.whyOnlyURLStandardAccepts()}}
	}
	var found []Difference
	for _, part := range components {
		if !u.differsIn(part) {
			continue
		}
		for _, why := range u.whyPartDiffers(part) {
			i := slices.IndexFunc(found, func(d Difference) bool { return d.Reason == why })
			if i < 0 {
				i, found = len(found), append(found, Difference{Reason: why})
			}
			found[i].Parts = append(found[i].Parts, part)
		}
	}
	return found
}

func (u *URL) differsIn(part string) bool { return u.URLStandard.Parts[part] != u.RFC3986.Parts[part] }

func whyOnlyRFCAccepts(failure whatwg.ErrorType) Reason {
	switch failure {
	case whatwg.MissingSchemeNonRelativeURL:
		return needsBase
	case whatwg.HostMissing:
		return needsHost
	case whatwg.PortOutOfRange:
		return portTooLarge
	case whatwg.PortInvalid:
		// The RFC accepts only digits as a port, so it must have read this one as path.
		return slashesIgnored
	case whatwg.IPv4TooManyParts, whatwg.IPv4NonNumericPart, whatwg.IPv4OutOfRangePart:
		return mustBeAddress
	}
	return hostRestricted
}

func (u *URL) whyOnlyURLStandardAccepts() Reason {
	fault := u.RFC3986.Rejection
	text := u.textOf(fault)
	before, rest := text[:fault.Offset], text[fault.Offset:]
	isBlank := func(s string) bool { return !strings.ContainsFunc(s, func(r rune) bool { return r > ' ' }) }
	switch {
	case rest == "":
		return characterTolerated
	case strings.ContainsAny(rest[:1], "\t\n\r") || isBlank(before+rest[:1]) || isBlank(rest):
		return whitespaceStripped
	case rest[0] == '\\' && u.URLStandard.url.IsSpecial() && fault.Name != query && fault.Name != fragment:
		return backslashIsSlash
	case rest[0] == '@':
		return lastAtWins
	case fault.Name == "segment-nz-nc":
		return colonIsData
	case rest[0] == '|' && u.URLStandard.url.Scheme() == "file" && driveLetter.MatchString(u.URLStandard.url.Pathname()):
		return fileRules
	}
	return characterTolerated
}

var (
	driveLetter = regexp.MustCompile(`^/[A-Za-z]:(/|$)`)
	dotSegment  = regexp.MustCompile(`(?i)(^|[/:])(\.|%2e){1,2}([/?#]|$)`)
)

func (u *URL) whyPartDiffers(part string) []Reason {
	ours, theirs := u.URLStandard.Parts.String(part), u.RFC3986.Parts.String(part)
	if part == schemePart {
		return []Reason{lowerCased}
	}
	if why, differently := u.whyCutDifferently(); differently && part != fragment && (part != query || ours == "" || theirs == "") {
		return []Reason{why}
	}
	switch part {
	case userinfo:
		if strings.Count(ours, "%") > strings.Count(theirs, "%") {
			return []Reason{encoded}
		}
		return []Reason{emptyCredentials}
	case host:
		return []Reason{u.whyHostDiffers(ours, theirs)}
	case port:
		return []Reason{portIsNumber}
	case path:
		return u.whyPathDiffers(ours, theirs)
	}
	return []Reason{encoded}
}

// whyCutDifferently says why the standards disagree on whether or where there is an authority.
func (u *URL) whyCutDifferently() (Reason, bool) {
	ours := u.URLStandard.url
	switch theirs := u.RFC3986.Parts; {
	case ours.Scheme() == "file":
		return fileRules, theirs[host] == nil || ours.Hostname() == "" && theirs[host] != ""
	case !ours.IsSpecial() || theirs.String(host) != "":
		return Reason{}, false
	case u.URLStandard.finds(schemePart) && !u.URLStandard.finds(host) && theirs[host] == nil:
		return sameSchemeIsRelative, true
	}
	return slashesIgnored, true
}

func (u *URL) whyHostDiffers(ours, theirs string) Reason {
	switch kind := u.URLStandard.url.ParsedHost().Kind(); {
	case ours == asciiLower(theirs):
		return lowerCased
	case kind == whatwg.IPv4Host:
		return hostIsAddress
	case kind == whatwg.IPv6Host:
		return shortestIPv6
	case kind == whatwg.OpaqueHost:
		return encoded
	}
	return domainMapped
}

// asciiLower leaves alone the letters, such as the Kelvin sign, that only IDNA would map.
func asciiLower(text string) string {
	return strings.Map(func(r rune) rune {
		if 'A' <= r && r <= 'Z' {
			r += 'a' - 'A'
		}
		return r
	}, text)
}

func (u *URL) whyPathDiffers(ours, theirs string) []Reason {
	var reasons []Reason
	if theirs == "" && ours == "/" {
		return []Reason{pathAdded}
	}
	if escaped := whatwg.PathSet.Encode(theirs); escaped == ours {
		return []Reason{encoded}
	} else if escaped != theirs {
		reasons = append(reasons, encoded)
	}
	if u.URLStandard.url.Scheme() == "file" && driveLetter.MatchString(ours) != driveLetter.MatchString(theirs) {
		return append(reasons, fileRules)
	}
	if dotSegment.MatchString(u.Input) || u.Base != nil && dotSegment.MatchString(*u.Base) {
		return append(reasons, dotsRemoved)
	}
	if u.URLStandard.url.Scheme() == "file" {
		return append(reasons, fileRules)
	}
	return reasons
}
