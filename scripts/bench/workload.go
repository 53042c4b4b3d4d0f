package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// An item is the arguments of one call.
type item []string

// A workload makes a list of items.
type workload func(*source) ([]item, error)

// many is the length of a list of short items: too long for a branch predictor to learn.
const many = 20_000

// A source is the seeded randomness of one list.
type source struct{ *rand.Rand }

func (b *bench) source(name string) *source {
	return &source{rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Append(nil, b.seed, name))))}
}

func corpus(name string) workload {
	return func(*source) ([]item, error) {
		folder := os.Getenv("URLSPEC_OUTSIDE")
		if folder == "" {
			return nil, errors.New("set URLSPEC_OUTSIDE to the folder of outside data, or leave this row out with -run")
		}
		content, err := os.ReadFile(filepath.Join(folder, "corpora", name))
		if err != nil {
			return nil, err
		}
		var items []item
		for _, line := range strings.FieldsFunc(string(content), func(r rune) bool { return r == '\n' || r == '\r' }) {
			items = append(items, item{line})
		}
		if items == nil {
			return nil, fmt.Errorf("%s is empty", name)
		}
		return items, nil
	}
}

func generated(count int, generate func(*source) item) workload {
	return func(s *source) ([]item, error) {
		items := make([]item, count)
		for i := range items {
			items[i] = generate(s)
		}
		return items, nil
	}
}

func texts(count int, generate func(*source) string) workload {
	return generated(count, func(s *source) item { return item{generate(s)} })
}

// changes gives each URL a value in the first half of the list, and another in the second.
func changes(value func(*source) string) workload {
	return func(s *source) ([]item, error) {
		const half = many / 2
		items := make([]item, 2*half)
		for i := range half {
			url, first, second := s.webURL(), value(s), value(s)
			for strings.Trim(first, ":") == strings.Trim(second, ":") {
				second = value(s)
			}
			items[i], items[half+i] = item{first, url}, item{second, url}
		}
		return items, nil
	}
}

func (s *source) webURL() string { return s.origin() + s.path() + s.tail() }

func (s *source) origin() string { return s.scheme() + s.host() + s.sometimes(3, ":"+s.port()) }

func (s *source) scheme() string { return s.pick("https://", "https://", "https://", "http://") }

func (s *source) tail() string {
	return s.sometimes(30, "?"+s.query(1, 4)) + s.sometimes(8, "#"+s.slug())
}

// reference returns a link as pages have them, and the page's URL.
func (s *source) reference() item {
	link := s.pick(
		s.path(), s.path(), s.path(), s.path()[1:]+s.file(), s.file(), "./"+s.file(),
		strings.Repeat("../", s.between(1, 3))+s.slug()+s.path(), "//"+s.host()+s.path(),
	) + s.tail()
	if s.chance(15) {
		link = s.pick("?"+s.query(1, 3), "#"+s.slug())
	}
	return item{link, s.origin() + s.path() + s.sometimes(20, "?"+s.query(1, 2))}
}

// messyURL has one to three of the faults that typed and pasted URLs have.
func (s *source) messyURL() string {
	scheme, host, path, tail, space := s.scheme(), s.host(), s.path(), s.tail(), ""
	for _, fault := range s.Perm(9)[:s.between(1, 3)] {
		switch fault {
		case 0:
			scheme = strings.ToUpper(scheme)
		case 1:
			host = s.recase(host)
		case 2:
			host += map[bool]string{true: ":443", false: ":80"}[len(scheme) == len("https://")]
		case 3:
			path = s.dots() + path
		case 4:
			path = strings.ReplaceAll(path, "/", `\`)
		case 5:
			path += "/" + s.word() + " " + s.file()
		case 6:
			tail = "?q=" + s.word() + ` "` + s.slug() + `"`
		case 7:
			space = s.pick(" ", "  ", "\n", "\r\n")
		case 8:
			path += s.pick("\n", "\t", "\r\n") + s.file()
		}
	}
	return s.sometimes(50, space) + scheme + host + path + tail + space
}

func (s *source) unnormalizedURI() string {
	return s.recase(s.scheme()) + s.recase(s.host()) + s.sometimes(70, s.dots()) + s.path() + s.tail()
}

func (s *source) nonASCIIURL() string {
	script := s.script()
	word := func() string { return s.foreignWord(script) }
	return s.origin() + s.pick("/wiki/", "/", "/"+s.word()+"/") + s.join(1, 3, s.pick("/", "_", "-"), word) +
		s.sometimes(25, "?q="+word()) + s.sometimes(10, "#"+word())
}

func (s *source) idnURL() string {
	script := s.script()
	label := s.foreignWord(script)
	if s.chance(10) {
		label = strings.ToUpper(label)
	}
	return s.scheme() + s.sometimes(40, "www.") + label + "." + s.pick(script.domains...) + s.path()
}

func (s *source) ipv4URL() string {
	address := s.join(4, 4, ".", func() string { return fmt.Sprint(s.IntN(256)) })
	return s.scheme() + address + s.sometimes(50, ":"+s.port()) + s.path()
}

func (s *source) ipv6URL() string {
	format := s.pick("%x", "%x", "%x", "%04x", "%X")
	piece := func() string { return fmt.Sprintf(format, s.IntN(1<<s.between(4, 16))) }
	address := s.pick("2001:db8:"+s.join(6, 6, ":", piece), "2001:db8:"+s.join(1, 2, ":", piece)+"::"+s.join(1, 3, ":", piece),
		"fe80::"+s.join(1, 4, ":", piece))
	return s.scheme() + "[" + address + "]" + s.sometimes(50, ":"+s.port()) + s.path()
}

func (s *source) longQueryURL() string { return s.origin() + s.path() + "?" + s.query(15, 80) }

// sortedPairs returns names and values in the order in which Values.Encode writes them.
func (s *source) sortedPairs() item {
	names := make([]string, s.between(2, 12))
	for i := range names {
		names[i] = s.name()
	}
	slices.Sort(names)
	var fields item
	for _, name := range names {
		fields = append(fields, name, s.value())
	}
	return fields
}

// paramsEdit returns a query, a name to set, a value, and a name to delete and append.
func (s *source) paramsEdit() item { return item{s.query(2, 12), s.name(), s.value(), s.name()} }
