package doubt

import (
	"tdx/synth/internal/exec"
	"tdx/synth/internal/lang"
)

// trial runs rivals. What a method returns lasts until the trial's next use.
type trial struct {
	machine lang.Machine
	scope   lang.Scope
	out     []byte
	last    exec.Run
	latest  dispute
}

func (t *trial) run(rule lang.Rule, record string) *exec.Run {
	t.out = exec.Evaluate(&t.machine, t.out[:0], rule, record, &t.last)
	return &t.last
}

// plays reports whether a script gives a record no other output than the guess.
func (t *trial) plays(runner *exec.Runner[settled], script *exec.Script, g *guess) bool {
	out, _, applies := runner.Play(t.out[:0], script, g.Record)
	if applies {
		t.out = out
	}
	return applies && string(out) == g.Out
}

// agrees reports whether a rival certainly casts no doubt on a guess. It runs only what differs.
func (t *trial) agrees(r *rival, g *guess) bool {
	if r.retests {
		own, theirs := g.branch.model.Rule[r.index].Test, r.rule[r.index].Test
		return r.index > g.Branch || own != nil && theirs != nil && t.machine.Holds(theirs, g.Record) == (r.index == g.Branch)
	}
	if r.index != g.Branch {
		return true
	}
	uses, own := g.Uses[r.from:][:len(r.own)], ""
	if r.respans() {
		if window, ok := t.machine.Select(r.theirs[0].Span, g.Record); ok && window == uses[0].In {
			return true
		}
	}
	if len(uses) > 0 {
		own = g.Out[uses[0].Out.Lo:uses[len(uses)-1].Out.Hi]
	}
	t.scope.Text, t.out = g.Record, t.out[:0]
	for _, piece := range r.theirs {
		var applies bool
		if t.out, _, applies = t.machine.Piece(t.out, piece, &t.scope); !applies {
			return true
		}
	}
	return string(t.out) == own
}

// dispute sets a rival's reading beside a guess. It returns nil unless that is another output that could be meant.
func (t *trial) dispute(r *rival, g *guess) *dispute {
	theirs := t.run(r.rule, g.Record)
	if !theirs.Applies() || theirs.Out == g.Out || dismissed(r, g, theirs) {
		return nil
	}
	t.latest = newDispute(r, g, theirs)
	return &t.latest
}

// compare is dispute for a rival that is known to apply, whatever it gives.
func (t *trial) compare(r *rival, g *guess) *dispute {
	t.latest = newDispute(r, g, t.run(r.rule, g.Record))
	return &t.latest
}
