package search

import (
	"math"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/number"
	"tdx/synth/internal/view"
)

// numberTests returns tests on the value of the first number in a part of the texts.
func (l *learner) numberTests(span lang.Span, yes, no []string, part func(string) string) []trial {
	least, most := math.Inf(1), math.Inf(-1)
	for i, text := range append(yes[:len(yes):len(yes)], no...) {
		value, ok := number.First(part(text)).Estimate()
		switch {
		case !ok:
			return nil
		case i < len(yes):
			least = min(least, value)
		default:
			most = max(most, value)
		}
	}
	trials := []trial{{lang.Test{Span: span, View: view.EvenNumber{}, Count: 1}, cost.TestAffix}}
	if least <= most {
		return trials
	}
	// People choose round limits, and either side may own the limit itself.
	const mostLimits = 4
	for unit, price := math.Pow(10, math.Ceil(math.Log10(least-most))+1), cost.TestLength; len(trials) <= mostLimits && price < cost.TestLength+cost.Rival; price++ {
		for _, limit := range [...]float64{math.Floor(least/unit) * unit, math.Ceil(most/unit) * unit} {
			if limit >= most && limit <= least {
				trials = append(trials,
					trial{lang.Test{Span: span, View: view.NumberAbove{Limit: limit, OrEqual: true}, Count: 1}, price},
					trial{lang.Test{Span: span, View: view.NumberAbove{Limit: limit}, Count: 1}, price})
			}
		}
		unit /= [...]float64{2, 5}[(price-cost.TestLength)%2]
	}
	// No example tells what holds between the two sides, so the limits at both ends are rivals.
	price := trials[min(1, len(trials)-1)].price + cost.CloseRival
	for _, limit := range [...]view.NumberAbove{{Limit: most}, {Limit: least, OrEqual: true}} {
		trials = append(trials, trial{lang.Test{Span: span, View: limit, Count: 1}, price})
	}
	return trials
}
