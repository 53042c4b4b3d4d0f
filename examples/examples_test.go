// Package examples tests the programs that read the vectors in other languages.
package examples

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/export"
	"github.com/urlspec/urlspec/internal/testenv"
	"github.com/urlspec/urlspec/vectors"
)

type example struct {
	argv []string
	op   string
	// utf16 says that it reads the files with lone surrogates.
	utf16 bool
	// For the input right, the runtime gives answer as the output field.
	right         conformance.Fields
	field, answer string
}

var examples = []example{
	{[]string{"python3", "python/check_urljoin.py"}, "uri.resolve", false,
		conformance.Fields{"uri": "b", "base": "http://h/a"}, "uri", "http://h/b"},
	{[]string{"node", "javascript/check-url.mjs"}, "url.parse", true,
		conformance.Fields{"url": "http://h/" + conformance.FromCodePoints(0xD800)}, "pathname", "/%EF%BF%BD"},
	{[]string{"java", "java/CheckUrlEncoder.java"}, "form.serialize", false,
		conformance.Fields{"pairs": []any{[]any{"a b", "😀"}}}, "text", "a+b=%F0%9F%98%80"},
}

func (e example) run(t *testing.T, folder string) (output string, passed, failed int) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), testenv.Program(t, e.argv[0]), e.argv[1], folder)
	if e.argv[0] == "java" {
		if os.Getenv("URLSPEC_GSON") == "" {
			testenv.Skip(t, "needs Gson: set URLSPEC_GSON to its jar")
		}
		cmd.Env = append(cmd.Environ(), "CLASSPATH="+os.Getenv("URLSPEC_GSON"))
	}
	printed, exit := cmd.CombinedOutput()
	output = strings.TrimSpace(string(printed))
	if _, err := fmt.Sscanf(output[strings.LastIndex(output, "\n")+1:], "%d passed, %d failed", &passed, &failed); err != nil {
		t.Fatalf("no summary (%v):\n%s", exit, output)
	}
	if conforms := passed > 0 && failed == 0; conforms != (exit == nil) {
		t.Errorf("%d passed and %d failed, but it ended with %v", passed, failed, exit)
	}
	return output, passed, failed
}

func TestExamplesJudgeEveryCaseOfTheirOperation(t *testing.T) {
	cases, err := vectors.Load(vectors.FS)
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range examples {
		t.Run(e.argv[0], func(t *testing.T) {
			t.Parallel()
			want := len(slices.DeleteFunc(slices.Clone(cases), func(c conformance.Case) bool {
				return c.Op != e.op || c.Optional() || c.Input.Has("encoding") || c.NeedsUTF16() && !e.utf16
			}))
			_, passed, failed := e.run(t, filepath.Join(testenv.Root(t), "vectors"))
			if passed == 0 || passed+failed != want {
				t.Errorf("%d passed and %d failed, of %d cases", passed, failed, want)
			}
		})
	}
}

func TestExamplesFailOnlyWhatNoAnswerAccepts(t *testing.T) {
	for _, e := range examples {
		right := conformance.Expect{Output: conformance.Fields{e.field: e.answer}}
		wrong := conformance.Expect{Output: conformance.Fields{e.field: "wrong"}}
		for name, also := range map[string][]conformance.Expect{"wrong": nil, "also accepted": {right}} {
			t.Run(e.argv[0]+" "+name, func(t *testing.T) {
				t.Parallel()
				c := conformance.Case{ID: conformance.ID(e.op, e.right), Op: e.op, Input: e.right, Expect: wrong, AlsoAccept: also}
				c.Feature = c.Standard() + "/example.feature"
				rendered, err := export.Native([]conformance.Case{c})
				if err != nil {
					t.Fatal(err)
				}
				folder := t.TempDir()
				if err := export.Write(folder, rendered); err != nil {
					t.Fatal(err)
				}
				output, passed, failed := e.run(t, folder)
				if passed != len(also) || failed != 1-passed || strings.Contains(output, c.ID) != (failed == 1) {
					t.Errorf("got:\n%s", output)
				}
			})
		}
	}
}
