package rfc3986_test

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"regexp"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/urlspec/urlspec/internal/testenv"
	"github.com/urlspec/urlspec/reference/rfc3986"
)

func readOutside(t testing.TB, name string) string {
	t.Helper()
	content, err := os.ReadFile(testenv.Outside(t, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func matches(rule rfc3986.Rule) func(string) bool {
	return func(text string) bool {
		_, err := rfc3986.ParseAs(rule, text)
		return err == nil
	}
}

func isHost(kind rfc3986.HostKind, before, after string) func(string) bool {
	return func(text string) bool {
		u, _ := rfc3986.Parse("//" + before + text + after)
		host, _ := u.Host()
		return u.HostKind() == kind && host == before+text+after
	}
}

func TestJSONSchemaFormats(t *testing.T) {
	for format, valid := range map[string]func(string) bool{
		"uri": matches(rfc3986.RuleURI), "uri-reference": matches(rfc3986.RuleURIReference),
		"iri": matches(rfc3986.RuleIRI), "iri-reference": matches(rfc3986.RuleIRIReference),
		"ipv4": isHost(rfc3986.IPv4Address, "", ""), "ipv6": isHost(rfc3986.IPv6Address, "[", "]"),
	} {
		var groups []struct {
			Tests []struct {
				Data  any
				Valid bool
			}
		}
		if err := json.Unmarshal([]byte(readOutside(t, "json-schema/"+format+".json")), &groups); err != nil {
			t.Fatal(err)
		}
		judged := 0
		for _, group := range groups {
			for _, c := range group.Tests {
				if text, isText := c.Data.(string); isText {
					if judged++; valid(text) != c.Valid {
						t.Errorf("%s %q: want valid to be %v", format, text, c.Valid)
					}
				}
			}
		}
		if t.Logf("%s: %d cases", format, judged); judged == 0 {
			t.Errorf("%s has no cases", format)
		}
	}
}

func TestW3CResolutions(t *testing.T) {
	statement := regexp.MustCompile(`(?m)^(@base|<[^>]*>) (?:<urn:ex:p> )?<([^>]*)>`)
	judged := 0
	for _, number := range []string{"01", "02", "07", "08"} {
		name := "w3c-rdf/IRI-resolution-" + number
		targets := map[string]string{}
		for _, s := range statement.FindAllStringSubmatch(readOutside(t, name+".nt"), -1) {
			targets[s[1]] = s[2]
		}
		var base rfc3986.URI
		for _, s := range statement.FindAllStringSubmatch(readOutside(t, name+".ttl"), -1) {
			subject, ref := s[1], mustParse(t, s[2])
			if subject == "@base" {
				base = ref
				continue
			}
			judged++
			if got, err := base.Resolve(ref); got.String() != targets[subject] {
				t.Errorf("%q against %q: got %q, %v; want %q", ref, base, got, err, targets[subject])
			}
		}
	}
	if judged != 136 {
		t.Errorf("judged %d resolutions, want 136", judged)
	}
}

// split gives what testdata/abnf_oracle.py does: the components that are present, or nil.
func split(rule rfc3986.Rule, text string) map[rfc3986.Component]string {
	u, err := rfc3986.ParseAs(rule, text)
	if err != nil {
		return nil
	}
	found := map[rfc3986.Component]string{}
	for _, c := range []rfc3986.Component{
		rfc3986.Scheme, rfc3986.Authority, rfc3986.Userinfo, rfc3986.Host, rfc3986.Port,
		rfc3986.Path, rfc3986.Query, rfc3986.Fragment,
	} {
		if value, present := u.Get(c); present {
			found[c] = value
		}
	}
	return found
}

func askABNFEngine(t *testing.T, inputs []string) *json.Decoder {
	python := testenv.Program(t, "python3")
	if exec.CommandContext(t.Context(), python, "-c", "import abnf").Run() != nil {
		testenv.Skip(t, "needs the Python package abnf: pip install abnf==2.9.1")
	}
	var lines, stderr bytes.Buffer
	for _, text := range inputs {
		if err := json.NewEncoder(&lines).Encode(text); err != nil {
			t.Fatal(err)
		}
	}
	oracle := exec.CommandContext(t.Context(), python, "-X", "utf8", "testdata/abnf_oracle.py")
	oracle.Stdin, oracle.Stderr = &lines, &stderr
	answers, err := oracle.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &stderr)
	}
	return json.NewDecoder(bytes.NewReader(answers))
}

func TestAgreesWithAnABNFEngine(t *testing.T) {
	inputs := make([]string, testenv.Size(400, 10_000))
	for seed := range inputs {
		inputs[seed] = anyReferences.Example(seed)
	}
	answers, valid := askABNFEngine(t, inputs), 0
	for _, text := range inputs {
		var want map[rfc3986.Rule]map[rfc3986.Component]string
		if err := answers.Decode(&want); err != nil {
			t.Fatal(err)
		}
		for rule, components := range want {
			if diff := cmp.Diff(components, split(rule, text)); diff != "" {
				t.Errorf("%s %q (-engine +ours):\n%s", rule, text, diff)
			}
		}
		if want[rfc3986.RuleURIReference] != nil {
			valid++
		}
	}
	if t.Logf("%d of %d inputs are valid", valid, len(inputs)); valid < len(inputs)/4 || valid > len(inputs)*3/4 {
		t.Error("the inputs are too one-sided to test the grammar")
	}
}
