package calibrate

import (
	"slices"
	"testing"

	"tdx/synth/internal/site"
)

const tolerated = -140

var (
	always  = slices.IndexFunc(site.Signs, func(s *site.Sign) bool { return s.Lean == site.Either })
	warning = slices.IndexFunc(site.Signs, func(s *site.Sign) bool { return s.Lean == site.Raises })
)

func placeWith(wrong bool, signs ...int) Place {
	stage := site.Stage{Tolerated: tolerated}
	for _, sign := range signs {
		stage.Terms = append(stage.Terms, site.Term{Sign: site.Signs[sign], Amount: site.Whole})
	}
	return Place{site.Evidence{Stages: []site.Stage{stage}}, wrong}
}

func roundsOf(n int, places ...Place) []Round {
	return slices.Repeat([]Round{{Edits: 1, Complete: true, Samples: true, Weight: 1, Places: places}}, n)
}

func TestFitPartsSitesFromOtherPlaces(t *testing.T) {
	weights := Fit(roundsOf(200, placeWith(false, always), placeWith(true, always, warning)))
	if plain, warned := weights[always], weights[always]+weights[warning]; plain > tolerated || warned <= tolerated {
		t.Errorf("a site has the risk %d, and another place %d", plain, warned)
	}
}

// A site that is sure anyway gives the fit no cause to take a chance on the places that are like it.
func TestFitSeesWhatIsSureAnyway(t *testing.T) {
	riskWith := func(right Place) int {
		return Fit(slices.Concat(roundsOf(150, right), roundsOf(20, placeWith(true, always))))[always]
	}
	plain := placeWith(false, always)
	assured, earlier := plain, plain
	assured.Assured = true
	earlier.Stages = append(slices.Clone(plain.Stages), site.Stage{Tolerated: 1000})
	for name, place := range map[string]Place{"an assurance": assured, "an earlier stage": earlier} {
		if with, without := riskWith(place), riskWith(plain); with <= without {
			t.Errorf("the risk is %d with %s, and %d without", with, name, without)
		}
	}
}
