package descent

import (
	"slices"
	"testing"
)

func TestWeightsReachTheirTargetsUnlessWeakOrBarred(t *testing.T) {
	targets := []float64{2, -1, -1, 0.005}
	got := Problem{
		Leans: []int{0, 0, 1, 0}, Steps: 500, Sparsity: 1,
		AddSlope: func(slope, weights []float64, _ int) {
			for i, target := range targets {
				slope[i] += 100 * (weights[i] - target)
			}
		},
	}.Solve()
	if want := []int{199, -99, 0, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
