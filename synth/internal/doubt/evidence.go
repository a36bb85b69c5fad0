package doubt

// Evidence is all that a judgement rests on, from which the weights of the signs are fitted.
type Evidence struct {
	Guess   string
	Decided bool  // a veto holds, so the guess is in doubt whatever the weights are
	Sums    []Sum // otherwise it is in doubt if any of these is more than is tolerated
	Rivals  int   // how many give another output
}

// Sum is a risk, as the signs that add up to it.
type Sum struct {
	Base  int // that no weight changes
	Signs []Sighting
}

// Evidence returns what speaks for and against the best guess for a record.
func (j *Judge) Evidence(record string) Evidence {
	g := j.guessFor(record)
	if g == nil {
		return Evidence{Decided: true}
	}
	e := Evidence{Guess: g.Out, Decided: g.veto(0, bases).given()}
	var own []Sighting
	addFeatures(&score{log: &own}, ruleSigns, g.branch)
	if scoreRecord(score{log: &own}, g).warned {
		e.Sums = []Sum{{Signs: own}}
	}
	for _, r := range j.rivals {
		d := j.trial.dispute(r, g)
		if d == nil {
			continue
		}
		var ofRival, ofReading []Sighting
		scoreRival(score{log: &ofRival}, r)
		d.score(score{log: &ofReading})
		e.Rivals, e.Sums = e.Rivals+1, append(e.Sums, Sum{Signs: append(ofRival, ofReading...)})
		if r.floor != noFloor {
			e.Sums = append(e.Sums, Sum{Base: r.floor, Signs: ofReading})
		}
	}
	return e
}
