package generate

import (
	"slices"
	"strings"

	"github.com/urlspec/urlspec/conformance"
)

// mutateInput changes one text of a request.
func (s *source) mutateInput(request conformance.Request) conformance.Request {
	slots := Slots(request)
	if len(slots) == 0 {
		return request
	}
	slot := pick(s.Rand, slots)
	text := s.mutate(slot.Text(request))
	if s.oneIn(3) {
		text = s.mutate(text)
	}
	return slot.With(request, text)
}

// mutate rewrites a short span of the text, which may be empty.
func (s *source) mutate(text string) string {
	points := conformance.CodePoints(text)
	start := s.IntN(len(points) + 1)
	end := min(len(points), start+1+s.IntN(2)*s.IntN(4))
	span := conformance.FromCodePoints(points[start:end]...)
	switch s.IntN(10) {
	case 0, 1:
		span = ""
	case 2:
		span += span
	case 3:
		span = strings.ToUpper(strings.ToValidUTF8(span, ""))
	case 4:
		span = percentEncoded(span)
	case 5:
		span = s.text("piece")
	case 6:
		span = s.text("delimiter") + span
	case 7:
		span = s.text(pick(s.Rand, []string{"blank", "step", "ending", "block"})) + span
	default:
		span = s.text("piece") + span
	}
	return conformance.FromCodePoints(slices.Replace(points, start, end, conformance.CodePoints(span)...)...)
}
