// Package logistic fits a sparse logistic model whose weights may be held to one sign. The program does not link it.
package logistic

import "math"

// Term is an amount of one feature.
type Term struct {
	Index  int
	Amount float64
}

// Case is one observation.
type Case struct {
	Terms   []Term
	Outcome bool
	Weight  float64
}

// The penalties on a weight's size and square, in cases of weight 1. The first drives a weak feature's to zero.
const (
	sparsity = 1.5
	shrink   = 1.0
)

// Fit returns the weights whose sum best estimates the logarithm of the odds of the outcome.
// A feature's lean is 1 or -1 if its weight must have that sign, and otherwise 0.
func Fit(cases []Case, leans []int) []float64 {
	const sweeps, longestStep = 150, 0.5
	type entry struct {
		at     int
		amount float64
	}
	columns := make([][]entry, len(leans))
	for at, c := range cases {
		for _, t := range c.Terms {
			if own := columns[t.Index]; len(own) > 0 && own[len(own)-1].at == at {
				own[len(own)-1].amount += t.Amount
			} else {
				columns[t.Index] = append(own, entry{at, t.Amount})
			}
		}
	}
	weights, sums := make([]float64, len(leans)), make([]float64, len(cases))
	// Newton's step for one weight at a time.
	for range sweeps {
		for i, column := range columns {
			slope, curve := shrink*weights[i], shrink
			for _, e := range column {
				p, c := 1/(1+math.Exp(-sums[e.at])), &cases[e.at]
				if curve += c.Weight * p * (1 - p) * e.amount * e.amount; c.Outcome {
					p--
				}
				slope += c.Weight * p * e.amount
			}
			w := weights[i] - slope/curve
			if w = math.Copysign(max(0, math.Abs(w)-sparsity/curve), w); w*float64(leans[i]) < 0 {
				w = 0
			}
			step := max(-longestStep, min(w-weights[i], longestStep))
			weights[i] += step
			for _, e := range column {
				sums[e.at] += step * e.amount
			}
		}
	}
	return weights
}
