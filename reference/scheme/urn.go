package scheme

import (
	"cmp"
	"strings"

	"github.com/urlspec/urlspec/reference/internal/byteclass"
	"github.com/urlspec/urlspec/reference/rfc3986"
)

// URN holds the parts of a URN, as written. Nil means absent.
type URN struct {
	NID string  // the namespace identifier
	NSS string  // the namespace specific string
	R   *string // after "?+": for the resolver
	Q   *string // after "?=": for the resource
	F   *string // after "#": for the client
}

const minNID, maxNID = 2, 32

var ldh = byteclass.Of(alphanumeric + "-")

// ParseURN parses a URN. It checks the syntax, not whether the namespace is or could be registered.
//
// https://www.rfc-editor.org/rfc/rfc8141#section-2
func ParseURN(text string) (URN, error) {
	u, err := parse(text, "urn")
	if err != nil {
		return URN{}, err
	}
	return urnOf(u)
}

// AssignedName returns "urn:NID:NSS" in the case in which it is compared. It can key a map.
func (n URN) AssignedName() string {
	return "urn:" + strings.ToLower(n.NID) + ":" + upperTriplets(n.NSS)
}

// Equivalent reports whether two URNs are URN-equivalent. The rules that a namespace may add are not applied.
//
// https://www.rfc-editor.org/rfc/rfc8141#section-3.1
func (n URN) Equivalent(other URN) bool { return n.AssignedName() == other.AssignedName() }

func urnOf(u uri) (URN, error) {
	nid, nss := u.get(rfc3986.Path).cut(":")
	nss.present = true // unlike r and q, it cannot be left out
	r, q, queryErr := cutRQ(u)
	// An authority leaves a path that is empty or starts with "/", and so no NID.
	err := cmp.Or(checkNID(nid), checkStart(nss, "NSS"),
		queryErr, checkStart(r, "r-component"), checkStart(q, "q-component"))
	if err != nil {
		return URN{}, err
	}
	return URN{nid.text, nss.text, r.orNil(), q.orNil(), u.get(rfc3986.Fragment).orNil()}, nil
}

// cutRQ splits what the generic syntax calls the query.
func cutRQ(u uri) (r, q piece, err error) {
	rest, q := u.pathAndQuery().from(len(u.Path())).cut("?=")
	if rest, r = rest.cut("?+"); rest.text != "" {
		err = rest.fault("query", ErrForbidden, `"?+" or "?="`)
	}
	return r, q, err
}

func checkNID(nid piece) error {
	if err := nid.only(&ldh, "NID", "a letter, digit or hyphen"); err != nil {
		return err
	}
	if len(nid.text) < minNID || len(nid.text) > maxNID {
		return nid.fault("NID", ErrLength, "2 to 32 characters")
	}
	for _, edge := range [...]piece{nid, nid.from(len(nid.text) - 1)} {
		if edge.text[0] == '-' {
			return edge.fault("NID", ErrCharacter, "a letter or digit at each end")
		}
	}
	return nil
}

// checkStart requires a part, if present, to start with a pchar. The generic syntax has checked the rest.
func checkStart(p piece, part string) error {
	switch {
	case !p.present:
		return nil
	case p.text == "":
		return p.fault(part, ErrMissing, "")
	case p.text[0] == '/' || p.text[0] == '?':
		return p.fault(part, ErrCharacter, `no "/" or "?" at the start`)
	}
	return nil
}

func normalizeURN(u uri) (string, error) {
	n, err := urnOf(u)
	if err != nil {
		return "", err
	}
	return n.AssignedName() + upperTriplets(u.String()[u.get(rfc3986.Path).end().offset:]), nil
}
