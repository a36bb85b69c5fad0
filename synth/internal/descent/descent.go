// Package descent finds the weights that minimise a loss, for the two fits of signs.
package descent

import "math"

// Problem is a loss, with penalties on the size of its weights.
type Problem struct {
	// Leans has an entry for each weight: 1 if it must not be negative, -1 if it must not be positive, or else 0.
	Leans []int
	// AddSlope adds the gradient of the loss at some weights. Steps count from 1.
	AddSlope func(slope, weights []float64, step int)
	Steps    int
	Shrink   float64 // the price of half a weight's square
	Sparsity float64 // the price of its size, which drives a weak one to zero
}

// Solve returns the weights in hundredths. It starts from zeros, and takes Adam's steps with a proximal one for sparsity.
func (p Problem) Solve() []int {
	const rate, momentum, memory = 0.05, 0.9, 0.99
	n := len(p.Leans)
	weights, slope, mean, square := make([]float64, n), make([]float64, n), make([]float64, n), make([]float64, n)
	for step := 1; step <= p.Steps; step++ {
		clear(slope)
		p.AddSlope(slope, weights, step)
		for i, lean := range p.Leans {
			slope[i] += p.Shrink * weights[i]
			mean[i] = momentum*mean[i] + (1-momentum)*slope[i]
			square[i] = memory*square[i] + (1-memory)*slope[i]*slope[i]
			spread := math.Sqrt(square[i] / (1 - math.Pow(memory, float64(step))))
			stride := rate * (1 - float64(step)/float64(p.Steps+1)) / (spread + 1)
			w := weights[i] - stride*mean[i]
			weights[i] = math.Copysign(max(0, math.Abs(w)-stride*p.Sparsity), w)
			if weights[i]*float64(lean) < 0 {
				weights[i] = 0
			}
		}
	}
	fitted := make([]int, n)
	for i, w := range weights {
		fitted[i] = int(math.Round(100 * w))
	}
	return fitted
}
