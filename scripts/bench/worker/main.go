//go:build unix

// Command worker times the reference, and net/url under the prefix "net/url:", for scripts/bench.
package main

import "runtime"

func main() {
	jobs := referenceJobs()
	for name, j := range netURLJobs() {
		jobs["net/url:"+name] = j
	}
	serve(runtime.Version(), jobs)
}
