package doubt

import (
	"bytes"
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// rival is a rule that fits the examples too, with the one place where it differs from the best.
type rival struct {
	rule      lang.Rule
	behind    int // its cost above the best rule's
	risk      int // that its own signs add up to
	branch    int
	from, to  int      // the best rule's pieces that it replaces
	pieces    lang.Seq // with these
	part      *part    // of the best rule, if it replaces just that piece with one that reads the same places
	elsewhere bool     // or with one that does not
	retests   bool     // it has another test
	respans   bool     // it differs in one piece's span alone
	byShape   bool     // whether it agrees with the best rule depends on a record's shape alone

	shufflesValue bool
}

func (m *Model) newRival(rule lang.Rule, behind int) rival {
	best, r := m.Rule, rival{rule: rule, behind: behind}
	for r.branch < len(best)-1 && best[r.branch].Test == rule[r.branch].Test && slices.EqualFunc(best[r.branch].Seq, rule[r.branch].Seq, samePiece) {
		r.branch++
	}
	own, other := best[r.branch].Seq, rule[r.branch].Seq
	for r.from < min(len(own), len(other)) && samePiece(own[r.from], other[r.from]) {
		r.from++
	}
	end := len(other)
	for r.to = len(own); r.to > r.from && end > r.from && samePiece(own[r.to-1], other[end-1]); r.to-- {
		end--
	}
	r.pieces = other[r.from:end]
	// A branch without a test takes what its pieces apply to, so they are its test.
	r.retests = best[r.branch].Test != rule[r.branch].Test || best[r.branch].Test == nil && r.branch < len(best)-1
	if r.to == r.from+1 && len(r.pieces) == 1 {
		a, b := own[r.from], r.pieces[0]
		f := &m.branches[r.branch]
		i := slices.IndexFunc(f.parts, func(p part) bool { return p.piece == a })
		if i >= 0 && b.Source == lang.Text && m.cases == 1 {
			if r.elsewhere = readsElsewhere(b, r.from, f.runs); !r.elsewhere {
				r.part = &f.parts[i]
			}
		}
		r.respans = a.Source == lang.Text && b.Source == lang.Text && a.Loop == b.Loop && a.Convert == nil && b.Convert == nil
	}
	r.byShape = !r.retests && seqByShape(own[r.from:r.to]) && seqByShape(r.pieces)
	r.shufflesValue = len(m.branches[r.branch].runs) > 1 && shufflesValue(own[r.from:r.to], r.pieces)
	var t tally
	m.rivalSigns(&t, &r)
	// A close rival counts unless the record speaks against it, and so does another order: the paper asks for a second length.
	if r.risk = t.risk; behind <= cost.SeriousRival || slices.ContainsFunc(r.pieces, reorders) {
		r.risk = max(r.risk, m.tolerated+1)
	}
	return r
}

// readsElsewhere reports whether a piece finds its text apart from where the one with an index did, as it can in "5x5".
func readsElsewhere(piece *lang.Piece, index int, runs []run) bool {
	const mostRuns = 8
	var machine lang.Machine
	return slices.ContainsFunc(runs[:min(len(runs), mostRuns)], func(r run) bool {
		window, _ := machine.Select(piece.Span, r.In)
		own := r.uses[index].In
		return window != own && (window.Hi <= own.Lo || own.Hi <= window.Lo)
	})
}

func samePiece(a, b *lang.Piece) bool {
	return a == b || a.Source == lang.Constant && b.Source == lang.Constant && a.Constant == b.Constant
}

// agrees reports whether a rival certainly casts no doubt on out, which the best rule has just written by the given branch.
// It runs only what differs.
func (j *Judge) agrees(r *rival, record string, branch int, out []byte) bool {
	if r.retests {
		own, other := j.Rule[r.branch].Test, r.rule[r.branch].Test
		return r.branch > branch || own != nil && other != nil && j.second.Holds(other, record) == (r.branch == branch)
	}
	if r.branch != branch {
		return true
	}
	uses := j.machine.Uses[r.from:r.to]
	if r.respans {
		if window, ok := j.second.Select(r.pieces[0].Span, record); ok && window == uses[0].In {
			return true
		}
	}
	j.scope.Text, j.other = record, j.other[:0]
	for _, piece := range r.pieces {
		var ok bool
		if j.other, _, ok = j.second.Piece(j.other, piece, &j.scope); !ok {
			return true
		}
	}
	return len(uses) == 0 && len(j.other) == 0 || len(uses) > 0 && bytes.Equal(j.other, out[uses[0].Out.Lo:uses[len(uses)-1].Out.Hi])
}

// contests reports whether a rival gives the record another output that is a serious reading.
func (j *Judge) contests(r *rival, g *guess) bool { return j.differs(r, g) && j.plausible(r, g) }
