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

func TestScore(t *testing.T) {
	dear := &Sign{Unit: 10, weight: 30}
	mild, grave := &Sign{Warning: "mild", weight: 5}, &Sign{Warning: "grave", weight: 50, varies: onLength}
	var s score
	s.add(dear, 1000)
	if s.risk != mostUnits*30 || s.exceeds(0) {
		t.Errorf("a measure counts three times at most, and casts no doubt alone: got %+v", s)
	}
	s.add(grave, 1)
	s.add(mild, 1)
	if s.heaviest != grave || !s.exceeds(144) || s.exceeds(145) {
		t.Errorf("with two warnings: got %+v", s)
	}
	ceiling := score{worst: onLength}
	ceiling.add(grave, 0)
	ceiling.add(&Sign{weight: -20, varies: onLength}, 1)
	if ceiling.risk != 50 {
		t.Errorf("a ceiling has what may add to the risk, and not what may lower it: got %+v", ceiling)
	}
}
