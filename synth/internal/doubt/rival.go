package doubt

import (
	"math"
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/exec"
	"tdx/synth/internal/lang"
)

// rival is a rule that fits the examples too, with the one place where it differs from the best.
type rival struct {
	rule   lang.Rule
	behind int // its cost above the best rule's
	risk   int // that its own signs add up to
	// floor is the least risk that it starts with. A close rival counts unless the record speaks against it,
	// and so does another order: the paper asks for a second length.
	floor int

	index   int // of the branch in which it differs
	branch  *branch
	retests bool // it has another test there

	from        int      // the index of the first piece that differs
	own, theirs lang.Seq // the pieces from there on that differ
	part        *part    // of the rule, if the rival finds just that one in another way, at the same place
	elsewhere   bool     // it finds that part's text at another place in some example
}

const noFloor = math.MinInt32

func (m *Model) newRival(rule lang.Rule, behind int) *rival {
	best, r := m.Rule, &rival{rule: rule, behind: behind}
	for r.index < len(best)-1 && sameBranch(best[r.index], rule[r.index]) {
		r.index++
	}
	own, theirs := best[r.index], rule[r.index]
	r.branch = m.branches[r.index]
	// A branch without a test takes what its pieces apply to, so they are its test.
	r.retests = own.Test != theirs.Test || own.Test == nil && r.index < len(best)-1
	r.from, r.own, r.theirs = difference(own.Seq, theirs.Seq)
	if len(r.own) == 1 && len(r.theirs) == 1 && r.theirs[0].Source == lang.Text && !m.branched() {
		if i := slices.IndexFunc(r.branch.parts, func(p *part) bool { return p.piece == r.own[0] }); i >= 0 {
			r.elsewhere = readsElsewhere(r.theirs[0], r.from, r.branch.runs)
			if !r.elsewhere {
				r.part = r.branch.parts[i]
			}
		}
	}
	r.risk = scoreRival(score{}, r).risk
	r.floor = noFloor
	if behind <= cost.SeriousRival || slices.ContainsFunc(r.theirs, reorders) {
		r.floor = m.tolerated + 1
	}
	return r
}

// difference returns two sequences without the pieces that they share at each end, and how many lead.
func difference(a, b lang.Seq) (shared int, restOfA, restOfB lang.Seq) {
	for len(a) > 0 && len(b) > 0 && samePiece(a[0], b[0]) {
		shared, a, b = shared+1, a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && samePiece(a[len(a)-1], b[len(b)-1]) {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return shared, a, b
}

func sameBranch(a, b lang.Branch) bool {
	return a.Test == b.Test && slices.EqualFunc(a.Seq, b.Seq, samePiece)
}

func samePiece(a, b *lang.Piece) bool {
	return a == b || a.Source == lang.Constant && b.Source == lang.Constant && a.Constant == b.Constant
}

// readsElsewhere reports whether a piece finds its text apart from where the one with an index did, as in "5x5".
func readsElsewhere(piece *lang.Piece, index int, runs []exec.Run) bool {
	const mostRuns = 8
	var machine lang.Machine
	return slices.ContainsFunc(runs[:min(len(runs), mostRuns)], func(r exec.Run) bool {
		window, _ := machine.Select(piece.Span, r.Record)
		own := r.Uses[index].In
		return window != own && (window.Hi <= own.Lo || own.Hi <= window.Lo)
	})
}

// respans reports whether the rival differs in one piece's span alone.
func (r *rival) respans() bool {
	if len(r.own) != 1 || len(r.theirs) != 1 {
		return false
	}
	a, b := r.own[0], r.theirs[0]
	return a.Source == lang.Text && b.Source == lang.Text && a.Loop == b.Loop && a.Convert == nil && b.Convert == nil
}
