package adapters

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/protocol"
	"github.com/urlspec/urlspec/internal/testenv"
)

func mustFind(t *testing.T, name string) Adapter {
	t.Helper()
	adapter, err := Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return adapter
}

// downloads reports whether the build fetches packages, which only URLSPEC_FULL allows.
func downloads(p program) bool { return len(p.build) > 0 && p.build[0].(tool).variable != cc.variable }

func needTools(t *testing.T, p program) {
	t.Helper()
	if _, err := slices.Concat(p.build, p.run).resolve(""); err != nil {
		testenv.Skip(t, err.Error())
	}
}

func commandOf(t *testing.T, adapter Adapter) []string {
	t.Helper()
	needTools(t, adapter.program)
	argv, err := adapter.Command(t.Context())
	skipIfHeaderIsMissing(t, err)
	if err != nil {
		t.Fatal(err)
	}
	if strings.HasPrefix(adapter.Name, "php") && exec.Command(argv[0], "--ri", "uri").Run() != nil {
		testenv.Skip(t, "needs "+php.install)
	}
	return argv
}

func skipIfHeaderIsMissing(t *testing.T, err error) {
	t.Helper()
	if err != nil && (strings.Contains(err.Error(), ".h: No such file") || strings.Contains(err.Error(), ".h' file not found")) {
		testenv.Skip(t, err.Error())
	}
}

func open(t *testing.T, adapter Adapter) protocol.Target {
	t.Helper()
	if implementation := adapter.Implementation(); implementation != nil {
		target, err := protocol.InProcess(implementation)
		if err != nil {
			t.Fatal(err)
		}
		return target
	}
	return start(t, commandOf(t, adapter))
}

func start(t *testing.T, argv []string) protocol.Target {
	t.Helper()
	target, err := protocol.Start(t.Context(), argv, protocol.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { target.Close() })
	return target
}

// ask waits for the answer with stdin open, so it also shows that the adapter flushes.
func ask(t *testing.T, target protocol.Target, request conformance.Request) (answer conformance.Answer) {
	t.Helper()
	requests := slices.Values([]conformance.Request{request})
	err := target.Ask(t.Context(), requests, func(_ conformance.Request, got conformance.Answer) bool {
		answer = got
		return true
	})
	if err != nil {
		t.Fatal(err)
	}
	return answer
}
