package calibrate

import (
	"slices"
	"testing"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/site"
)

func TestFitPartsSitesFromOtherPlaces(t *testing.T) {
	always := slices.IndexFunc(site.Signs, func(s *site.Sign) bool { return s.Lean == 0 })
	warning := slices.IndexFunc(site.Signs, func(s *site.Sign) bool { return s.Lean > 0 })
	seen := func(sign int) site.Sighting { return site.Sighting{Sign: site.Signs[sign], Amount: site.Whole} }
	round := Round{Edits: 1, Complete: true, Samples: true, Weight: 1, Places: []Place{
		{Signs: []site.Sighting{seen(always)}},
		{Signs: []site.Sighting{seen(always), seen(warning)}, Wrong: true},
	}}
	weights := Fit(slices.Repeat([]Round{round}, 200))
	if plain, warned := weights[always], weights[always]+weights[warning]; plain > cost.SureSite || warned <= cost.SureSite {
		t.Errorf("a site has the risk %d, and another place %d", plain, warned)
	}
}
