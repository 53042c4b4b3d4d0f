package report

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/internal/files"
	"github.com/urlspec/urlspec/internal/terminal"
)

const textFormat = "text"

type renderer func(*Report, Options) ([]byte, error)

func infallible(render func(*Report, Options) []byte) renderer {
	return func(r *Report, o Options) ([]byte, error) { return render(r, o), nil }
}

var formats = map[string]renderer{
	textFormat: infallible((*Report).Text),
	"markdown": infallible((*Report).Markdown),
	"json":     func(r *Report, _ Options) ([]byte, error) { return r.JSON() },
	"junit":    func(r *Report, _ Options) ([]byte, error) { return r.JUnit() },
}

// Formats lists the names of the formats.
func Formats() []string { return slices.Sorted(maps.Keys(formats)) }

// Outputs says which formats go where.
type Outputs struct {
	stdout string
	// byPath gives the format of each file.
	byPath map[string]string
}

// ParseOutputs reads a list of "FORMAT" or "FORMAT:FILE". Unless one takes stdout, the text goes
// there. No file may be one of the inputs, which it would destroy.
func ParseOutputs(specs []string, inputs ...string) (Outputs, error) {
	outputs := Outputs{byPath: map[string]string{}}
	for _, spec := range specs {
		format, path, toFile := strings.Cut(spec, ":")
		format = strings.ToLower(format)
		switch {
		case formats[format] == nil:
			return outputs, fmt.Errorf("there is no format %q; there are %s", format, strings.Join(Formats(), ", "))
		case toFile && path == "":
			return outputs, fmt.Errorf("the format %q names no file after its colon", spec)
		case toFile && slices.ContainsFunc(inputs, func(used string) bool { return files.Same(used, path) }):
			return outputs, fmt.Errorf("the file %s is named twice", path)
		case toFile:
			outputs.byPath[path], inputs = format, append(inputs, path)
		case outputs.stdout != "":
			return outputs, fmt.Errorf("only one format can go to stdout; send the other to a file with %s:FILE", format)
		default:
			outputs.stdout = format
		}
	}
	if outputs.stdout == "" {
		outputs.stdout = textFormat
	}
	return outputs, nil
}

// Write writes every output, even if another cannot be written.
func (o Outputs) Write(r *Report, stdout io.Writer, options Options) error {
	var errs []error
	for _, path := range slices.Sorted(maps.Keys(o.byPath)) {
		data, err := formats[o.byPath[path]](r, options)
		if err == nil {
			err = files.Replace(path, data)
		}
		errs = append(errs, err)
	}
	if o.stdout == textFormat && r.Implementation.Protocol == 0 {
		// With no handshake the error says all that a person needs.
		return errors.Join(errs...)
	}
	options.Style = terminal.StyleOf(stdout)
	data, err := formats[o.stdout](r, options)
	if err == nil {
		_, err = stdout.Write(data)
	}
	return errors.Join(append(errs, err)...)
}
