package conformance

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode"
)

// OptionalTag marks a case that rests on a SHOULD or on a convention of this suite.
// It is reported apart and cannot fail an implementation.
const OptionalTag = "optional"

// A Case is one input to an operation, with the answers that its standard allows.
type Case struct {
	ID     string `json:"id"`
	Op     string `json:"op"`
	Input  Fields `json:"input"`
	Expect Expect `json:"expect"`
	// AlsoAccept lists the other answers that the standard allows.
	AlsoAccept []Expect `json:"alsoAccept,omitempty"`
	// Outdated lists answers that are wrong under the pinned standards but right under others.
	Outdated []Outdated `json:"outdated,omitempty"`
	// Rule and Scenario are the titles under which the feature states the case.
	Rule     string `json:"rule,omitempty"`
	Scenario string `json:"scenario"`
	// Why is the remark beside the case in its table of examples.
	Why   string   `json:"why,omitempty"`
	Cites []string `json:"cites"`
	Tags  []string `json:"tags"`

	// Feature is the path of the feature file, such as "url/ports.feature".
	Feature string `json:"-"`
	// Line is the line of its row or scenario there, or 0 for a case read from vectors.
	Line int `json:"-"`
}

// An Expect is an answer that a case names: a rejection, or an output of which only the
// listed fields are judged.
type Expect struct {
	Output   Fields `json:"output,omitzero"`
	Rejected bool   `json:"rejected,omitzero"`
}

// An Outdated answer is what the case expected before a change to a standard.
type Outdated struct {
	// Before is the tag of the change, such as "revision-2025-03-05" or "unicode-16.0".
	Before string `json:"before"`
	Expect Expect `json:"expect"`
}

// ID returns the id of the case that gives input to op.
func ID(op string, input Fields) string {
	sum := sha256.Sum256(AppendJSON(make([]byte, 0, 256), input))
	return op + "/" + hex.EncodeToString(sum[:6])
}

// Request returns the question that the case puts to an implementation.
func (c *Case) Request() Request { return Request{ID: c.ID, Op: c.Op, Input: c.Input} }

// Optional reports whether the case has the [OptionalTag].
func (c *Case) Optional() bool { return slices.Contains(c.Tags, OptionalTag) }

// Excuses reports whether a wrong answer is reported apart and fails nobody. An optional case
// excuses any output or rejection, but not a crash or a hang.
func (c *Case) Excuses(answer Answer) bool {
	return c.Optional() && (answer.Outcome == Answered || answer.Outcome == Rejected)
}

// Standard returns the name of the standard that the case's operation belongs to.
func (c *Case) Standard() string {
	if op, err := Lookup(c.Op); err == nil {
		return op.Standard
	}
	return ""
}

// Accepted returns every answer that passes, Expect first.
func (c *Case) Accepted() []Expect { return append([]Expect{c.Expect}, c.AlsoAccept...) }

// NeedsUTF16 reports whether the input or an accepted answer holds a lone surrogate.
func (c *Case) NeedsUTF16() bool {
	return HasLoneSurrogate(c.Input) ||
		slices.ContainsFunc(c.Accepted(), func(e Expect) bool { return HasLoneSurrogate(e.Output) })
}

// Place returns the case's feature file, with the line where it is known.
func (c *Case) Place() string {
	if c.Line == 0 {
		return c.Feature
	}
	return fmt.Sprintf("%s:%d", c.Feature, c.Line)
}

// Anchor turns the title of a rule into the fragment of its stable link.
func Anchor(title string) string {
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	return strings.Join(words, "-")
}

// RulePage returns the stable link of a feature's rule, from the root of a site. With no title it
// is that of the feature.
func RulePage(feature, title string) string {
	page := url.URL{Path: "spec/" + strings.TrimSuffix(feature, ".feature") + ".html", Fragment: Anchor(title)}
	return page.String()
}

// Check returns an error if the case does not fit the table of operations.
func (c *Case) Check() error {
	op, err := Lookup(c.Op)
	if err != nil {
		return err
	}
	if err := op.CheckInput(c.Input); err != nil {
		return err
	}
	if want := ID(c.Op, c.Input); c.ID != want {
		return fmt.Errorf("the id is %q, but that of its input is %q", c.ID, want)
	}
	for _, expect := range c.Accepted() {
		if err := expect.check(op); err != nil {
			return err
		}
	}
	for _, old := range c.Outdated {
		if err := old.Expect.check(op); err != nil {
			return err
		}
	}
	return nil
}

func (e Expect) check(op *Operation) error {
	switch {
	case e.Rejected && e.Output != nil:
		return errors.New("an answer cannot be both a rejection and an output")
	case e.Rejected && op.Rejects == "":
		return fmt.Errorf("%s never rejects its input", op.Name)
	case !e.Rejected && len(e.Output) == 0:
		return errors.New("the case expects nothing: it needs a rejection or an output field")
	}
	return op.CheckOutput(e.Output)
}

// String returns "rejected", or the output as JSON.
func (e Expect) String() string {
	if e.Rejected {
		return "rejected"
	}
	return string(AppendJSON(nil, e.Output))
}
