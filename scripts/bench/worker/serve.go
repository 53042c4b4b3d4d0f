//go:build unix

package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
	"runtime"
	"strings"
	"syscall"
)

// A job prepares, untimed, the work on a list of items, each of which is a list of fields.
type job func(items [][]string) task

// A task does one item. Its result is "" if the item is refused.
type task struct {
	run  func(i int) (size int)
	show func(i int) string
}

// serve speaks the protocol that all timed programs share. With no arguments it prints the
// version. Otherwise they are a job and a file of items, in which U+001F ends a field and NUL ends
// an item. It prints each item's result and a NUL. Then, for each number on stdin, it does that
// many rounds over the list and prints a line: the CPU nanoseconds of the process so far, the sum
// of the results' sizes, and the number of allocations, or -1 if that is unknown.
func serve(version string, jobs map[string]job) {
	if len(os.Args) != 3 {
		fmt.Println(version)
		return
	}
	prepare, ok := jobs[os.Args[1]]
	if !ok {
		log.Fatalf("no job %s", os.Args[1])
	}
	items := readItems(os.Args[2])
	count, t := len(items), prepare(items)
	out := bufio.NewWriter(os.Stdout)
	for i := range count {
		fmt.Fprint(out, t.show(i), "\x00")
	}
	check(out.Flush())
	for in := bufio.NewReader(os.Stdin); ; {
		var rounds, sum int
		if _, err := fmt.Fscanln(in, &rounds); err != nil {
			return
		}
		before := allocations()
		for range rounds {
			for i := range count {
				sum += t.run(i)
			}
		}
		made := allocations() - before
		fmt.Println(cpuNanoseconds(), sum, made)
	}
}

func readItems(path string) [][]string {
	content, err := os.ReadFile(path)
	check(err)
	var items [][]string
	for _, record := range strings.Split(strings.TrimSuffix(string(content), "\x1f\x00"), "\x1f\x00") {
		items = append(items, strings.Split(record, "\x1f"))
	}
	return items
}

func allocations() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.Mallocs
}

func cpuNanoseconds() int64 {
	var usage syscall.Rusage
	check(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return usage.Utime.Nano() + usage.Stime.Nano()
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// textTask returns the task whose result is text. The result crosses a call through a function
// value, so it is really built, on the heap.
func textTask(do func(i int) string) task {
	return task{run: func(i int) int { return len(do(i)) }, show: do}
}

func firstFields(items [][]string) []string {
	values := make([]string, len(items))
	for i, item := range items {
		values[i] = item[0]
	}
	return values
}

func parseColumn[U any](items [][]string, index int, parse func(string) (U, error)) []U {
	parsed := make([]U, len(items))
	for i, item := range items {
		var err error
		parsed[i], err = parse(item[index])
		check(err)
	}
	return parsed
}

func onText(do func(string) string) job {
	return func(items [][]string) task {
		texts := firstFields(items)
		return task{
			run:  func(i int) int { return len(do(texts[i])) },
			show: func(i int) string { return do(texts[i]) },
		}
	}
}

// onBase returns a job on a text and a base, which is parsed beforehand.
func onBase[U any](parse func(string) (U, error), do func(base U, text string) string) job {
	return func(items [][]string) task {
		texts, bases := firstFields(items), parseColumn(items, 1, parse)
		return textTask(func(i int) string { return do(bases[i], texts[i]) })
	}
}
