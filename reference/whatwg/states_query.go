package whatwg

import "github.com/urlspec/urlspec/reference/internal/byteclass"

var queryBytes = byteclass.AllBut("#")

// afterPath goes on at input[i], which is "?", "#" or the end.
func (p *parser) afterPath(i int) bool {
	p.pathEnd = p.offset(i)
	if p.is(i, '?') {
		return p.queryState(i + 1)
	}
	p.queryEnd = p.pathEnd
	return p.afterQuery(i)
}

// https://url.spec.whatwg.org/#query-state
func (p *parser) queryState(i int) bool {
	p.enter(QueryState, i)
	end := p.query(i)
	p.noteNonURLUnits(i, end, InvalidURLUnit)
	p.queryEnd = p.offset(end)
	return p.afterQuery(end)
}

// query reads the query that starts at input[i], and returns where it ends.
func (p *parser) query(i int) int {
	set := QuerySet
	if p.scheme.isSpecial() {
		set = SpecialQuerySet
	}
	legacy := p.encoding != nil && p.scheme.isSpecial() && p.scheme != schemeWS && p.scheme != schemeWSS
	if !legacy {
		if i = set.kept().Skip(p.input, i); i == len(p.input) || !p.override && p.input[i] == '#' {
			return i
		}
	}
	end := len(p.input)
	if !p.override {
		end = queryBytes.Skip(p.input, i)
	}
	if legacy {
		p.cut(i, end)
		p.done = appendAfterEncoding(p.done, p.input[i:end], p.encoding, set.kept())
	} else {
		p.encode(i, end, set.kept())
	}
	return end
}

// afterQuery goes on at input[i], which is "#" or the end.
func (p *parser) afterQuery(i int) bool {
	if i < len(p.input) {
		p.fragmentState(i + 1)
	}
	return true
}

// https://url.spec.whatwg.org/#fragment-state
func (p *parser) fragmentState(i int) {
	p.enter(FragmentState, i)
	p.noteNonURLUnits(i, len(p.input), InvalidURLUnit)
	p.encode(i, len(p.input), FragmentSet.kept())
}
