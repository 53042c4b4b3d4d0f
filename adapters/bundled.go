package adapters

import "runtime"

var bundled = []Adapter{
	{Name: "go", Title: "Go's net/url", inProcess: netURL},
	{Name: "nlnwa", Title: "nlnwa/whatwg-url for Go", program: program{
		files: copies("go/protocol.go", "go/nlnwa/adapter.go", "go/nlnwa/go.sum").plus("go.mod", "go/nlnwa/go.mod.txt"),
		build: command{goTool, "build", "-buildvcs=false", "-o", binary, "."},
		run:   command{binary},
	}},
	{Name: "node", Title: "Node.js", program: program{
		files: nodeModules("runtime.cjs"),
		run:   command{node, file("runtime.cjs")},
	}},
	{Name: "deno", Title: "Deno", program: program{
		files: nodeModules("runtime.cjs"),
		// Unlike `deno run`, `deno eval` never asks the network for a newer release.
		run: command{deno, "eval", "--no-config", "--no-remote", denoLoader, file("runtime.cjs")},
	}},
	{Name: "bun", Title: "Bun", program: program{
		files: nodeModules("runtime.cjs"),
		// Bun would otherwise run the scripts that a bunfig.toml in the working directory preloads.
		run: command{bun, "--no-install", "--cwd", file("."), file("runtime.cjs")},
	}},
	{Name: "whatwg-url", Title: "jsdom's whatwg-url", program: program{
		files: nodeModules("whatwg-url.cjs", "whatwg-url/package.json", "whatwg-url/package-lock.json"),
		build: command{npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"},
		run:   command{node, file("whatwg-url.cjs")},
	}},
	{Name: "chromium", Title: "Chromium, headless", program: program{
		files: nodeModules("chromium.cjs", "browser.cjs").plus("page.js", script("page.cjs")...),
		run:   command{node, file("chromium.cjs"), chromium, file("page.js")},
	}},
	{Name: "python", Title: "Python's urllib.parse", program: program{
		files: copies("python/protocol.py", "python/adapter.py"),
		run:   command{python, file("adapter.py")},
	}},
	{Name: "java", Title: "java.net.URI", program: program{
		files: copies("java/pom.xml", "java/Protocol.java", "java/Adapter.java"),
		build: command{maven, "--quiet", "--batch-mode"},
		run:   command{java, "-jar", file("target/adapter.jar")},
	}},
	{Name: "php-whatwg", Title: `PHP's Uri\WhatWg\Url`, program: program{
		files: copies("php/protocol.php", "php/require-uri.php", "php/whatwg.php"),
		run:   command{php, file("whatwg.php")},
	}},
	{Name: "php-rfc3986", Title: `PHP's Uri\Rfc3986\Uri`, program: program{
		files: copies("php/protocol.php", "php/require-uri.php", "php/rfc3986.php"),
		run:   command{php, file("rfc3986.php")},
	}},
	{Name: "ruby", Title: "Ruby's uri", program: program{
		files: copies("ruby/protocol.rb", "ruby/adapter.rb"),
		run:   command{ruby, file("adapter.rb")},
	}},
	{Name: "rust", Title: "Rust's url crate", program: program{
		files: copies("rust/Cargo.toml", "rust/protocol.rs", "rust/adapter.rs"),
		build: command{cargo, "install", "--quiet", "--path", ".", "--root", ".", "--target-dir", scratch},
		run:   command{"bin/" + binary},
	}},
	{Name: "curl", Title: "libcurl's URL API", program: program{
		files:     copies("c/lines.h", "c/protocol.h", "c/curl.c"),
		build:     command{cc, "-O2", "-o", binary, "curl.c", "-lcurl", "-ljansson"},
		libraries: "the headers of libcurl 7.82 or later and Jansson (on Debian, libcurl4-openssl-dev and libjansson-dev)",
		run:       command{binary},
	}},
	{Name: "quickjs", Title: "QuickJS", program: program{
		files: sources{"quickjs.js": script("quickjs.cjs")},
		run:   command{qjs, "--std", file("quickjs.js"), qjs},
	}},
	{Name: "mujs", Title: "MuJS", program: program{
		files:     copies("c/lines.h", "c/mujs.c").plus("mujs.js", script("mujs.cjs")...),
		build:     command{cc, "-O2", "-o", binary, "mujs.c", "-lmujs", "-lm"},
		libraries: "the MuJS library and header (on Debian, libmujs-dev)",
		run:       command{binary, file("mujs.js")},
	}},
}

const denoLoader = `await import((await import("node:url")).pathToFileURL(Deno.args[0]))`

// binary is the file that compiled adapters are built into.
var binary = func() file {
	if runtime.GOOS == "windows" {
		return "adapter.exe"
	}
	return "adapter"
}()

// nodeModules returns the named JavaScript files and the modules that they share.
func nodeModules(names ...string) sources {
	return copies(inJavaScript(append(names, "protocol.cjs", "operations.cjs", "stdio.cjs")...)...)
}

// script returns the parts of one script for an engine that has no CommonJS.
func script(main ...string) []string {
	return inJavaScript(append([]string{"prelude.js", "protocol.cjs", "operations.cjs"}, main...)...)
}

func inJavaScript(names ...string) []string {
	paths := make([]string, len(names))
	for i, name := range names {
		paths[i] = "javascript/" + name
	}
	return paths
}
