package main

import (
	"fmt"
	"net/url"
	"strings"
)

func (s *source) between(low, high int) int { return low + s.IntN(high-low+1) }

func (s *source) chance(percent int) bool { return s.IntN(100) < percent }

func (s *source) pick(choices ...string) string { return choices[s.IntN(len(choices))] }

func (s *source) sometimes(percent int, text string) string {
	if s.chance(percent) {
		return text
	}
	return ""
}

func (s *source) join(low, high int, separator string, part func() string) string {
	parts := make([]string, s.between(low, high))
	for i := range parts {
		parts[i] = part()
	}
	return strings.Join(parts, separator)
}

func (s *source) letters(low, high int, alphabet []rune) string {
	letters := make([]rune, s.between(low, high))
	for i := range letters {
		letters[i] = alphabet[s.IntN(len(alphabet))]
	}
	return string(letters)
}

func span(first, last rune) []rune {
	var runes []rune
	for r := first; r <= last; r++ {
		runes = append(runes, r)
	}
	return runes
}

var (
	english      = []rune("eeeeetttaaaoooiiinnnsssrrhhllddccuumfpgwybvk")
	alphanumeric = []rune(string(span('0', '9')) + string(span('A', 'Z')) + string(span('a', 'z')))
	han          = span(0x4E00, 0x9FA5)
	japanese     = []rune(string(han[:2000]) + strings.Repeat(string(span('ぁ', 'ん'))+"、。", 20))
)

// A script is a way of writing words, with the top-level domains that its sites use.
type script struct {
	alphabet          []rune
	shortest, longest int
	domains           []string
}

var scripts = []script{
	{[]rune("äöüéèñçå"), 1, 1, []string{"de", "fr", "es", "se", "com"}},
	{span('а', 'я'), 4, 12, []string{"рф", "com"}},
	{span('α', 'ρ'), 4, 10, []string{"gr", "ελ"}},
	{span('ب', 'غ'), 3, 8, []string{"مصر", "com"}},
	{han, 2, 5, []string{"中国", "cn", "com"}},
	{span('ァ', 'ン'), 3, 8, []string{"jp", "com"}},
	{span('가', '힣'), 2, 5, []string{"한국", "kr"}},
}

func (s *source) script() script { return scripts[s.IntN(len(scripts))] }

func (s *source) foreignWord(in script) string {
	letters := s.letters(in.shortest, in.longest, in.alphabet)
	if in.longest == 1 { // An accented letter stands among plain ones.
		return s.letters(1, 5, english) + letters + s.letters(1, 6, english)
	}
	return letters
}

func (s *source) word() string { return s.letters(2, 9, english) }

func (s *source) token(low, high int) string { return s.letters(low, high, alphanumeric) }

func (s *source) cjk(low, high int) string { return s.letters(low, high, japanese) }

func (s *source) slug() string { return s.join(1, 3, "-", s.word) }

func (s *source) number() string { return fmt.Sprint(s.IntN(1 << s.between(3, 24))) }

func (s *source) prose(low, high int) string {
	return s.join(low, high, " ", func() string {
		return s.word() + s.sometimes(15, s.pick(",", ",", ".", ".", "?", ":", " &", "/", "=", "'s", "%", `"`))
	})
}

func (s *source) recase(text string) string {
	return s.pick(strings.ToUpper(text), strings.ToUpper(text[:1])+text[1:])
}

func (s *source) host() string {
	return s.pick("www.", "www.", "", "", s.word()+".") + s.word() + s.sometimes(50, s.sometimes(30, "-")+s.word()) +
		s.pick(".com", ".com", ".com", ".org", ".net", ".io", ".de", ".co.uk", ".edu")
}

func (s *source) port() string {
	return s.pick("8080", "3000", "8443", fmt.Sprint(s.between(1024, 65535)), fmt.Sprint(s.between(1024, 65535)))
}

func (s *source) file() string {
	return s.slug() + s.pick(".html", ".html", ".php", ".js", ".css", ".png", ".jpg", ".pdf")
}

func (s *source) path() string {
	folders := s.join(0, 3, "", func() string { return "/" + s.pick(s.word(), s.word(), s.slug(), s.number()) })
	return folders + "/" + s.pick("", s.slug(), s.file(), s.token(6, 24))
}

func (s *source) dots() string {
	return s.join(1, 2, "", func() string { return s.pick("/.", "/"+s.word()+"/..") })
}

func (s *source) name() string {
	if s.chance(50) {
		return s.pick("q", "id", "page", "lang", "sort", "ref", "utm_source", "utm_medium", "utm_campaign", "token")
	}
	return s.word() + s.sometimes(20, "_"+s.word())
}

func (s *source) value() string {
	switch s.IntN(10) {
	case 0, 1, 2:
		return s.word()
	case 3, 4:
		return s.number()
	case 5:
		return s.token(8, 40)
	case 6:
		return s.origin() + s.path()
	case 7:
		return s.foreignWord(s.script())
	}
	return s.prose(1, 4)
}

func (s *source) query(low, high int) string {
	return s.join(low, high, "&", func() string { return s.name() + "=" + url.QueryEscape(s.value()) })
}
