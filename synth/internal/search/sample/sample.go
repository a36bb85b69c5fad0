// Package sample weighs what inputs without outputs say about a rule: the more it treats them like the examples,
// the likelier it is. All that it returns is a cost, to be added to the rule's.
package sample

import (
	"slices"

	"tdx/synth/internal/shape"
)

const (
	// mostPicked bounds the samples that each option is run on. A column seldom has more shapes.
	mostPicked = 16
	// mostAlike is how many may repeat an earlier one's shape, since its content can still tell rules apart.
	mostAlike = 4
	// mostRead is how many are looked at, evenly spread, so that a long file takes no longer than a short one.
	mostRead = 400
	// longest, in bytes, keeps one giant line from taking all the steps.
	longest = 4096
)

// Sample is an input without an output. It stands for Weight samples of its shape.
type Sample struct {
	Text   string
	Weight int
}

// Pick returns a few of the texts, of as many different shapes as there are.
func Pick(texts []string) []Sample {
	var picked, alike []Sample
	var sketches []uint64
	stride := max(len(texts)/mostRead, 1)
	for i := range min(len(texts), mostRead) {
		text := texts[i*stride]
		if text == "" || len(text) > longest {
			continue
		}
		sketch := shape.Of(text).Sketch
		switch at := slices.Index(sketches, sketch); {
		case at >= 0 && len(alike) < mostAlike:
			alike = append(alike, Sample{text, 1})
		case at >= 0:
			picked[at].Weight++
		case len(picked) < mostPicked:
			picked = append(picked, Sample{text, 1})
			sketches = append(sketches, sketch)
		}
	}
	return append(picked, alike[:min(len(alike), mostPicked-len(picked))]...)
}

// Weight returns how many samples some stand for.
func Weight(samples []Sample) (weight int) {
	for _, s := range samples {
		weight += s.Weight
	}
	return weight
}
