package adapters

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A tool is a runtime or compiler that the user installs.
type tool struct {
	// names are what it may be called on PATH, the preferred one first.
	names []string
	// variable is the environment variable that chooses another.
	variable string
	// install says what to install.
	install string
}

var (
	bun      = tool{[]string{"bun"}, "URLSPEC_BUN", "Bun"}
	cargo    = tool{[]string{"cargo"}, "URLSPEC_CARGO", "Rust"}
	cc       = tool{[]string{"cc", "gcc", "clang"}, "URLSPEC_CC", "a C compiler"}
	chromium = tool{[]string{"chromium", "chromium-browser", "google-chrome"}, "URLSPEC_CHROMIUM", "Chromium or Chrome"}
	deno     = tool{[]string{"deno"}, "URLSPEC_DENO", "Deno 2 or later"}
	goTool   = tool{[]string{"go"}, "URLSPEC_GO", "Go"}
	java     = tool{[]string{"java"}, "URLSPEC_JAVA", "a JDK, 17 or later"}
	maven    = tool{[]string{"mvn"}, "URLSPEC_MVN", "Maven"}
	node     = tool{[]string{"node"}, "URLSPEC_NODE", "Node.js 20 or later"}
	npm      = tool{[]string{"npm"}, "URLSPEC_NPM", "npm, which comes with Node.js"}
	php      = tool{[]string{"php"}, "URLSPEC_PHP", "PHP 8.5 or later"}
	python   = tool{[]string{"python3", "python"}, "URLSPEC_PYTHON", "Python 3.9 or later"}
	qjs      = tool{[]string{"qjs"}, "URLSPEC_QJS", "QuickJS"}
	ruby     = tool{[]string{"ruby"}, "URLSPEC_RUBY", "Ruby 3.1 or later"}
)

// find returns the tool's absolute path. Its errors continue the sentence "the NAME adapter".
func (t tool) find() (string, error) {
	if chosen := os.Getenv(t.variable); chosen != "" {
		path, err := exec.LookPath(chosen)
		if err != nil {
			return "", fmt.Errorf("cannot run the program that %s names: %w", t.variable, err)
		}
		return filepath.Abs(path)
	}
	for _, name := range t.names {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("needs %s, which is not on PATH: install %s, or set %s to its path",
		t.names[0], t.install, t.variable)
}

// A command is a command line whose words are strings, tools, and files in the adapter's folder.
type command []any

// A file is a slash-separated path in the adapter's folder.
type file string

// resolve returns the command line with the paths of its tools, or says which one is missing.
func (c command) resolve(folder string) ([]string, error) {
	argv := c.spell(folder)
	for i, word := range c {
		if t, isTool := word.(tool); isTool {
			var err error
			if argv[i], err = t.find(); err != nil {
				return nil, err
			}
		}
	}
	return argv, nil
}

// spell returns the command line as a user would type it.
func (c command) spell(folder string) []string {
	argv := make([]string, len(c))
	for i, word := range c {
		switch word := word.(type) {
		case tool:
			argv[i] = word.names[0]
		case file:
			argv[i] = filepath.Join(folder, filepath.FromSlash(string(word)))
			// A bare name would be looked up on PATH, and a leading dash read as a flag.
			if i == 0 && argv[i] == string(word) || strings.HasPrefix(argv[i], "-") {
				argv[i] = "." + string(filepath.Separator) + argv[i]
			}
		default:
			argv[i] = fmt.Sprint(word)
		}
	}
	return argv
}
