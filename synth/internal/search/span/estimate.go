package span

import (
	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// LeastPrice is a low estimate of what a span for a window costs, made without listing any.
func LeastPrice(text string, window lang.Range) int {
	const (
		leastOffset = cost.Step + cost.Offset
		farIndex    = 3 // Further ones are priced as this, to keep the estimate low.
	)
	if window.Len() == len(text) {
		return 0
	}
	startsInside := chars.EdgeAt(text, window.Lo) == chars.Inside
	endsInside := chars.EdgeAt(text, window.Hi) == chars.Inside
	single := chars.Next(text, min(window.Lo, len(text)-1)) == window.Hi
	switch {
	case !startsInside && !endsInside, single && window.Lo == 0:
		return leastCut
	case single && !startsInside:
		return 2 * leastCut // A word, and its initial.
	case window.Lo == 0 || window.Hi == len(text):
		return leastOffset + cost.Index(min(window.Len(), len(text)-window.Len(), farIndex))
	case startsInside && endsInside && !single:
		return 2 * leastOffset
	}
	return leastCut + leastOffset
}
