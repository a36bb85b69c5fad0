package doubt

import (
	"slices"

	"tdx/synth/internal/shape"
)

// Evidence is the signs behind a judgement, from which their weights are fitted.
type Evidence struct {
	Guess   string
	Decided bool         // the guess is in doubt whatever the weights are
	Own     []Sighting   // of the rule and the record, unless they cannot cast doubt
	Rivals  [][]Sighting // of each rival that gives another output
}

// Evidence returns what speaks for and against the best guess for a record.
func (j *Judge) Evidence(record string) Evidence {
	out, branch := j.machine.Run(nil, j.Rule, record)
	if branch < 0 {
		return Evidence{Decided: true}
	}
	f, g, e := &j.branches[branch], j.newGuess(record, out, branch), Evidence{Guess: string(out)}
	g.look = shape.Of(record)
	e.Decided = j.shapeVeto(f, g).given() || j.contentVeto(f, g, onMarks).given()
	own := slices.Clone(f.signs)
	t := tally{log: &own}
	if j.recordSigns(&t, f, g); t.heaviest != nil || !f.clear {
		e.Own = own
	}
	for i := range j.rivals {
		if r := &j.rivals[i]; j.differs(r, g) {
			var signs []Sighting
			j.rivalSigns(&tally{log: &signs}, r)
			j.readingSigns(&tally{log: &signs}, r, g)
			e.Rivals = append(e.Rivals, signs)
		}
	}
	return e
}
