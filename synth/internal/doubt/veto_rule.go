package doubt

// These vetoes hold where the examples are too few, or too odd, to establish a branch.

import (
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search"
)

const notShown = "the examples do not show how the output depends on the input"

// uninformed doubts a constant that few examples show, and a rule that changes nothing.
// Nobody teaches one for that, so the lines that it is meant for have yet to be shown.
func uninformed(b *branch) check {
	const enoughForConstant = 3
	constant := len(b.parts) == 0 && len(b.runs) < enoughForConstant
	return onlyIf(!b.model.branched() && (constant || b.changed == 0), always(Reason{clause: notShown}))
}

// dearPiece doubts a piece that is too intricate for the examples that it rests on.
func dearPiece(b *branch) check {
	dear := b.model.best.Dearest > cost.DearPiece+cost.DearPerExample*(len(b.runs)-1)
	return onlyIf(dear, always(Reason{clause: byChance}))
}

// likeOddity doubts a record that resembles an example that may be mistyped.
func likeOddity(b *branch) check {
	return onlyIf(b.model.Oddities != nil, func(g *guess) Reason {
		if odd := g.oddity(); odd != nil {
			return Reason{clause: "it resembles the example {quoted}, which may be a typo or an exception", word: odd.In}
		}
		return Reason{}
	})
}

// oddity returns the first odd example that the record resembles, or nil.
func (g *guess) oddity() *search.Oddity {
	oddities := g.branch.model.Oddities
	holds := func(test *lang.Test) bool { return g.machine.Holds(test, g.Record) }
	for i, odd := range oddities {
		if odd.Kept && g.branch.restsOn(odd.In) || slices.ContainsFunc(odd.Marks, holds) {
			return &oddities[i]
		}
	}
	return nil
}
