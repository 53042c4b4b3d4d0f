package bindings

import (
	"cmp"
	"fmt"
	"unicode/utf8"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/reference/rfc3986"
)

var uriOps = map[string]conformance.Func{
	"uri.parse":      onURI("uri", rfc3986.RuleURIReference, uriComponents),
	"uri.validate":   validateURI,
	"uri.structure":  onURI("uri", rfc3986.RuleURIReference, uriStructure),
	"uri.compose":    composeURI,
	"uri.resolve":    resolveURI,
	"uri.normalize":  onURI("uri", rfc3986.RuleURI, rewrittenAs("uri", rfc3986.URI.Normalize)),
	"uri.equivalent": compareURIs,
	"uri.classify":   classifyURICharacter,
	"uri.encode":     encodeURIData,
	"uri.decode":     decodeURIData,
	"iri.toURI":      onURI("iri", rfc3986.RuleIRIReference, rewrittenAs("uri", rfc3986.URI.ToURI)),
	"iri.fromURI":    onURI("uri", rfc3986.RuleURIReference, rewrittenAs("iri", rfc3986.URI.ToIRI)),
	"legacy.parse":   parseLegacy,
	"legacy.split":   splitLegacy,
}

// onURI binds an operation whose one input must match rule.
func onURI(input string, rule rfc3986.Rule, output func(rfc3986.URI) conformance.Fields) conformance.Func {
	return func(in conformance.Fields) (conformance.Fields, error) {
		u, err := rfc3986.ParseAs(rule, in.String(input))
		return output(u), err
	}
}

func rewrittenAs(output string, rewrite func(rfc3986.URI) rfc3986.URI) func(rfc3986.URI) conformance.Fields {
	return func(u rfc3986.URI) conformance.Fields { return conformance.Fields{output: rewrite(u).String()} }
}

func uriComponents(u rfc3986.URI) conformance.Fields {
	c := u.Components()
	return conformance.Fields{
		"scheme": c.Scheme, "userinfo": c.Userinfo, "host": c.Host, "port": c.Port,
		"path": c.Path, "query": c.Query, "fragment": c.Fragment,
	}
}

func uriStructure(u rfc3986.URI) conformance.Fields {
	out := conformance.Fields{"hierPart": u.HierPart(), "authority": nil, "hostKind": nil, "segments": u.Segments()}
	if authority, present := u.Authority(); present {
		out["authority"], out["hostKind"] = authority, u.HostKind()
	}
	return out
}

func validateURI(in conformance.Fields) (conformance.Fields, error) {
	_, err := rfc3986.ParseAs(rfc3986.Rule(in.String("rule")), in.String("text"))
	return conformance.Fields{"valid": err == nil}, nil
}

func composeURI(in conformance.Fields) (conformance.Fields, error) {
	given := func(name string) *string {
		if in[name] == nil {
			return nil
		}
		return new(in.String(name))
	}
	u, err := rfc3986.Components{
		Scheme: given("scheme"), Userinfo: given("userinfo"), Host: given("host"), Port: given("port"),
		Path: in.String("path"), Query: given("query"), Fragment: given("fragment"),
	}.Compose()
	return conformance.Fields{"uri": u.String()}, err
}

func resolveURI(in conformance.Fields) (conformance.Fields, error) {
	base, baseErr := rfc3986.Parse(in.String("base"))
	ref, refErr := rfc3986.Parse(in.String("uri"))
	target, err := base.Resolve(ref)
	return conformance.Fields{"uri": target.String()}, cmp.Or(baseErr, refErr, err)
}

func compareURIs(in conformance.Fields) (conformance.Fields, error) {
	u, err := rfc3986.ParseAs(rfc3986.RuleURI, in.String("uri"))
	other, otherErr := rfc3986.ParseAs(rfc3986.RuleURI, in.String("other"))
	return conformance.Fields{"equivalent": u.Equivalent(other)}, cmp.Or(err, otherErr)
}

func classifyURICharacter(in conformance.Fields) (conformance.Fields, error) {
	character := in.String("character")
	r, _ := utf8.DecodeRuneInString(character)
	if string(r) != character {
		return nil, fmt.Errorf("%+q is not one character", character)
	}
	return conformance.Fields{"class": rfc3986.ClassOf(r), "legacyClass": rfc3986.LegacyClassOf(r)}, nil
}

func encodeURIData(in conformance.Fields) (conformance.Fields, error) {
	return conformance.Fields{"text": rfc3986.Encode(in.String("text"))}, nil
}

func decodeURIData(in conformance.Fields) (conformance.Fields, error) {
	octets, err := rfc3986.Decode(in.String("text"))
	return conformance.Fields{"bytes": []byte(octets)}, err
}

func parseLegacy(in conformance.Fields) (conformance.Fields, error) {
	l := rfc3986.ParseLegacy(in.String("uri"))
	return conformance.Fields{
		"scheme": l.Scheme, "user": l.User, "password": l.Password, "host": l.Host, "port": l.Port,
		"path": l.Path, "params": l.Params, "query": l.Query, "fragment": l.Fragment,
	}, nil
}

func splitLegacy(in conformance.Fields) (conformance.Fields, error) {
	l := rfc3986.ParseLegacy(in.String("uri"))
	return conformance.Fields{"segments": l.Segments(), "params": l.ParamPairs(), "query": l.QueryPairs()}, nil
}
