package explain

import (
	"errors"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/reference/rfc3986"
	"github.com/urlspec/urlspec/reference/scheme"
)

// A Scheme is what the RFC of a known scheme adds.
type Scheme struct {
	Name        string `json:"name"`
	Link        string `json:"link"`
	DefaultPort int    `json:"defaultPort,omitzero"`
	// URI is the text that the rest is about: the result under RFC 3986 or, failing that, the href.
	URI string `json:"uri,omitempty"`
	// Port is the port in effect.
	Port *int `json:"port,omitzero"`
	// Normal is the output of scheme.normalize.
	Normal string `json:"normal,omitempty"`
	// Parts is the output of the scheme's operation, Op.
	Op    string             `json:"op,omitempty"`
	Parts conformance.Fields `json:"parts,omitzero"`
	// Rejection says which rule of the scheme is broken. Its offset is in URI.
	Rejection *Fault `json:"rejection,omitempty"`

	rfc int
}

var schemeOps = map[string]string{
	"http": "http.parse", "https": "http.parse", "ws": "ws.parse", "wss": "ws.parse", "ftp": "ftp.parse",
	"rtsp": "rtsp.parse", "rtspu": "rtsp.parse", "rtsps": "rtsp.parse",
	"mailto": "mailto.parse", "urn": "urn.parse", "file": "file.parse",
}

func (u *URL) scheme() *Scheme {
	uri := u.RFC3986.target.ToURI()
	name, _ := uri.Scheme()
	if u.RFC3986.Result == nil || name == "" {
		name = u.URLStandard.url.Scheme()
		uri, _ = rfc3986.Parse(u.URLStandard.Getters.String("href")) // An href that is no URI leaves it empty.
	}
	known, ok := scheme.Lookup(name)
	if !ok {
		return nil
	}
	s := &Scheme{
		Name: known.Name, Link: rfcLink(known.RFC, known.Section), DefaultPort: known.DefaultPort,
		URI: uri.String(), rfc: known.RFC,
	}
	if s.URI != "" {
		s.read()
	}
	return s
}

func (s *Scheme) read() {
	input := conformance.Fields{"uri": s.URI}
	number, hasPort, err := scheme.Port(s.URI)
	if hasPort {
		s.Port = &number
	}
	if s.Op = schemeOps[s.Name]; s.Op != "" {
		s.Parts = ask(s.Op, input).Output
		_, err = reference().Ops[s.Op](input) // An answer has the message, but not the place.
	}
	if broken, ok := errors.AsType[*scheme.Error](err); ok {
		s.Rejection = &Fault{
			Name: broken.Part, Message: "the " + broken.Part + " " + string(broken.Cause), Offset: broken.Offset, Link: s.Link,
		}
		if broken.Want != "" {
			s.Rejection.Message += "; it takes " + broken.Want
		}
		return
	}
	s.Normal = ask("scheme.normalize", input).Output.String("uri")
}
