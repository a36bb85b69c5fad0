package search

import (
	"slices"

	"tdx/synth/internal/shape"
)

// sample is an input without an output. It stands for weight samples of its shape.
type sample struct {
	text   string
	weight int
}

// pickSamples returns a few samples, of as many different shapes as there are.
func pickSamples(texts []string) []sample {
	const most, mostRead, longest = 16, 400, 4096
	var picked, spare []sample
	var sketches []uint64
	for i := range min(len(texts), mostRead) {
		text := texts[i*max(len(texts)/mostRead, 1)]
		if text == "" || len(text) > longest {
			continue
		}
		sketch := shape.Of(text).Sketch
		switch at := slices.Index(sketches, sketch); {
		case at >= 0 && len(spare) < most/4:
			spare = append(spare, sample{text, 1})
		case at >= 0:
			picked[at].weight++
		case len(picked) < most:
			picked, sketches = append(picked, sample{text, 1}), append(sketches, sketch)
		}
	}
	return append(picked, spare[:min(len(spare), most-len(picked))]...)
}
