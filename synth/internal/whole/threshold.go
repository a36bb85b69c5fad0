package whole

import (
	"slices"
	"strconv"

	"tdx/synth/internal/cost"
)

// partings returns the traits that take several lines to state: a field has one of the values that it has in some
// lines, or a number on their side of those that it has in others. Each end of the gap between them gives a threshold.
func (s *survey) partings(some, others []string) (traits []*trait) {
	const mostValues = 4
	for i, k := range s.keys {
		parts := partsOf(k, some)
		if len(parts) > 1 && len(parts) <= mostValues {
			traits = append(traits, s.fieldIn(i, parts))
		}
		low, high := numbersIn(parts), numbersIn(partsOf(k, others))
		if len(low) == 0 || len(high) == 0 || slices.Max(low) >= slices.Min(high) {
			continue
		}
		most, least := slices.Max(low), slices.Min(high)
		traits = append(traits,
			threshold(k, "at most", most, func(n float64) bool { return n <= most }),
			threshold(k, "less than", least, func(n float64) bool { return n < least }),
			threshold(k, "more than", most, func(n float64) bool { return n > most }),
			threshold(k, "at least", least, func(n float64) bool { return n >= least }))
		if most < 0 && least >= 0 {
			sign := threshold(k, "less than", 0, func(n float64) bool { return n < 0 })
			sign.cost, traits = cost.LineCategory, append(traits, sign)
		}
	}
	return traits
}

func threshold(k *key, relation string, bound float64, within func(float64) bool) *trait {
	holds := func(line string) bool {
		part, _ := k.of(line)
		n, ok := amountIn(part)
		return ok && within(n.estimate())
	}
	words := "has " + relation + " " + strconv.FormatFloat(bound, 'f', -1, 64) + " as its " + k.words
	return &trait{holds: holds, words: words, cost: cost.LineThreshold, byCell: k.isCell}
}

func partsOf(k *key, lines []string) (parts []string) {
	for _, line := range lines {
		if part, ok := k.of(line); ok {
			parts = append(parts, part)
		}
	}
	slices.Sort(parts)
	return slices.Compact(parts)
}

func numbersIn(parts []string) (numbers []float64) {
	for _, part := range parts {
		if n, ok := amountIn(part); ok {
			numbers = append(numbers, n.estimate())
		}
	}
	return numbers
}
