package doubt

import "slices"

// Evidence is the signs behind a judgement, from which their weights are fitted.
type Evidence struct {
	Guess   string
	Decided bool         // the guess is in doubt whatever the weights are
	Own     []Sighting   // of the rule and the record
	Rivals  [][]Sighting // of each rival that gives another output, and of that reading
}

// Evidence returns what speaks for and against the best guess for a record.
func (j *Judge) Evidence(record string) Evidence {
	g := j.guessFor(record)
	if g == nil {
		return Evidence{Decided: true}
	}
	e := Evidence{Guess: g.Out, Decided: g.veto(0, bases).given(), Own: slices.Clone(g.branch.prior.signs)}
	if s := scoreRecord(score{log: &e.Own}, g); s.heaviest == nil && g.branch.prior.clear {
		e.Own = nil
	}
	for _, r := range j.rivals {
		if d := j.trial.dispute(r, g); d != nil {
			var signs []Sighting
			scoreRival(score{log: &signs}, r)
			d.scoreFrom(score{log: &signs})
			e.Rivals = append(e.Rivals, signs)
		}
	}
	return e
}
