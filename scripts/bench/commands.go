package main

import (
	"bytes"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// userCommands are what users type. Status 1 means that a real parser was found at fault.
var userCommands = []struct {
	line        string
	worstStatus int
}{
	{"go test -count=1 ./features", 0},
	{"urlspec export --out vectors", 0},
	{"urlspec check -- urlspec adapter reference", 0},
	{"urlspec check node", 1},
	{"urlspec fuzz --count 20000 node", 1},
	{"urlspec compare node go", 1},
	{"urlspec explain https://example.com:443/a/../b?q=1#top", 0},
}

func (b *bench) commands() (table, error) {
	t := table{title: "Commands", columns: []string{"Command", "Elapsed, ms", "CPU, ms"}}
	var urlspec string
	for _, c := range userCommands {
		if !b.wants(t.title, c.line) {
			continue
		}
		if urlspec == "" {
			var err error
			if urlspec, err = b.goBuild(b.root, "urlspec", "./cmd/urlspec"); err != nil {
				return t, err
			}
		}
		argv := strings.Fields(c.line)
		for i := slices.Index(argv, "urlspec"); i >= 0; i = slices.Index(argv, "urlspec") {
			argv[i] = urlspec
		}
		elapsed, cpu, err := b.timeCommand(argv, c.worstStatus)
		if err != nil {
			return t, fmt.Errorf("%s: %w", c.line, err)
		}
		t.rows = append(t.rows, []string{"`" + c.line + "`", fmt.Sprint(elapsed.Milliseconds()), fmt.Sprint(cpu.Milliseconds())})
	}
	return t, nil
}

// timeCommand returns medians, which leave out a first run that fills a cache.
func (b *bench) timeCommand(argv []string, worstStatus int) (elapsed, cpu time.Duration, err error) {
	var elapsedTimes, cpuTimes []time.Duration
	for range b.repeats(3) {
		cmd := exec.Command(argv[0], argv[1:]...)
		if cmd.Dir = b.scratch; argv[0] == "go" {
			cmd.Dir = b.root
		}
		start := time.Now()
		printed, err := cmd.CombinedOutput()
		if status := cmd.ProcessState.ExitCode(); status < 0 || status > worstStatus {
			return 0, 0, fmt.Errorf("%w\n%.2000s", err, bytes.TrimSpace(printed))
		}
		elapsedTimes = append(elapsedTimes, time.Since(start))
		cpuTimes = append(cpuTimes, cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime())
	}
	return median(elapsedTimes), median(cpuTimes), nil
}
