package search

import (
	"slices"
	"strings"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/sample"
	"tdx/synth/internal/search/sequence"
	"tdx/synth/internal/search/work"
	"tdx/synth/internal/shape"
)

// group is the examples that one sequence explains.
type group struct {
	members []int // the index among the examples of each row
	rows    []work.Row
	fit     *sequence.Fit
}

func (g *group) constant() bool {
	seq := g.fit.Seq
	return len(seq) == 0 || len(seq) == 1 && seq[0].Source == lang.Constant
}

func (g *group) unchanged() bool { return !slices.ContainsFunc(g.rows, work.Row.Changes) }

func (g *group) inputs() []string { return work.Inputs(g.rows) }

// profile returns what the group's inputs look like.
func (g *group) profile() (p shape.Profile) {
	for _, r := range g.rows {
		p.Add(r.Text, 0, len(r.Text))
	}
	return p
}

// largest returns the first of the groups with most examples.
func largest(groups []*group) *group {
	return slices.MaxFunc(groups, func(a, b *group) int { return len(a.rows) - len(b.rows) })
}

// output returns what a group's sequence makes of a text, and whether it applies.
func (l *learner) output(g *group, text string) (string, bool) {
	out, applies := l.runner.Run(g.fit.Rule(), text)
	return strings.Clone(out), applies
}

func (l *learner) applies(g *group, text string) bool {
	_, applies := l.runner.Run(g.fit.Rule(), text)
	return applies
}

// readings returns a group's readings in the light of the samples, unless those would choose one that loses text.
// Cutting a sample short often makes it look more like the examples, which is no reason to.
func (l *learner) readings(g *group, samples []sample.Sample, most int) []sequence.Reading {
	readings := g.fit.Readings(samples, most)
	// Examples that lose text pick something out, and samples help to say what.
	if len(samples) == 0 || sample.Losses(l.runner, g.fit.Seq, g.inputs()) > 0 {
		return readings
	}
	texts := sample.Texts(samples)
	lost := sample.Losses(l.runner, readings[0].Seq, texts)
	if lost > 0 && lost > sample.Losses(l.runner, g.fit.Seq, texts) {
		return g.fit.Readings(nil, most)
	}
	return readings
}
