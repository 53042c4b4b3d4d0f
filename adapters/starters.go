package adapters

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A Starter is a working adapter for users to edit into their own. It shares the files that speak
// the protocol with the bundled adapters.
type Starter struct {
	// Edit is the name of the file to edit.
	Edit string
	// Needs says what must be installed.
	Needs string
	program
}

var starters = map[string]Starter{
	"c": {"adapter.c", "a C compiler and Jansson (on Debian, libjansson-dev)", program{
		files: copies("c/lines.h", "c/protocol.h").plus("adapter.c", "c/starter.c"),
		build: command{cc, "-o", binary, file("adapter.c"), "-ljansson"},
		run:   command{binary},
	}},
	"go": {"adapter.go", goTool.install, program{
		files: copies("go/protocol.go").plus("adapter.go", "go/starter.go"),
		// Without a go.mod of its own it can import the parser from the module around it.
		run: command{goTool, "run", file("adapter.go"), file("protocol.go")},
	}},
	"java": {"Adapter.java", java.install + ", and Maven", program{
		files: copies("java/pom.xml", "java/Protocol.java", "java/starter/Adapter.java"),
		build: command{maven, "--quiet", "--file", file("pom.xml")},
		run:   command{java, "-jar", file("target/adapter.jar")},
	}},
	"javascript": {"adapter.cjs", node.install, program{
		files: copies("javascript/protocol.cjs", "javascript/stdio.cjs").plus("adapter.cjs", "javascript/starter.cjs"),
		run:   command{node, file("adapter.cjs")},
	}},
	"php": {"adapter.php", "PHP 8 or later", program{
		files: copies("php/protocol.php").plus("adapter.php", "php/starter.php"),
		run:   command{php, file("adapter.php")},
	}},
	"python": {"adapter.py", python.install, program{
		files: copies("python/protocol.py").plus("adapter.py", "python/starter.py"),
		run:   command{python, file("adapter.py")},
	}},
	"ruby": {"adapter.rb", ruby.install, program{
		files: copies("ruby/protocol.rb").plus("adapter.rb", "ruby/starter.rb"),
		run:   command{ruby, file("adapter.rb")},
	}},
	"rust": {"adapter.rs", cargo.install, program{
		files: copies("rust/protocol.rs", "rust/starter/Cargo.toml", "rust/starter/adapter.rs"),
		build: command{cargo, "build", "--manifest-path", file("Cargo.toml")},
		run:   command{cargo, "run", "--quiet", "--manifest-path", file("Cargo.toml")},
	}},
}

var languageAliases = map[string]string{
	"golang": "go", "js": "javascript", "node": "javascript", "py": "python", "rb": "ruby", "rs": "rust",
}

// Languages lists the languages that have a starter.
func Languages() []string { return slices.Sorted(maps.Keys(starters)) }

// FindStarter returns the starter for a language.
func FindStarter(language string) (Starter, error) {
	name := strings.ToLower(language)
	if starter, ok := starters[cmp.Or(languageAliases[name], name)]; ok {
		return starter, nil
	}
	return Starter{}, fmt.Errorf("there is no starter for %q, only for %s; docs/protocol.md says how to write an "+
		"adapter in any language", language, strings.Join(Languages(), ", "))
}

// Files returns the starter's files by name.
func (s Starter) Files() (map[string][]byte, error) { return s.files.read() }

// Commands returns the command lines, for the user to type, that build and start the starter once
// its files are in folder. build is empty if there is nothing to build.
func (s Starter) Commands(folder string) (build, run []string) {
	return s.build.spell(folder), s.run.spell(folder)
}
