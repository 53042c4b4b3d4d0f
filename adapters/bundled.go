package adapters

var bundled = []Adapter{
	{Name: "go", Title: "Go's net/url", inProcess: netURL},
	{Name: "node", Title: "Node.js", program: program{
		files: sources{"adapter.cjs": script("stdio.js", "runtime.js")},
		run:   command{node, file("adapter.cjs")},
	}},
	{Name: "whatwg-url", Title: "jsdom's whatwg-url", program: program{
		files: sources{
			"adapter.cjs":       script("stdio.js", "whatwg-url/adapter.js"),
			"package.json":      {"javascript/whatwg-url/package.json"},
			"package-lock.json": {"javascript/whatwg-url/package-lock.json"},
		},
		build: command{npm}.with("ci --ignore-scripts --no-audit --no-fund"),
		run:   command{node, file("adapter.cjs")},
	}},
}

// script joins the code that all JavaScript runtimes share with the given files. They are joined
// and not imported because the runtimes have no module system in common.
func script(names ...string) []string {
	parts := []string{"javascript/protocol.js", "javascript/operations.js"}
	for _, name := range names {
		parts = append(parts, "javascript/"+name)
	}
	return parts
}
