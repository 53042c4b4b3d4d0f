package report

import (
	"fmt"
	"strings"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/reference/whatwg"
)

// A Site is where the output of urlspec site is published. The zero value is none.
type Site struct{ root whatwg.URL }

// ParseSite reads the address of a site's folder or home page. "" is no site.
func ParseSite(address string) (Site, error) {
	if address == "" {
		return Site{}, nil
	}
	root, err := whatwg.Parse(address)
	if err != nil || !root.IsSpecial() {
		return Site{}, fmt.Errorf("the site %q is not an absolute URL, such as https://example.com/urlspec/", address)
	}
	return Site{root}, root.SetPathname(strings.TrimSuffix(strings.TrimSuffix(root.Pathname(), "/index.html"), "/") + "/")
}

// Link gives each failure of a report the link to its rule.
func (s Site) Link(r *Report) {
	for feature, rule := range r.Rules() {
		// Without a site there is no base, and so no link.
		if page, err := s.root.Parse(conformance.RulePage(feature.Path, rule.Title)); err == nil {
			for i := range rule.Failures {
				rule.Failures[i].Link = page.Href()
			}
		}
	}
}
