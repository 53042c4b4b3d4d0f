package cause

import (
	"maps"
	"slices"
	"strings"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/generate"
	"github.com/urlspec/urlspec/internal/oracle"
)

// passes go from the coarse to the fine. They are repeated until none finds a plainer input.
var passes = []func(*search){
	(*search).findSource, (*search).dropItems, (*search).flattenParts, (*search).dropTokens, (*search).substituteTokens,
}

func (s *search) dropItems() {
	op, _ := conformance.Lookup(s.best.Op)
	for _, field := range op.Input {
		if field.Optional && s.best.Input.Has(field.Name) {
			s.dropField(field.Name)
		}
		if list, isList := s.best.Input[field.Name].([]any); isList {
			s.dropRows(field.Name, list)
		}
	}
	// The earlier changes may serve only to make the URL that the later ones get wrong.
	start := s.best
	changes, _ := start.Input["changes"].([]any)
	for cut := len(changes) - 1; cut > 0; cut-- {
		before := oracle.Ask("url.set", withField(start, "changes", changes[:cut]).Input).Output
		if before != nil && s.try(withField(withField(start, "changes", changes[cut:]), "url", before["href"])) {
			return
		}
	}
}

func (s *search) dropField(name string) {
	without := s.best
	without.Input = maps.Clone(s.best.Input)
	delete(without.Input, name)
	if s.try(without) || name != "base" {
		return
	}
	// A reference may need only a scheme and host in front.
	reference, base := s.best.Input.String("url"), splitURL(s.best.Input.String("base"), true)
	scheme, server := base[schemeIndex].text, base[schemeIndex].text+base[slashesIndex].text+base[hostIndex].text
	for _, prefix := range []string{scheme, server, server + "/", server + base[pathIndex].text} {
		if s.try(withField(without, "url", prefix+reference)) {
			return
		}
	}
}

func (s *search) dropRows(name string, list []any) {
	for i := len(list) - 1; i >= 0 && len(list) > 1; i-- {
		if shorter := slices.Delete(slices.Clone(list), i, i+1); s.try(withField(s.best, name, shorter)) {
			list = shorter
		}
	}
}

func withField(request conformance.Request, name string, value any) conformance.Request {
	request.Input = maps.Clone(request.Input)
	request.Input[name] = value
	return request
}

// eachPart visits the parts as they are when their turn comes. Its try puts other text in the part.
func (s *search) eachPart(visit func(p part, try func(string) bool)) {
	for _, slot := range generate.Slots(s.best) {
		parts := partsOf(s.best, slot)
		for i := range parts {
			visit(parts[i], func(text string) bool {
				if !s.try(slot.With(s.best, joinWith(parts, i, text))) {
					return false
				}
				parts[i].text = text
				return true
			})
		}
	}
}

func (s *search) flattenParts() {
	for _, slot := range generate.Slots(s.best) {
		if holdsURL(s.best, slot) {
			s.isolatePart(slot)
		}
	}
	s.eachPart(func(p part, try func(string) bool) {
		for _, plain := range p.plain {
			if plain == p.text || try(plain) {
				return
			}
		}
	})
}

// isolatePart tries each odd part alone in a plain URL, which mostly saves many single steps.
func (s *search) isolatePart(slot generate.Slot) {
	if len(s.best.Input) > 1 && s.try(slot.With(s.best, plainURL)) {
		return
	}
	plain := splitURL(plainURL, false)
	for i, p := range partsOf(s.best, slot) {
		if p.kind == pathKind && !strings.HasPrefix(p.text, "/") && !p.isPlain() {
			p.text = "/" + p.text
		}
		if !p.isPlain() && s.try(slot.With(s.best, joinWith(plain, i, p.text))) {
			return
		}
	}
}

// dropTokens cuts ever shorter runs out of each odd part.
func (s *search) dropTokens() {
	// Runs this short are tried at every offset, since "a/../" or ":0" only goes as a whole.
	const short = 4
	s.eachPart(func(p part, try func(string) bool) {
		if p.isPlain() {
			return
		}
		tokens := slices.Collect(tokensOf(p.text))
		for size := max(1, len(tokens)/2); size > 0; size = nextSize(size, short) {
			stride := size
			if size <= short && len(tokens) <= short*short {
				stride = 1
			}
			for start := len(tokens) - size; start >= 0; start -= stride {
				if try(strings.Join(tokens[:start], "") + strings.Join(tokens[start+size:], "")) {
					tokens = slices.Delete(tokens, start, start+size)
					start = min(start, len(tokens)-size+stride)
				}
				if s.exhausted() {
					return
				}
			}
		}
	})
}

func nextSize(size, short int) int {
	if size <= short {
		return size - 1
	}
	return max(size/2, short)
}

// substituteTokens makes each token as typical as the fault allows: all its copies, or else one.
func (s *search) substituteTokens() {
	s.eachPart(func(p part, try func(string) bool) {
		if p.isPlain() {
			return
		}
		tokens := slices.Collect(tokensOf(p.text))
		for i := 0; i < len(tokens) && !s.exhausted(); i++ {
			for _, substitute := range substitutes(tokens[i]) {
				if weight(substitute) >= weight(tokens[i]) {
					continue
				}
				all, one := slices.Clone(tokens), slices.Clone(tokens)
				for j := range all {
					if all[j] == tokens[i] {
						all[j] = substitute
					}
				}
				if one[i] = substitute; try(strings.Join(all, "")) {
					tokens = all
				} else if !slices.Equal(all, one) && try(strings.Join(one, "")) {
					tokens = one
				}
			}
		}
	})
}
