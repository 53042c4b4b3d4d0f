package adapters

import (
	"embed"
	"path"
)

//go:embed all:_programs
var programs embed.FS

// sources maps each file of an adapter to the embedded files that are joined to make it.
type sources map[string][]string

// copies returns embedded files under their own base names.
func copies(paths ...string) sources {
	s := sources{}
	for _, p := range paths {
		s.plus(path.Base(p), p)
	}
	return s
}

func (s sources) plus(name string, parts ...string) sources {
	s[name] = parts
	return s
}

func (s sources) read() (map[string][]byte, error) {
	contents := map[string][]byte{}
	for name, parts := range s {
		for _, part := range parts {
			content, err := programs.ReadFile("_programs/" + part)
			if err != nil {
				return nil, err
			}
			contents[name] = append(contents[name], content...)
		}
	}
	return contents, nil
}
