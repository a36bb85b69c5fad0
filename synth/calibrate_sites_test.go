package synth_test

import (
	"cmp"
	"flag"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tdx/internal/commits"
	"tdx/synth"
	"tdx/synth/internal/site"
	"tdx/synth/internal/site/calibrate"
	"tdx/synth/repeat"
)

var calibrateSitesOn = flag.String("calibrate-sites", "", "fit the signs of a place to these clones, and rewrite cost/site_signs.go")

// The rarer kinds of task count for more.
var kindWeights = map[commits.Kind]float64{
	commits.Literal: 0.8, commits.Pattern: 1.15, commits.Block: 1.3, commits.Delete: 1.3, commits.Insert: 1.3,
}

// TestCalibrateSites is run by "make calibrate-sites". Each task is played from its top, and from a site picked by chance.
func TestCalibrateSites(t *testing.T) {
	const fromTop, fromAnywhere, withoutSamples = 1, 0.4, 0.3
	if *calibrateSitesOn == "" {
		t.Skip("no -calibrate-sites")
	}
	var rounds []calibrate.Round
	observe := func(task commits.Task, played commits.Round, samples bool, weight float64) {
		if round, ok := roundOf(t, played, samples); ok {
			round.Weight = weight * kindWeights[task.Kind]
			rounds = append(rounds, round)
		}
	}
	chance := rand.New(rand.NewPCG(1, 0))
	players := []commits.Player{{
		Observe: func(task commits.Task, played commits.Round) {
			observe(task, played, true, fromTop)
			observe(task, played, false, withoutSamples)
		},
	}, {
		First:   func(task commits.Task) int { return chance.IntN(len(task.Sites)) },
		Observe: func(task commits.Task, played commits.Round) { observe(task, played, true, fromAnywhere) },
	}}
	for _, clone := range filepath.SplitList(*calibrateSitesOn) {
		tasks, err := commits.Mine(t.Context(), clone)
		if err != nil {
			t.Fatal(err)
		}
		for _, task := range tasks {
			for _, player := range players {
				player.Play(t.Context(), task)
			}
		}
	}
	weights := map[string]int{}
	for i, weight := range calibrate.Fit(rounds) {
		if weight != 0 {
			weights[site.Signs[i].Name] = weight
		}
	}
	writeWeights(t, "calibrate-sites", "site_signs.go", "SiteSigns", "the weight of each sign that a place is no site", weights)
}

// roundOf returns the places that a round's hand edits give, if they teach a rewrite.
func roundOf(t *testing.T, played commits.Round, samples bool) (calibrate.Round, bool) {
	lesson := repeat.Lesson(t.Context(), played.Text, played.Edits)
	var rule *synth.Rule
	if samples {
		rule, _ = lesson.Learn(t.Context())
	} else {
		rule = synth.Lesson{Examples: lesson.Examples}.LearnRewrite(t.Context())
	}
	if rule == nil || !rule.Rewrites() {
		return calibrate.Round{}, false
	}
	var places []site.Evidence
	a := rule.NewApplier()
	a.LogSites(func(e site.Evidence) {
		edited := func(edit repeat.Edit) bool { return edit.Start < edit.End && edit.Start <= e.End && e.Start < edit.End }
		if !slices.ContainsFunc(played.Edits, edited) {
			places = append(places, e)
		}
	})
	a.Search(played.Text)
	for change := a.Next(); change != nil; {
		change = a.Next()
	}
	round, reached := calibrate.Round{Edits: len(played.ByHand), Samples: samples}, map[int]bool{}
	for _, place := range places {
		done := sitesDoneBy(played.State, place, places)
		for _, index := range done {
			reached[index] = true
		}
		round.Places = append(round.Places, calibrate.Place{Evidence: place, Wrong: done == nil})
	}
	round.Complete = len(reached) == len(played.Left)
	return round, true
}

// sitesDoneBy returns the sites that rewriting a place does, alone or with some of the others on its lines.
func sitesDoneBy(state commits.State, place site.Evidence, all []site.Evidence) []int {
	const mostMates = 6
	var mates []site.Evidence
	for _, other := range all {
		if other.Start == place.Start && other.End == place.End && other.Lo != place.Lo && len(mates) < mostMates {
			mates = append(mates, other)
		}
	}
	if place.Deleted {
		return state.Does(place.Start, place.End+1, "")
	}
	for set := range 1 << len(mates) {
		chosen := []site.Evidence{place}
		for i, mate := range mates {
			if set>>i&1 == 1 {
				chosen = append(chosen, mate)
			}
		}
		slices.SortFunc(chosen, func(a, b site.Evidence) int { return cmp.Compare(a.Lo, b.Lo) })
		var lines strings.Builder
		at := place.Start
		for _, one := range chosen {
			if one.Lo >= at {
				lines.WriteString(state.Text[at:one.Lo] + one.Out)
				at = one.Hi
			}
		}
		lines.WriteString(state.Text[min(at, place.End):place.End])
		if done := state.Does(place.Start, place.End+1, lines.String()+"\n"); done != nil {
			return done
		}
	}
	return nil
}
