package mutant

import (
	"fmt"
	"os"
	"runtime/metrics"
	"strconv"
	"time"
)

// A test binary is driven through these environment variables.
const (
	// ActiveVariable holds the id of the mutant to switch on.
	ActiveVariable = "URLSPEC_MUTANT"
	// TraceVariable names a file that gets the number of each statement that runs.
	TraceVariable = "URLSPEC_MUTANT_TRACE"
)

const memoryLimit = 2 << 30

func init() {
	if id, err := strconv.Atoi(os.Getenv(ActiveVariable)); err == nil {
		Active = id
		go LimitMemory()
	}
	if name := os.Getenv(TraceVariable); name != "" {
		traceTo(name)
	}
}

func traceTo(name string) {
	file, err := os.Create(name)
	if err != nil {
		panic(err)
	}
	// An array, unlike a map, bears tests that run in parallel.
	seen := new([1 << 16]bool)
	Trace = func(statement int) {
		if !seen[statement] {
			seen[statement] = true
			fmt.Fprintln(file, statement)
		}
	}
}

// LimitMemory ends the process once its heap passes 2 GiB. It never returns.
func LimitMemory() {
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	for range time.Tick(20 * time.Millisecond) {
		if metrics.Read(heap); heap[0].Value.Uint64() > memoryLimit {
			fmt.Fprintln(os.Stderr, "out of memory")
			os.Exit(1)
		}
	}
}
