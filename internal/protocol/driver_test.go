package protocol

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/urlspec/urlspec/conformance"
)

// impatient is for adapters that will be waited for in vain.
const impatient = 500 * time.Millisecond

func start(t *testing.T, argv []string, options Options) Target {
	t.Helper()
	target, err := Start(t.Context(), argv, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { target.Close() })
	return target
}

func request(i int, text string) conformance.Request {
	return conformance.Request{ID: strconv.Itoa(i), Op: "js.escape", Input: conformance.Fields{"text": text}}
}

// ask sends n requests, of which some hold orders, and returns the answers that are not echoes.
func ask(t *testing.T, target Target, n int, orders map[int]string) (odd map[int]conformance.Answer, received int, err error) {
	t.Helper()
	requests := make([]conformance.Request, n)
	for i := range requests {
		if requests[i] = request(i, "é "+strconv.Itoa(i)); orders[i] != "" {
			requests[i] = request(i, orders[i])
		}
	}
	odd = map[int]conformance.Answer{}
	err = target.Ask(t.Context(), slices.Values(requests), func(r conformance.Request, a conformance.Answer) bool {
		if r.ID != strconv.Itoa(received) {
			t.Fatalf("answer %d is to request %s", received, r.ID)
		}
		if !cmp.Equal(a.Output, r.Input) {
			odd[received] = a
		}
		received++
		return true
	})
	return odd, received, err
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("got the error %v, want one with %q", err, part)
	}
}

func TestAnswersComeInOrderOnEveryCall(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"obedient", "windows"} {
		target := start(t, adapter(mode), Options{})
		for _, n := range []int{0, 1, window/2 - 1, window / 2, window/2 + 1, 3 * window} {
			if odd, received, err := ask(t, target, n, nil); err != nil || received != n || len(odd) > 0 {
				t.Errorf("%s: %d of %d answers, odd ones %v, error %v", mode, received, n, odd, err)
			}
		}
		if remarks := target.Close(); remarks != nil {
			t.Errorf("%s: remarks %q", mode, remarks)
		}
	}
}

func TestAnEndlessStreamIsDrawnOnlyAWindowAhead(t *testing.T) {
	t.Parallel()
	target := start(t, adapter("obedient"), Options{})
	drawn, received := 0, 0
	endless := func(yield func(conformance.Request) bool) {
		for ; yield(request(drawn, "a")); drawn++ {
			if drawn-received > window {
				t.Fatalf("%d requests drawn with %d answered", drawn, received)
			}
		}
	}
	err := target.Ask(t.Context(), endless, func(conformance.Request, conformance.Answer) bool {
		received++
		return received < 2000
	})
	if err != nil || received != 2000 {
		t.Errorf("%d answers, error %v", received, err)
	}
	if odd, received, err := ask(t, target, 3, nil); err != nil || received != 3 || len(odd) > 0 {
		t.Errorf("the next call got %d answers, odd ones %v, error %v", received, odd, err)
	}
}

func TestAFaultIsChargedToItsRequestAndTheRunGoesOn(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		order   string
		timeout time.Duration
		outcome conformance.Outcome
		reason  string
	}{
		{"crash", 0, conformance.Crashed, "exit status 3; its stderr ends:\nthe cause"},
		{"quit", 0, conformance.Crashed, "exit status 0"},
		{"sleep 1m", impatient, conformance.TimedOut, "no answer within 500ms"},
		{"sleep 700ms", impatient, conformance.TimedOut, "no answer within 500ms"},
		{"print debug: \x1b[2J", 0, conformance.Garbled, `noise on stdout: "debug: \x1b[2J"`},
		{`print {"id":"7","rejected":true}`, 0, conformance.Garbled, `wrong id "7" in place of "300"`},
		{`print {"rejected":true}`, 0, conformance.Garbled, `wrong id "" in place of "300"`},
		{"endless", 0, conformance.Garbled, "an endless line"},
	} {
		t.Run(test.order, func(t *testing.T) {
			t.Parallel()
			const n, culprit = 2 * window, 300
			odd, received, err := ask(t, start(t, adapter("obedient"), Options{Timeout: test.timeout}), n, map[int]string{culprit: test.order})
			if got := odd[culprit]; err != nil || received != n || len(odd) != 1 ||
				got.Outcome != test.outcome || !strings.Contains(got.Reason, test.reason) {
				t.Errorf("%d answers, odd ones %v, error %v", received, odd, err)
			}
		})
	}
}

func TestBlankLinesDoNotPutOffTheTimeout(t *testing.T) {
	t.Parallel()
	odd, _, err := ask(t, start(t, adapter("obedient"), Options{Timeout: impatient / 5}), 1, map[int]string{0: "blank-lines"})
	if err != nil || odd[0].Outcome != conformance.TimedOut {
		t.Errorf("odd answers %v, error %v", odd, err)
	}
}

func TestCrashesAtTheEdgesOfBatches(t *testing.T) {
	t.Parallel()
	const n = 3 * window
	orders := map[int]string{}
	for _, i := range []int{0, 1, window/2 - 1, window / 2, window, n - 1} {
		orders[i] = "crash"
	}
	odd, received, err := ask(t, start(t, adapter("obedient"), Options{}), n, orders)
	if err != nil || received != n || len(odd) != len(orders) {
		t.Fatalf("%d answers, odd ones %v, error %v", received, odd, err)
	}
	for i := range orders {
		if odd[i].Outcome != conformance.Crashed {
			t.Errorf("request %d got %v", i, odd[i])
		}
	}
}

func TestACrashThatDoesNotRecurStillCounts(t *testing.T) {
	t.Parallel()
	orders := map[int]string{5: "crash-once " + filepath.Join(t.TempDir(), "crashed")}
	odd, received, err := ask(t, start(t, adapter("obedient"), Options{}), 10, orders)
	if err != nil || received != 10 || len(odd) != 1 || !strings.Contains(odd[0].Reason, "not when asked again") {
		t.Errorf("%d answers, odd ones %v, error %v", received, odd, err)
	}
}

func TestAnAdapterThatOnlyCrashesIsGivenUp(t *testing.T) {
	t.Parallel()
	odd, received, err := ask(t, start(t, adapter("print", goodHandshake+"\n"), Options{}), 1000, nil)
	wantError(t, err, "gave up on the adapter after 10 faults")
	if received != 10 || len(odd) != 10 {
		t.Errorf("%d answers, %d of them odd", received, len(odd))
	}
}

func TestPatienceRunsOut(t *testing.T) {
	for _, test := range []struct {
		outcome                        conformance.Outcome
		answersFirst, between, atFault int
	}{
		{conformance.TimedOut, 0, 0, 2},
		{conformance.TimedOut, 1, 100, 5},
		{conformance.Garbled, 1, 1, 10},
		{conformance.Crashed, 5000, 0, 200},
		{conformance.Crashed, 1, 1, 222},
	} {
		p, faults := patience{answers: test.answersFirst}, 1
		for ; p.spend(&fault{Outcome: test.outcome}) == nil && faults < 1000; faults++ {
			for range test.between {
				p.answered()
			}
		}
		if faults != test.atFault {
			t.Errorf("%+v: gave up at fault %d", test, faults)
		}
	}
}

func TestBadStartsNameTheirCause(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		argv    []string
		timeout time.Duration
		cause   string
	}{
		{[]string{filepath.Join(t.TempDir(), "absent")}, 0, "cannot start the adapter"},
		{adapter("complain", "no module named x"), 0, "no handshake: the adapter ended with exit status 3; its stderr ends:\nno module named x"},
		{adapter("mute"), impatient, "no handshake within 500ms"},
		{adapter("unflushed handshake"), 2 * impatient, "flush stdout"},
		{adapter("print", goodHandshake), 0, "no newline after"},
		{adapter("print", "Compiling...\n"+goodHandshake+"\n"), 0, "noise on stdout in place of the handshake: `Compiling...`"},
		{adapter("print", `{"id":"1","rejected":true}`+"\n"), 0, `lacks "protocol"`},
		{adapter("print", `{"protocol":2,"ops":["url.parse"]}`+"\n"), 0, `"protocol" is 2`},
		{adapter("print", `{"protocol":1,"ops":"url.parse"}`+"\n"), 0, `"/ops" has the wrong type`},
		{adapter("print", `{"protocol":1,"ops":["parse"]}`+"\n"), 0, "no known operation"},
		{adapter("print", `{"protocol":1,"ops":["url.parse"],"fields":{"url.parse":["herf"]}}`+"\n"), 0, `no output "herf"`},
	} {
		t.Run(test.cause, func(t *testing.T) {
			t.Parallel()
			_, err := Start(t.Context(), test.argv, Options{StartTimeout: test.timeout})
			wantError(t, err, test.cause)
		})
	}
}

func TestUnflushedAnswersAreNamed(t *testing.T) {
	t.Parallel()
	odd, _, err := ask(t, start(t, adapter("unflushed answers"), Options{Timeout: impatient}), 300, nil)
	wantError(t, err, "answers come only when stdin closes")
	if len(odd) > 0 {
		t.Errorf("cases were blamed: %v", odd)
	}
}

func TestARestartMustRepeatTheHandshake(t *testing.T) {
	t.Parallel()
	_, _, err := ask(t, start(t, adapter("restless"), Options{}), 2, nil)
	wantError(t, err, "its handshake changed")
}

func TestCloseRemarksOnMisconduct(t *testing.T) {
	t.Parallel()
	target := start(t, adapter("sore loser"), Options{})
	if odd, _, err := ask(t, target, 2, map[int]string{0: "flood"}); err != nil || len(odd) > 0 {
		t.Fatalf("odd answers %v, error %v", odd, err)
	}
	want := []string{
		"noise on stdout after the last answer: `goodbye`",
		"after its last answer the adapter ended with exit status 4",
		"the adapter flooded stderr with 3 MiB; --show-stderr shows it",
	}
	if diff := cmp.Diff(want, target.Close()); diff != "" {
		t.Error(diff)
	}
	if kept := len(target.(*driver).stderr.tail); kept != stderrKept {
		t.Errorf("%d bytes of stderr are kept", kept)
	}
}
