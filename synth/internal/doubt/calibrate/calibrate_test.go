package calibrate

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tdx/synth/internal/doubt"
)

func TestFitFindsTheSignThatMatters(t *testing.T) {
	base := slices.IndexFunc(doubt.Signs, func(s *doubt.Sign) bool { return s.Warning == "" && s.Unit == 0 })
	telling := slices.IndexFunc(doubt.Signs, func(s *doubt.Sign) bool { return s.Warning != "" })
	idle, reassuring := telling+1, telling+2
	r := rand.New(rand.NewPCG(1, 1))
	var rounds []Round
	for range 3000 {
		shown := []int{base, []int{telling, idle, reassuring}[r.IntN(3)]}
		row := Row{Wrong: r.Float64() < map[int]float64{telling: 0.5, idle: 0.02}[shown[1]]}
		row.Sums = []doubt.Sum{{}}
		for _, i := range shown {
			row.Sums[0].Signs = append(row.Sums[0].Signs, doubt.Sighting{Sign: doubt.Signs[i], Amount: 1})
		}
		rounds = append(rounds, Round{Rows: []Row{row}, Examples: 2, Weight: 1})
	}
	w := Fit(rounds)
	if w[base]+w[telling] < -100 || w[base]+w[idle] > -300 || w[reassuring] != 0 {
		t.Errorf("got %d, with %d for the telling sign, %d for the idle one and %d for a warning that never comes true", w[base], w[telling], w[idle], w[reassuring])
	}
}
