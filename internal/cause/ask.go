package cause

import (
	"context"
	"slices"
	"strconv"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/protocol"
)

// Ask passes the target's answer to each request to receive, with the request's index. What the
// handshake rules out is declined without being asked. It returns how many have their answer.
func Ask(ctx context.Context, target protocol.Target, requests []conformance.Request, receive func(int, conformance.Answer)) (int, error) {
	h := target.Handshake()
	declined := make([]bool, len(requests))
	for i, request := range requests {
		declined[i] = !slices.Contains(h.Ops, request.Op) || !h.UTF16 && conformance.HasLoneSurrogate(request.Input)
	}
	done := 0
	skipDeclined := func() {
		for ; done < len(requests) && declined[done]; done++ {
			receive(done, conformance.Answer{Outcome: conformance.Declined})
		}
	}
	skipDeclined()
	err := target.Ask(ctx, func(yield func(conformance.Request) bool) {
		for i, request := range requests {
			// An id only has to tell the requests in flight apart.
			if request.ID = strconv.Itoa(i); !declined[i] && !yield(request) {
				return
			}
		}
	}, func(_ conformance.Request, answer conformance.Answer) bool {
		receive(done, answer)
		done++
		skipDeclined()
		return true
	})
	return done, err
}

// BatchSize says how many inputs to take next. The first batches are small, so that the first
// crashes are shrunk before there are so many that the adapter is given up.
func BatchSize(done int) int { return min(max(done, 32), 8192) }
