package adapters

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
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
	node = tool{[]string{"node"}, "URLSPEC_NODE", "Node.js"}
	npm  = tool{[]string{"npm"}, "URLSPEC_NPM", "npm, which comes with Node.js"}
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

// binary is the file that compiled adapters are built into.
var binary = func() file {
	if runtime.GOOS == "windows" {
		return "adapter.exe"
	}
	return "adapter"
}()

func (c command) resolve(folder string) ([]string, error) {
	argv := make([]string, len(c))
	for i, word := range c {
		switch word := word.(type) {
		case tool:
			path, err := word.find()
			if err != nil {
				return nil, err
			}
			argv[i] = path
		case file:
			argv[i] = filepath.Join(folder, filepath.FromSlash(string(word)))
		default:
			argv[i] = fmt.Sprint(word)
		}
	}
	return argv, nil
}

func words(line string) command {
	var c command
	for word := range strings.FieldsSeq(line) {
		c = append(c, word)
	}
	return c
}

// with appends words, given as one string, to the command.
func (c command) with(line string) command { return append(c[:len(c):len(c)], words(line)...) }
