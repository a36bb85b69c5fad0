package search

import (
	"slices"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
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

// swayed returns a group's readings in the light of the samples, unless those would choose one that loses text.
// Cutting a sample short often makes it look more like the examples, which is no reason to.
func (l *learner) swayed(g *group, samples []sample, most int) []reading {
	readings := g.search.readings(samples, most)
	if len(samples) == 0 {
		return readings
	}
	// Examples that lose text pick something out, and samples help to say what.
	loses := func(r row) bool { return l.losers(g.seq, []sample{{text: r.Text}}) > 0 }
	if !slices.ContainsFunc(g.rows, loses) && l.losers(readings[0].seq, samples) > l.losers(g.seq, samples) {
		return g.search.readings(nil, most)
	}
	return readings
}

// losers counts the samples of which a sequence loses letters or digits. Its constants make up for none.
func (l *learner) losers(seq lang.Seq, samples []sample) (count int) {
	seq = slices.DeleteFunc(slices.Clone(seq), func(p *lang.Piece) bool { return p.Source == lang.Constant })
	for _, s := range samples {
		var branch int
		l.buffer, branch = l.machine.Run(l.buffer[:0], lang.Only(seq...), s.text)
		if branch >= 0 && chars.CountOf(chars.AsText(l.buffer), chars.Alnum) < chars.CountOf(s.text, chars.Alnum) {
			count++
		}
	}
	return count
}
