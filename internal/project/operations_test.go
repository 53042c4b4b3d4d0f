package project

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/bindings"
	"github.com/urlspec/urlspec/internal/testenv"
	"github.com/urlspec/urlspec/steps"
)

func TestEveryOperationHasABindingASentenceAndCases(t *testing.T) {
	cases := bundledCases(t)
	var names []string
	for _, op := range conformance.Operations() {
		names = append(names, op.Name)
		if len(steps.Wordings(op.Name)) == 0 {
			t.Errorf("%s has no sentence", op.Name)
		}
		if !slices.ContainsFunc(cases, func(c conformance.Case) bool { return c.Op == op.Name }) {
			t.Errorf("%s has no case", op.Name)
		}
	}
	slices.Sort(names)
	if diff := cmp.Diff(names, bindings.Reference().Handshake().Ops); diff != "" {
		t.Errorf("declared (-) and bound (+) operations differ:\n%s", diff)
	}
}

func TestOperationsPage(t *testing.T) {
	page := bytes.NewBufferString("# Operations\n\n" + generatedNotice + "\n" +
		"An operation is one question that a case puts to an implementation. `?` marks an optional input.\n" +
		"[features.md](features.md) explains the sentences, and [protocol.md](protocol.md) how an adapter answers.\n")
	for _, standard := range conformance.Standards {
		fmt.Fprintf(page, "\n## %s (`%s`)\n", standard.Title, standard.Name)
		for _, op := range standard.Operations {
			fmt.Fprintf(page, "\n### `%s`\n\n%s\n\n", op.Name, op.Doc)
			fmt.Fprintf(page, "- Input: %s\n- Output: %s\n", describeFields(op.Input), describeFields(op.Output))
			if op.Rejects != "" {
				fmt.Fprintf(page, "- Rejected: %s\n", op.Rejects)
			}
			fmt.Fprintf(page, "- Sentence: `%s`\n", strings.Join(steps.Wordings(op.Name), "`, or `"))
		}
	}
	testenv.Generated(t, "docs/operations.md", page.Bytes())
}

// describeFields names a type once for each run of fields that share it.
func describeFields(fields []conformance.Field) string {
	var runs, names []string
	for i, field := range fields {
		name := field.Name
		if field.Optional {
			name += "?"
		}
		names = append(names, "`"+name+"`")
		if i+1 == len(fields) || fields[i+1].Type.Name != field.Type.Name {
			runs, names = append(runs, strings.Join(names, ", ")+": "+field.Type.Name), nil
		}
	}
	return strings.Join(runs, "; ")
}
