package protocol

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/urlspec/urlspec/conformance"
)

func TestNoProcessOutlivesTheTarget(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(*testing.T, Target){
		"close": func(_ *testing.T, target Target) { target.Close() },
		"crash": func(t *testing.T, target Target) {
			// The child holds stdout open, which must not turn the crash into a time-out.
			if odd, _, _ := ask(t, target, 1, map[int]string{0: "crash"}); odd[0].Outcome != conformance.Crashed {
				t.Errorf("got %v", odd)
			}
		},
		"interrupt": func(t *testing.T, target Target) {
			ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
			defer cancel()
			if err := target.Ask(ctx, slices.Values([]conformance.Request{request(0, "sleep 1m")}), nil); !errors.Is(err, ErrInterrupted) {
				t.Errorf("got the error %v", err)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			target := start(t, adapter("obedient"), Options{})
			odd, _, err := ask(t, target, 1, map[int]string{0: "spawn"})
			pids := strings.Fields(odd[0].Output.String("text"))
			if err != nil || len(pids) != 2 || !running(pids[0]) || !running(pids[1]) {
				t.Fatalf("got %v, error %v", odd, err)
			}
			end(t, target)
			for deadline := time.Now().Add(5 * time.Second); slices.ContainsFunc(pids, running); time.Sleep(5 * time.Millisecond) {
				if time.Now().After(deadline) {
					t.Fatalf("one of the processes %v still runs", pids)
				}
			}
		})
	}
}

func running(pid string) bool {
	stat, err := os.ReadFile("/proc/" + pid + "/stat")
	return err == nil && !strings.Contains(string(stat), ") Z ")
}
