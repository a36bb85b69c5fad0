package synth

import "tdx/synth/internal/doubt"

// Evidence is what the rule's doubt about a record rests on, with the guess as [Rule.Apply] gives it.
func (a *Applier) Evidence(record string) doubt.Evidence {
	f := a.rule.edges.split(record)
	e := a.judge.Evidence(f.core)
	e.Guess = string(f.restore(nil, []byte(e.Guess)))
	return e
}
