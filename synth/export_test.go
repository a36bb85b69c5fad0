package synth

import (
	"context"

	"tdx/synth/internal/doubt"
)

// LearnReshape learns a reshape even where a rewrite is likelier. It returns nil if none fits.
func LearnReshape(ctx context.Context, examples []Example, samples []string) *Rule {
	r := &Rule{edges: edgesOf(examples), examples: examples, samples: samples}
	if r.prepare() != nil {
		return nil
	}
	if _, err := r.learnReshape(ctx); err != nil {
		return nil
	}
	return r
}

// Evidence is what a reshape's doubt about a record rests on, with the guess as [Rule.Apply] gives it.
func (a *Applier) Evidence(record string) doubt.Evidence {
	f := a.rule.edges.split(record)
	e := a.judge.Evidence(f.core)
	e.Guess = string(f.restore(nil, []byte(e.Guess)))
	return e
}
