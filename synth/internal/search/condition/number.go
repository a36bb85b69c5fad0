package condition

import (
	"math"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/number"
	"tdx/synth/internal/view"
)

const (
	// mostLimits is how many round limits compete.
	mostLimits = 2
	// mostUnits is how often the unit of a round limit is made finer: 100, 50, 10, 5, 1, 0.5.
	mostUnits = 6
)

// tryNumbers tries tests on the value of each text's first number.
func (s *sieve) tryNumbers() {
	least, _, ok := s.valuesOf(s.yes)
	if !ok {
		return
	}
	_, most, ok := s.valuesOf(s.no)
	if !ok {
		return
	}
	s.try(view.EvenNumber{}, lang.Anywhere, cost.TestEven)
	if least <= most {
		return
	}
	// No example tells what holds between the two sides, so the limits at both ends rival the roundest.
	price := s.tryRoundLimits(most, least) + cost.TestEdgeLimit
	s.try(view.NumberAbove{Limit: most}, lang.Anywhere, price)
	s.try(view.NumberAbove{Limit: least, OrEqual: true}, lang.Anywhere, price)
}

// valuesOf returns the least and the greatest of the texts' first numbers, if all have one.
func (s *sieve) valuesOf(texts []string) (least, most float64, ok bool) {
	least, most = math.Inf(1), math.Inf(-1)
	for _, text := range texts {
		value, ok := number.First(s.part(text)).Estimate()
		if !ok {
			return 0, 0, false
		}
		least, most = min(least, value), max(most, value)
	}
	return least, most, true
}

// tryRoundLimits tries the roundest limits from lo to hi, as people choose those, and returns the price of the first.
// Either side may own the limit itself.
func (s *sieve) tryRoundLimits(lo, hi float64) (cheapest int) {
	unit := math.Pow(10, math.Ceil(math.Log10(hi-lo))+1)
	cheapest, tried := cost.TestLimit+mostUnits, 0
	for finer := 0; finer < mostUnits && tried < mostLimits; finer++ {
		price := cost.TestLimit + finer
		for _, limit := range [...]float64{math.Floor(hi/unit) * unit, math.Ceil(lo/unit) * unit} {
			if limit >= lo && limit <= hi {
				s.try(view.NumberAbove{Limit: limit, OrEqual: true}, lang.Anywhere, price)
				s.try(view.NumberAbove{Limit: limit}, lang.Anywhere, price)
				cheapest = min(cheapest, price)
				tried++
			}
		}
		unit /= [...]float64{2, 5}[finer%2]
	}
	return cheapest
}
