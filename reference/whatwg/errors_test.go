package whatwg_test

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/urlspec/urlspec/reference/idna"
	"github.com/urlspec/urlspec/reference/whatwg"
)

// unmark removes the "›" from marked, and returns where it was.
func unmark(marked string) (input string, offset int) {
	return strings.Replace(marked, "›", "", 1), strings.Index(marked, "›")
}

func TestEveryValidationErrorHasItsPlace(t *testing.T) {
	type places struct{ harmless, fatal []string }
	all := map[whatwg.ErrorType]places{
		whatwg.DomainToASCII:        {[]string{"http://›a_b/"}, []string{"http://u@›a<b/", "http://›\u00AD/", "http://›a\u200D"}},
		whatwg.DomainPercentEncoded: {harmless: []string{"http://a›%62%63/"}},
		whatwg.HostInvalidCodePoint: {fatal: []string{"a://bé›^/"}},
		whatwg.IPv4EmptyPart:        {harmless: []string{"http://1.2.3.4›./", "http://›%31.2.3.4./"}},
		whatwg.IPv4TooFewParts:      {harmless: []string{"http://›1.2.3/"}},
		whatwg.IPv4TooManyParts:     {fatal: []string{"http://›1.2.3.4.5/"}},
		whatwg.IPv4NonNumericPart:   {fatal: []string{"http://1.›1a.1/", "http://1.›.1/", "http://1.›08/", "http://›1.㍱.1/"}},
		whatwg.IPv4NonDecimalPart:   {harmless: []string{"http://1.2.›0X3.4/", "http://1.2.3.›00/"}},
		whatwg.IPv4OutOfRangePart:   {[]string{"http://1.2.›256/"}, []string{"http://1.›256.3.256/", "http://›256.256.3.4/", "http://›4294967296/"}},
		whatwg.IPv4NonASCIIInput:    {harmless: []string{"http://›1.2.3.４/"}},

		whatwg.IPv6Unclosed:               {fatal: []string{"http://[::1›/"}},
		whatwg.IPv6InvalidCompression:     {fatal: []string{"http://[›:1]/"}},
		whatwg.IPv6TooManyPieces:          {fatal: []string{"http://[1:2:3:4:5:6:7:8:›9]/"}},
		whatwg.IPv6MultipleCompression:    {fatal: []string{"http://[1::2:›:3]/"}},
		whatwg.IPv6InvalidCodePoint:       {fatal: []string{"http://[1:2›g]/", "http://[1:›]/", "http://[1234›5]"}},
		whatwg.IPv6TooFewPieces:           {fatal: []string{"http://[1:2›]/"}},
		whatwg.IPv6PieceLeadingZero:       {harmless: []string{"http://[0::›01]/"}},
		whatwg.IPv4InIPv6TooManyPieces:    {fatal: []string{"http://[1:2:3:4:5:6:7:›1.2.3.4]/"}},
		whatwg.IPv4InIPv6InvalidCodePoint: {fatal: []string{"ws://[::1.›02.3.4]", "ws://[::1.2›x]", "ws://[::1.2.3.4›.]", "ws://[::›.1]"}},
		whatwg.IPv4InIPv6OutOfRangePart:   {fatal: []string{"http://[::1.›256.3.4]/"}},
		whatwg.IPv4InIPv6TooFewParts:      {fatal: []string{"http://[::1.2.3›]/"}},

		whatwg.InvalidURLUnit: {harmless: []string{
			"› a:b", "a:b› ", " a›\t:b", "a:é›%4", "a:/›\\", "a:?›\uFDD0", "a:#›#", "a://b›{", "a://b›%", "a:›\xFF", "a:\xED\xA0\x80\n›^",
		}},
		whatwg.SpecialSchemeMissingFollowingSolidus: {harmless: []string{"http:›h", "http://›/h", "file:›/a"}},
		whatwg.MissingSchemeNonRelativeURL:          {fatal: []string{"  ›a/b", "›"}},
		whatwg.InvalidReverseSolidus:                {harmless: []string{"http://h›\\", "http://h/a›\\", "file:/›\\h"}},
		whatwg.InvalidCredentials:                   {harmless: []string{"a://u›@@h", "a://u@›@h"}},
		whatwg.HostMissing:                          {fatal: []string{"http://›?", "a://u@›/", "a://›:1"}},
		whatwg.PortOutOfRange:                       {fatal: []string{" \nht\ttp://\xF0\x9F@h:\r›65536"}},
		whatwg.PortInvalid:                          {fatal: []string{"http://h:99999›x"}},
		whatwg.FileInvalidWindowsDriveLetter:        {harmless: []string{"file:›c:/a"}},
		whatwg.FileInvalidWindowsDriveLetterHost:    {harmless: []string{"file://›c:/a"}},
	}
	if len(all) != 31 || len(whatwg.ErrorTypes()) != 31 {
		t.Fatalf("%d types are tested, of %d", len(all), len(whatwg.ErrorTypes()))
	}
	for _, errorType := range whatwg.ErrorTypes() {
		for _, marked := range all[errorType].harmless {
			checkPlace(t, errorType, marked, false)
		}
		for _, marked := range all[errorType].fatal {
			checkPlace(t, errorType, marked, true)
		}
	}
}

func checkPlace(t *testing.T, errorType whatwg.ErrorType, marked string, fatal bool) {
	t.Helper()
	input, offset := unmark(marked)
	want := whatwg.ValidationError{Type: errorType, Offset: offset}
	var report whatwg.Report
	options := whatwg.Options{Report: &report}
	if !fatal {
		options.Base = mustParse(t, "file:///")
	}
	if _, err := options.Parse(input); (err != nil) != fatal || !slices.Contains(report.Errors, want) {
		t.Errorf("%q: got %v and error %v, want %v", marked, report.Errors, err, want)
	}
	if _, err := whatwg.Parse(input); fatal {
		checkFailure(t, err, errorType, marked)
	}
}

func checkFailure(t *testing.T, err error, errorType whatwg.ErrorType, marked string) {
	t.Helper()
	input, offset := unmark(marked)
	failure, ok := errors.AsType[*whatwg.ParseError](err)
	if !ok || failure.Input != input || failure.Offset != offset || !errors.Is(err, errorType) || errors.Is(err, whatwg.ErrLimit) {
		t.Errorf("%q: got %v, want %v", marked, err, errorType)
	}
}

func TestErrorsAreReportedAsOftenAsTheStandardRaisesThem(t *testing.T) {
	for input, want := range map[string][]int{
		"http://%61%62/": {7}, "a://u:p@@h": {7, 8}, "a://h%{%}": {6, 5},
	} {
		var report whatwg.Report
		_, err := whatwg.Options{Report: &report}.Parse(input)
		var got []int
		for _, found := range report.Errors {
			got = append(got, found.Offset)
		}
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %v and %v, want errors at %d", input, report.Errors, err, want)
		}
	}
}

func TestOtherFailures(t *testing.T) {
	_, err := whatwg.ParseHost("")
	checkFailure(t, err, whatwg.HostMissing, "›")
	_, err = whatwg.ParseOpaqueHost("a\xFF\tb")
	checkFailure(t, err, whatwg.HostInvalidCodePoint, "a\xFF›\tb")
	for _, delimiter := range "\n\r#/:?" {
		_, err = whatwg.ParseOpaqueHost("a" + string(delimiter))
		checkFailure(t, err, whatwg.HostInvalidCodePoint, "a›"+string(delimiter))
	}
	_, err = whatwg.ParseWithBase("http://h/", "a://b:x")
	checkFailure(t, err, whatwg.PortInvalid, "a://b:›x")
}

func TestSetterErrors(t *testing.T) {
	for _, c := range []struct {
		url, setter, marked string
		want                error
		href                string
	}{
		{"http://h/", "href", "›b", whatwg.MissingSchemeNonRelativeURL, ""},
		{"http://h/", "protocol", "a", whatwg.ErrIgnored, ""},
		{"http://h/", "protocol", "1", whatwg.ErrIgnored, ""},
		{"http://h:443/", "protocol", "HTT\tPS:x", nil, "https://h/"},
		{"file://h/", "username", "u", whatwg.ErrIgnored, ""},
		{"a:b", "host", "h", whatwg.ErrIgnored, ""},
		{"a://u@h", "host", "", whatwg.ErrIgnored, ""},
		{"http://h/", "host", "›", whatwg.HostMissing, ""},
		{"http://h/", "host", "›:1", whatwg.HostMissing, ""},
		{"http://h/", "host", "\t[1›g]", whatwg.IPv6InvalidCodePoint, ""},
		{"file://h/", "host", "›a:1", whatwg.DomainToASCII, ""},
		{"http://h:1/", "host", "g:›65536", whatwg.PortOutOfRange, "http://g:1/"},
		{"http://h:1/", "host", "g:x", nil, "http://g:1/"},
		{"http://h/", "hostname", "g:1", whatwg.ErrIgnored, ""},
		{"http://h/", "port", "x", whatwg.ErrIgnored, ""},
		{"http://h:1/", "port", "\t", whatwg.ErrIgnored, ""},
		{"http://h/", "port", "›65536", whatwg.PortOutOfRange, ""},
		{"a:b", "pathname", "c", whatwg.ErrIgnored, ""},
	} {
		u := mustParse(t, c.url)
		value, _ := unmark(c.marked)
		err := setters[c.setter](&u, value)
		if !errors.Is(err, c.want) || u.Href() != cmp.Or(c.href, c.url) {
			t.Errorf("got %q and %v, want %+v", u, err, c)
		}
		if errorType, ok := errors.AsType[whatwg.ErrorType](c.want); ok {
			checkFailure(t, err, errorType, c.marked)
		}
	}
}

func TestNamesAndLinks(t *testing.T) {
	quoted := func(length int) string {
		_, err := whatwg.Parse(strings.Repeat("a", length))
		return strings.Fields(err.Error())[3]
	}
	_, limit := whatwg.ParseHost(strings.Repeat("é", idna.MaxLabelLength+1))
	for _, c := range []struct{ got, want string }{
		{whatwg.DomainToASCII.Link(), "https://url.spec.whatwg.org/#validation-error-domain-to-ascii"},
		{whatwg.IPv4EmptyPart.Link(), "https://url.spec.whatwg.org/#ipv4-empty-part"},
		{whatwg.PathStartState.Link(), "https://url.spec.whatwg.org/#path-start-state"},
		{whatwg.OpaquePathState.Link(), "https://url.spec.whatwg.org/#cannot-be-a-base-url-path-state"},
		{whatwg.PortInvalid.Error(), "port-invalid"},
		{whatwg.ErrorType(32).String(), ""},
		{whatwg.NoHost.String(), "none"},
		{quoted(200), `"` + strings.Repeat("a", 200) + `":`},
		{quoted(201), `"` + strings.Repeat("a", 200) + `"...:`},
		{limit.Error(), whatwg.ErrLimit.Error() + ": " + idna.ErrLimit.Error()},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestLimits(t *testing.T) {
	label := strings.Repeat("é", idna.MaxLabelLength+1)
	u := mustParse(t, "http://h/")
	_, parseErr := whatwg.Parse("http://" + label)
	_, hostErr := whatwg.ParseHost(label)
	for _, err := range []error{parseErr, hostErr, u.SetHost(label)} {
		if _, failure := errors.AsType[*whatwg.ParseError](err); failure || !errors.Is(err, whatwg.ErrLimit) || !errors.Is(err, idna.ErrLimit) {
			t.Errorf("got %v, want only a limit", err)
		}
	}
}

func TestAnASCIIHostIsNeverPastTheLimit(t *testing.T) {
	for _, forbidden := range "\x00\t\n\r\x1F #%/:<>?@[\\]^|\x7F" {
		if _, err := whatwg.ParseHost(strings.Repeat("a", idna.MaxLabelLength) + string(forbidden)); !errors.Is(err, whatwg.DomainToASCII) {
			t.Errorf("%q: got %v", forbidden, err)
		}
	}
}

func TestIllFormedUTF8(t *testing.T) {
	for input, count := range map[string]int{
		"\xFF": 1, "\xC0\x80": 2, "\xE2\x82": 1, "\xF0\x9F\x98": 1, "\xF4\x90\x80\x80": 4, "\xE2\t\x82\xAC": 3,
		"\xED\xA0\x80": 1, "\xED\xA0": 2, "\xED\xA0\xBD\xED\xB8\x80": 2,
	} {
		want := strings.Repeat("%EF%BF%BD", count)
		u := mustParse(t, "a:"+input)
		if err := u.SetHash(input); err != nil || u.Href() != "a:"+want+"#"+want {
			t.Errorf("%q: got %q, want %d replacements in each part", input, u, count)
		}
		if host, err := whatwg.ParseOpaqueHost(input); !strings.Contains(input, "\t") && host.String() != want {
			t.Errorf("%q as a host: got %q, %v", input, host, err)
		}
		if whatwg.IsValid("a:"+input, whatwg.URL{}) {
			t.Errorf("%q is valid", input)
		}
	}
}

func TestSteps(t *testing.T) {
	for _, c := range []struct{ input, base, want string }{
		{" ht\ttps:///u@h:1/a?b#c ", "", "scheme start<h> scheme<t\ttps:> special authority slashes<//> " +
			"special authority ignore slashes</> authority<u@> host<h:> port<1> path start</> path<a?> query<b#> fragment<c>"},
		{"a:b#", "", "scheme start<a> scheme<:> opaque path<b#> fragment<>"},
		{"a:/b", "", "scheme start<a> scheme<:/> path or authority<> path<b>"},
		{"b/c", "a:/", "scheme start<> scheme<> no scheme<> relative<> path<b/c>"},
		{"?b", "a:/", "scheme start<> no scheme<> relative<?> query<b>"},
		{"#b", "a:", "scheme start<> no scheme<#> fragment<b>"},
		{"ws:/c", "ws://h", "scheme start<w> scheme<s:> special relative or authority<> relative</> relative slash<> path<c>"},
		{"//h/", "file:", "scheme start<> no scheme<> file</> file slash</> file host<h> path start</> path<>"},
		{"a://h:1x/", "", "scheme start<a> scheme<:/> path or authority</> authority<> host<h:> port<1>"},
	} {
		report := whatwg.Report{Steps: make([]whatwg.Step, 1)}
		base, _ := whatwg.Parse(c.base)
		_, _ = whatwg.Options{Base: base, Report: &report}.Parse(c.input)
		var steps []string
		for _, step := range report.Steps {
			steps = append(steps, fmt.Sprintf("%s<%s>", strings.TrimSuffix(step.State.String(), " state"), c.input[step.Start:step.End]))
		}
		if got := strings.Join(steps, " "); got != c.want {
			t.Errorf("%q:\n got %q\nwant %q", c.input, got, c.want)
		}
	}
}
