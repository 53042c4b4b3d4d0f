package cause

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/generate"
	"github.com/urlspec/urlspec/internal/oracle"
	"github.com/urlspec/urlspec/reference/whatwg"
)

// fieldOrder puts the parts of a URL before what is made of them, and the host first.
var fieldOrder = []string{
	"hostname", "protocol", "username", "password", "port", "pathname", "search", "hash", "host", "pairs", "results", "href", "origin",
}

// Foremost picks the difference that says most about a fault.
func Foremost(differences []conformance.Difference) conformance.Difference {
	if slices.ContainsFunc(differences, func(d conformance.Difference) bool { return d.Field == "href" || d.Field == "origin" }) {
		for _, field := range fieldOrder {
			if i := slices.IndexFunc(differences, func(d conformance.Difference) bool { return d.Field == field }); i >= 0 {
				return differences[i]
			}
		}
	}
	return differences[0]
}

// Narrow turns a difference between whole URIs into that of their first component that differs.
// Otherwise all faults of resolving would have one symptom.
func Narrow(d conformance.Difference) conformance.Difference {
	want, isText := d.Want.(string)
	got, bothText := d.Got.(string)
	if !isText || !bothText || d.Field != "uri" && d.Field != "iri" && d.Field != "href" {
		return d
	}
	given := splitURL(got, false)
	for i, p := range splitURL(want, false) {
		if p.text != given[i].text && (p.kind != schemeKind && p.kind != hostKind || !strings.EqualFold(p.text, given[i].text)) {
			return conformance.Difference{Field: p.name + " in the " + d.Field, Want: p.text, Got: given[i].text}
		}
	}
	return d
}

// Change says in a few words how a value departs from the wanted one, or returns "".
func Change(wanted, given any) string {
	want, got := asText(wanted), asText(given)
	switch {
	case wanted == nil && given == "" || wanted == "" && given == nil:
		return "empty and absent are confused"
	case strings.EqualFold(want, got):
		return "the letter case differs"
	case whatwg.PercentDecode(want) != whatwg.PercentDecode(got):
	case strings.Count(got, "%") < strings.Count(want, "%"):
		return "too little is percent-encoded"
	default:
		return "too much is percent-encoded"
	}
	switch {
	case isSubsequence(got, want):
		return "something is lost"
	case isSubsequence(want, got):
		return "something is kept or added"
	}
	return ""
}

func asText(value any) string {
	if text, isText := value.(string); isText || value == nil {
		return text
	}
	return string(conformance.AppendJSON(nil, value))
}

func isSubsequence(short, long string) bool {
	for i := 0; i < len(long) && short != ""; i++ {
		if long[i] == short[0] {
			short = short[1:]
		}
	}
	return short == ""
}

var (
	quoted      = regexp.MustCompile(`"(?:[^"\\]|\\.)*(?:"(?:\.\.\.)?|$)`)
	particulars = regexp.MustCompile(`^\w+: (?:cannot parse : |at byte \d+, )?|(?::| at (?:byte|index) \d).*`)
)

// Objection keeps of the reference's reason for a rejection what is the same for all its inputs.
func Objection(reason string) string {
	return strings.TrimSpace(particulars.ReplaceAllString(quoted.ReplaceAllString(reason, ""), ""))
}

// An anatomy is what is left in a minimal input, and so what its fault needs.
type anatomy struct {
	// action is the first setter or method. In a minimal series it leaves the state that the rest expose.
	action string
	// places names the odd parts, and ingredients adds what they and the other parts hold.
	places, ingredients []string
}

func dissect(request conformance.Request) (a anatomy) {
	for _, name := range []string{"changes", "calls"} {
		for _, row := range request.Input.Rows(name) {
			a.action, a.ingredients = cmp.Or(a.action, row[0]), append(a.ingredients, row[0])
		}
	}
	for _, name := range []string{"encoding", "set", "rule"} {
		if request.Input.Has(name) {
			a.ingredients = append(a.ingredients, request.Input.String(name))
		}
	}
	for _, slot := range generate.Slots(request) {
		if oracle.DependsOnLaterUnicode(slot.Text(request)) {
			a.ingredients = append(a.ingredients, "later Unicode")
		}
		for _, p := range partsOf(request, slot) {
			place := slot.Field + " " + p.name
			switch {
			case !p.isPlain():
				if p.kind != valueKind {
					a.places = append(a.places, p.name)
				}
				a.ingredients = append(a.ingredients, place+": "+strings.Join(classesIn(p.content()), " "))
			case p.kind == schemeKind || p.kind == hostKind || p.kind == valueKind:
				a.ingredients = append(a.ingredients, place+" = "+p.text)
			}
		}
	}
	slices.Sort(a.places)
	a.places = slices.Compact(a.places)
	return a
}
