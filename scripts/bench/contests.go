package main

import "github.com/urlspec/urlspec/reference/ecma"

// otherRules is how much of a list may differ for a peer that does not follow the same standard.
const otherRules = 0.05

var webCorpus, fileCorpus = corpus("web.txt"), corpus("files.txt")

func urlContests() []contest {
	var contests []contest
	for _, c := range []contest{
		{name: "web URLs", job: "url.parse", list: webCorpus, target: 2},
		{name: "file URLs", job: "url.parse", list: fileCorpus, target: 2},
		{name: "generated web URLs", job: "url.parse", list: texts(many, (*source).webURL), target: 2},
		{name: "relative, with a base", job: "url.resolve", list: generated(many, (*source).reference), target: 1},
		{name: "messy", job: "url.parse", list: texts(many, (*source).messyURL), target: 1},
		{name: "non-ASCII paths", job: "url.parse", list: texts(many, (*source).nonASCIIURL), target: 1},
		{name: "IDN hosts", job: "url.parse", list: texts(many, (*source).idnURL), target: 1},
		{name: "IPv4 hosts", job: "url.parse", list: texts(many, (*source).ipv4URL), target: 1},
		{name: "IPv6 hosts", job: "url.parse", list: texts(many, (*source).ipv6URL), target: 1},
		{name: "long queries", job: "url.parse", list: texts(many/8, (*source).longQueryURL), target: 1},
	} {
		c.peer = ada
		contests = append(contests, c)
	}
	for _, c := range contests[:3] {
		c.peer, c.target, c.mayDiffer = netURL, 0, otherRules
		contests = append(contests, c)
	}
	for _, c := range contests[:7] {
		c.peer, c.target, c.mayDiffer = nlnwa, 0, otherRules
		contests = append(contests, c)
	}
	return contests
}

func setterContests() []contest {
	var contests []contest
	for _, setter := range []struct {
		name  string
		value func(*source) string
	}{
		{"protocol", func(s *source) string { return s.pick("http", "https", "http:", "https:", "ws", "wss") }},
		{"username", (*source).word},
		{"password", func(s *source) string { return s.token(8, 20) + s.sometimes(30, s.pick("@", "!", "#", "/")) }},
		{"host", func(s *source) string { return s.host() + ":" + s.port() }},
		{"hostname", (*source).host},
		{"port", (*source).port},
		{"pathname", (*source).path},
		{"search", func(s *source) string { return s.sometimes(50, "?") + s.query(1, 4) }},
		{"hash", func(s *source) string { return s.sometimes(50, "#") + s.slug() }},
	} {
		contests = append(contests, contest{
			name: setter.name, job: "set." + setter.name, list: changes(setter.value), peer: ada, target: 1,
		})
	}
	return contests
}

func formContests() []contest {
	forms := texts(many/2, func(s *source) string { return s.query(2, 12) })
	pairs := generated(many/2, (*source).sortedPairs)
	return []contest{
		{name: "parse", job: "form.parse", list: forms, peer: netURL, target: 2},
		{name: "serialize", job: "form.serialize", list: pairs, peer: netURL, target: 2},
		{name: "parse", job: "form.parse", list: forms, peer: ada},
		{name: "serialize", job: "form.serialize", list: pairs, peer: ada},
		{name: "parse, set, delete, append, sort, serialize", job: "params.edit", list: generated(many/2, (*source).paramsEdit), peer: ada},
	}
}

func uriContests() []contest {
	contests := []contest{
		{name: "parse web URLs", job: "uri.parse", list: webCorpus, mayDiffer: otherRules},
		{name: "parse file URLs", job: "uri.parse", list: fileCorpus, mayDiffer: otherRules},
		{name: "parse generated web URLs", job: "uri.parse", list: texts(many, (*source).webURL)},
		{name: "resolve", job: "uri.resolve", list: generated(many, (*source).reference)},
		{name: "normalize web URLs", job: "uri.normalize", list: webCorpus, mayDiffer: otherRules},
		{name: "normalize case and dots", job: "uri.normalize", list: texts(many, (*source).unnormalizedURI)},
	}
	for i := range contests {
		contests[i].peer, contests[i].target = netURL, 4
	}
	return contests
}

func javaScriptContests() []contest {
	// Generated text is well formed, so encoding it cannot fail.
	sure := func(encode func(string) (string, error)) func(string) string {
		return func(text string) string {
			encoded, _ := encode(text)
			return encoded
		}
	}
	same := func(text string) string { return text }
	var contests []contest
	for _, function := range []struct {
		name    string
		prepare func(string) string
	}{
		{"escape", same}, {"unescape", ecma.Escape},
		{"encodeURI", same}, {"decodeURI", sure(ecma.EncodeURI)},
		{"encodeURIComponent", same}, {"decodeURIComponent", sure(ecma.EncodeURIComponent)},
	} {
		for _, shape := range []struct {
			name  string
			count int
			text  func(*source) string
		}{
			{"short ASCII", many, func(s *source) string { return s.prose(2, 6) }},
			{"short CJK", many, func(s *source) string { return s.cjk(2, 12) }},
			{"long ASCII", many / 200, func(s *source) string { return s.prose(500, 2500) }},
			{"long CJK", many / 200, func(s *source) string { return s.cjk(1000, 5000) }},
			{"long, nothing to change", many / 200, func(s *source) string { return s.token(3000, 15000) }},
		} {
			contests = append(contests, contest{
				name: function.name + ", " + shape.name, job: function.name, peer: v8, target: 2,
				list: texts(shape.count, func(s *source) string { return function.prepare(shape.text(s)) }),
			})
		}
	}
	return contests
}
