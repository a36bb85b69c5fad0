package sequence

import (
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/work"
)

// Fit is the sequences that give some rows.
type Fit struct {
	Seq  lang.Seq // the cheapest, regardless of samples
	Cost int
	// Partial is set if only some of the rows were searched on. Seq gives the others too, but its rivals may not.
	Partial bool

	best     []*edge
	explorer *explorer
}

func newFit(e *explorer) *Fit {
	e.paths.Settle()
	f := &Fit{Cost: e.paths.Goal.Cost, best: e.paths.Goal.Best(), explorer: e}
	for _, on := range f.best {
		f.Seq = append(f.Seq, e.options(on, 0, 1, nil)[0].piece)
	}
	f.Seq = e.tidy(f.Seq)
	return f
}

// Rule returns the rule that has just the cheapest sequence.
func (f *Fit) Rule() lang.Rule { return lang.Only(f.Seq...) }

// Excess returns how much dearer the sequence is than a row would be alone.
func (f *Fit) Excess() int {
	e := f.explorer
	// A row that stays as it is costs next to nothing, so one that changes is asked where the leading rows do not.
	if r := slices.IndexFunc(e.rows, work.Row.Changes); r > 0 && !e.rows[len(e.rows)-1].Changes() {
		e.begin(estimateSteps)
		return f.Cost - max(e.alone, e.estimate.from(r, 0))
	}
	return f.Cost - e.alone
}

// Dearest returns the cost of the sequence's dearest piece, other than a constant or a loop.
func (f *Fit) Dearest() (price int) {
	for _, e := range f.best {
		if e.Value.place != nil && e.Value.piece.Loop == nil {
			price = max(price, e.Cost)
		}
	}
	return price
}

// Contrived reports whether branches might be simpler: the sequence is much dearer than its rows are alone,
// or looks several texts up in a table.
func (f *Fit) Contrived() bool {
	looksUp := func(p *lang.Piece) bool { return p.Loop != nil && p.Loop.InPlace && len(p.Loop.Body) > 1 }
	return f.Cost > f.explorer.alone+cost.Contrived || slices.ContainsFunc(f.Seq, looksUp)
}
