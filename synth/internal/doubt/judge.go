package doubt

import (
	"math/bits"
	"slices"
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/exec"
	"tdx/synth/internal/lang"
)

// Status is the answer for one record.
type Status uint8

// The answers.
const (
	Sure Status = iota
	Unsure
	Unmatched
)

// Judge applies a model to records. It serves one goroutine.
type Judge struct {
	*Model
	// Why explains the last answer that was not Sure.
	Why Reason

	runner *exec.Runner[settled]
	guess  guess
	trial  trial
}

// NewJudge returns a judge for the model.
func (m *Model) NewJudge() *Judge {
	j := &Judge{Model: m}
	j.runner = exec.NewRunner(m.Rule, &m.memo, j.settle)
	return j
}

// Append appends the best guess for a record, unless it is unmatched.
func (j *Judge) Append(dst []byte, record string) ([]byte, Status) {
	class := j.runner.Class(record)
	if class != nil && class.Note.sure {
		if out, traits, ok := j.runner.Play(dst, class.Script, record); ok && traits&^class.Note.shownTraits == 0 {
			return out, Sure
		}
	}
	out, class := j.runner.Run(dst, record, class, &j.guess.Run)
	g := j.guessed()
	if g == nil {
		return j.fallBack(out, record)
	}
	known := &unsettled
	if class != nil && class.Note.branch == g.branch {
		known = &class.Note
	}
	why := j.doubt(g, known)
	if !why.given() {
		return out, Sure
	}
	if j.Why = why; why.clause == lacksSeparator {
		return out[:len(dst)], Unmatched
	}
	return out, Unsure
}

// guessFor returns the rule's guess for a record, or nil. It lasts until the next.
func (j *Judge) guessFor(record string) *guess {
	j.runner.Run(nil, record, nil, &j.guess.Run)
	return j.guessed()
}

// guessed returns the run that has just been made as a guess, or nil if the rule did not apply.
func (j *Judge) guessed() *guess {
	g := &j.guess
	if !g.Applies() {
		return nil
	}
	g.branch, g.shaped = j.branches[g.Branch], false
	return g
}

// doubt tells why a guess is not sure. It passes over what is settled for the record's class.
func (j *Judge) doubt(g *guess, known *settled) Reason {
	// What is decisive comes first, since it makes the plainer reason.
	if why := g.veto(known.vetoesFrom, bases); why.given() {
		return why
	}
	if !known.calm {
		if s := scoreRecord(score{}, g); s.exceeds(j.tolerated) {
			return riskReason(g, s.heaviest)
		}
	}
	open := ^known.closed & (1<<len(j.rivals) - 1)
	for _, alike := range known.scripted {
		if j.trial.plays(j.runner, alike.script, g) {
			open &^= alike.rivals
		}
	}
	for ; open != 0; open &= open - 1 {
		if r := j.rivals[bits.TrailingZeros64(open)]; !j.trial.agrees(r, g) && j.contest(r, g) != nil {
			return Reason{clause: "the rules that fit the examples differ on it"}
		}
	}
	return Reason{}
}

// contest returns a rival's reading of a record, if that is another output and a serious one.
func (j *Judge) contest(r *rival, g *guess) *exec.Run {
	if d := j.trial.dispute(r, g); d != nil && d.score(score{}).risk > j.tolerated {
		return d.theirs
	}
	return nil
}

// fallBack guesses with a rival where the rule does not apply.
func (j *Judge) fallBack(dst []byte, record string) ([]byte, Status) {
	if j.runner.Overflowed() {
		j.Why = tooLarge
		return dst, Unmatched
	}
	if !j.branched() {
		if j.Why = j.cases[0].separatorLacking(kindsIn(record)); j.Why.given() {
			return dst, Unmatched
		}
	}
	for _, r := range j.rivals {
		if theirs := j.trial.run(r.rule, record); theirs.Applies() {
			j.Why = Reason{clause: "the simplest rule does not apply to it"}
			return append(dst, theirs.Out...), Unsure
		}
	}
	j.Why = Reason{clause: "the rule finds nothing to work on"}
	return dst, Unmatched
}

// Readings returns the best guess for a record, then the other outputs that are serious readings.
func (j *Judge) Readings(record string, most int) (readings []string) {
	add := func(r *exec.Run) {
		if r != nil && r.Applies() && len(readings) < most && !slices.Contains(readings, r.Out) {
			readings = append(readings, strings.Clone(r.Out))
		}
	}
	g := j.guessFor(record)
	if g != nil {
		add(&g.Run)
		if odd := g.oddity(); odd != nil {
			add(j.trial.run(odd.Other, record))
		}
	}
	for i := 0; i < len(j.rivals) && len(readings) < most; i++ {
		if g == nil {
			add(j.trial.run(j.rivals[i].rule, record)) // Where the rule does not apply, all that do are readings.
		} else {
			add(j.contest(j.rivals[i], g))
		}
	}
	return readings
}

// Close reports whether a rival that is about as simple as the rule gives the record another output.
func (j *Judge) Close(record string) bool {
	g := j.guessFor(record)
	return g != nil && slices.ContainsFunc(j.rivals, func(r *rival) bool {
		return r.behind <= cost.CloseRival && j.contest(r, g) != nil
	})
}

var tooLarge = reasonf("it has more than %d items, or its output would pass %d bytes", lang.MaxItems, lang.MaxOutput)
