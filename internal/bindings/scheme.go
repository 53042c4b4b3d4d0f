package bindings

import (
	"cmp"
	"errors"
	"fmt"
	"unicode/utf8"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/reference/scheme"
)

var schemeOps = map[string]conformance.Func{
	"scheme.port": func(in conformance.Fields) (conformance.Fields, error) {
		port, ok, err := scheme.Port(in.String("uri"))
		if !ok {
			return conformance.Fields{"port": nil}, err
		}
		return conformance.Fields{"port": port}, nil
	},
	"scheme.normalize": func(in conformance.Fields) (conformance.Fields, error) {
		normal, err := scheme.Normalize(in.String("uri"))
		return conformance.Fields{"uri": normal}, err
	},
	"scheme.equivalent": func(in conformance.Fields) (conformance.Fields, error) {
		equivalent, err := scheme.Equivalent(in.String("uri"), in.String("other"))
		return conformance.Fields{"equivalent": equivalent}, err
	},
	"http.parse": func(in conformance.Fields) (conformance.Fields, error) {
		h, err := scheme.ParseHTTP(in.String("uri"))
		return conformance.Fields{"host": h.Host, "port": h.Port, "target": h.Target}, err
	},
	"http.origin": func(in conformance.Fields) (conformance.Fields, error) {
		h, err := scheme.ParseHTTP(in.String("uri"))
		return conformance.Fields{"origin": h.Origin()}, err
	},
	"ws.parse": func(in conformance.Fields) (conformance.Fields, error) {
		w, err := scheme.ParseWebSocket(in.String("uri"))
		return conformance.Fields{"host": w.Host, "port": w.Port, "resource": w.Resource, "secure": w.Secure}, err
	},
	"ftp.parse": func(in conformance.Fields) (conformance.Fields, error) {
		f, err := scheme.ParseFTP(in.String("uri"))
		decoded := []*string{f.User, f.Password, f.Name}
		for i := range f.Directories {
			decoded = append(decoded, &f.Directories[i])
		}
		return conformance.Fields{
			"user": f.User, "password": f.Password, "host": f.Host, "port": f.Port,
			"directories": f.Directories, "name": f.Name, "type": f.Type,
		}, cmp.Or(err, declineOctets(decoded...))
	},
	"ftp.login": func(in conformance.Fields) (conformance.Fields, error) {
		f, err := scheme.ParseFTP(in.String("uri"))
		return conformance.Fields{"user": f.Login()}, cmp.Or(err, declineOctets(f.User))
	},
	"rtsp.parse": func(in conformance.Fields) (conformance.Fields, error) {
		r, err := scheme.ParseRTSP(in.String("uri"))
		return conformance.Fields{"host": r.Host, "port": r.Port, "path": r.Path, "transport": r.Transport}, err
	},
	"mailto.parse": func(in conformance.Fields) (conformance.Fields, error) {
		m, err := scheme.ParseMailto(in.String("uri"))
		return conformance.Fields{"to": m.To, "headers": m.Headers}, err
	},
	"urn.parse": func(in conformance.Fields) (conformance.Fields, error) {
		n, err := scheme.ParseURN(in.String("uri"))
		return conformance.Fields{"nid": n.NID, "nss": n.NSS, "r": n.R, "q": n.Q, "f": n.F}, err
	},
	"urn.equivalent": func(in conformance.Fields) (conformance.Fields, error) {
		first, firstErr := scheme.ParseURN(in.String("uri"))
		second, secondErr := scheme.ParseURN(in.String("other"))
		return conformance.Fields{"equivalent": first.Equivalent(second)}, cmp.Or(firstErr, secondErr)
	},
	"file.parse": func(in conformance.Fields) (conformance.Fields, error) {
		f, err := scheme.ParseFile(in.String("uri"))
		return conformance.Fields{"host": f.Host, "path": f.Path, "local": f.Local}, err
	},
}

// declineOctets declines decoded parts that are not UTF-8, which no JSON string can carry.
func declineOctets(parts ...*string) error {
	for _, part := range parts {
		if part != nil && !utf8.ValidString(*part) {
			return fmt.Errorf("%w: a decoded part is not UTF-8", errors.ErrUnsupported)
		}
	}
	return nil
}
