package rfc3986

import "fmt"

// Components holds the parts of a URI reference, already percent-encoded. Nil means absent.
type Components struct {
	Scheme, Userinfo, Host, Port *string
	Path                         string
	Query, Fragment              *string
}

// Components returns the parts of u. Change some and [Components.Compose] to get another URI.
func (u URI) Components() Components {
	return Components{
		Scheme:   optional(u.Scheme()),
		Userinfo: optional(u.Userinfo()),
		Host:     optional(u.Host()),
		Port:     optional(u.Port()),
		Path:     u.Path(),
		Query:    optional(u.Query()),
		Fragment: optional(u.Fragment()),
	}
}

// Compose joins the components into a URI reference. It fails unless the result parses back into
// the same components, so a "#" in a query or a path without its "/" cannot change their meaning.
//
// https://www.rfc-editor.org/rfc/rfc3986#section-5.3
func (c Components) Compose() (URI, error) {
	authority := delimited("", c.Userinfo, "@") + delimited("", c.Host, "") + delimited(":", c.Port, "")
	u, err := Parse(delimited("", c.Scheme, ":") + delimited("//", optional(authority, c.Host != nil), "") +
		c.Path + delimited("?", c.Query, "") + delimited("#", c.Fragment, ""))
	if err != nil {
		return URI{}, err
	}
	for _, given := range []struct {
		name  Component
		value *string
	}{
		{Scheme, c.Scheme}, {Userinfo, c.Userinfo}, {Host, c.Host}, {Port, c.Port},
		{Path, &c.Path}, {Query, c.Query}, {Fragment, c.Fragment},
	} {
		parsed, present := u.Get(given.name)
		if present != (given.value != nil) || present && parsed != *given.value {
			return URI{}, fmt.Errorf("rfc3986: the components would be read back with a different %s", given.name)
		}
	}
	return u, nil
}

func optional(value string, present bool) *string {
	if !present {
		return nil
	}
	return &value
}

func delimited(before string, value *string, after string) string {
	if value == nil {
		return ""
	}
	return before + *value + after
}
