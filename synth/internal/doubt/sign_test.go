package doubt

import (
	"maps"
	"slices"
	"testing"

	"tdx/synth/internal/cost"
)

func TestEachSignHasOneFittedWeight(t *testing.T) {
	var names []string
	for _, sign := range Signs {
		if names = append(names, sign.Name); sign.Warning != "" && sign.weight < 0 {
			t.Errorf("the warning %q lowers the risk", sign.Name)
		}
	}
	if slices.Sort(names); !slices.Equal(names, slices.Sorted(maps.Keys(cost.Signs))) {
		t.Error("the signs and their weights differ: run make calibrate")
	}
}
