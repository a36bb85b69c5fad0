package doubt

import (
	"slices"

	"tdx/synth/internal/exec"
)

// settled is what is known of all the records of a class, so that it need not be worked out for each.
type settled struct {
	branch      *branch // the rest holds only for those that take it
	vetoesFrom  basis   // none of an earlier basis holds
	calm        bool    // their own signs are tolerated
	closed      uint64  // a bit for each rival that casts no doubt
	scripted    []alike // the open rivals that have scripts
	sure        bool    // nothing is left to check,
	shownTraits uint64  // unless a value has a trait other than these
}

// alike is rivals that give each record of a class the same output as each other.
type alike struct {
	script *exec.Script
	rivals uint64
}

// unsettled is what is known of a record without a class.
var unsettled settled

// settle works out what holds for the class of a record, from that record. The rule's script may be nil.
func (j *Judge) settle(recorder *exec.Recorder, script *exec.Script) settled {
	g := j.guessFor(recorder.Record)
	if g == nil {
		return unsettled
	}
	b, known := g.branch, settled{branch: g.branch}
	// Without a script, the parts may lie anywhere. That is no matter to a shape that an example has.
	fixed := script != nil
	if !fixed && (!b.whole || b.edits) && !b.record.Has(g.look()) {
		return known
	}
	for known.vetoesFrom < onValues && (fixed || known.vetoesFrom < onPlaces) {
		if g.veto(known.vetoesFrom, known.vetoesFrom+1).given() {
			break
		}
		known.vetoesFrom++
	}
	varies := onLength
	if !fixed || script.Converts {
		varies |= onOutput
	}
	known.calm = !scoreRecord(score{worst: varies}, g).exceeds(j.tolerated)
	if fixed {
		known.closed, known.scripted = j.settleRivals(recorder, script, g)
	}
	known.sure = fixed && known.calm && known.vetoesFrom == onValues && b.checks[onValues] == nil &&
		known.closed == 1<<len(j.rivals)-1
	known.shownTraits = ^uint64(0)
	for _, p := range b.parts {
		if p.reader != nil {
			known.shownTraits &= p.traits
		}
	}
	return known
}

// settleRivals returns the rivals that cast no doubt on any record of a class, and the scripts of the others.
func (j *Judge) settleRivals(recorder *exec.Recorder, own *exec.Script, g *guess) (closed uint64, scripted []alike) {
	for i, r := range j.rivals {
		if dismissed(r, g, nil) {
			closed |= 1 << i
			continue
		}
		script := recorder.Script(r.rule)
		switch {
		case script == nil:
		case !script.Applies(), script.Same(own), !script.Converts && !own.Converts && j.neverSerious(r, g):
			closed |= 1 << i
		default:
			at := slices.IndexFunc(scripted, func(a alike) bool { return a.script.Same(script) })
			if at < 0 {
				at, scripted = len(scripted), append(scripted, alike{script: script})
			}
			scripted[at].rivals |= 1 << i
		}
	}
	return closed, scripted
}

// neverSerious reports whether a rival's reading is too unlikely for any record with the same places as a guess.
func (j *Judge) neverSerious(r *rival, g *guess) bool {
	return j.trial.compare(r, g).score(score{worst: onLength}).risk <= j.tolerated
}
