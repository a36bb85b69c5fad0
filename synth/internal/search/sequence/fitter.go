// Package sequence finds the pieces that, joined, give the outputs of some rows, and ranks the ways to do so.
//
// The search is best-first. Each row alone has proposals for what comes next and an estimate of what the rest will
// cost. Only a proposal that reaches the head of the agenda has its spans listed and is run on the other rows.
package sequence

import (
	"tdx/synth/internal/cost"
	"tdx/synth/internal/search/guide"
	"tdx/synth/internal/search/span"
	"tdx/synth/internal/search/work"
)

// A search takes longer with each row, and most rows tell it nothing new. So it starts on a few.
const (
	firstRows     = 5  // as many as people write
	firstBodyRows = 3  // for a loop's body, of which there are many to try
	mostRows      = 10 // A rule that ten rows do not pin down is not in the language.
)

// Fitter makes all the searches for one rule, which try the same rows in different company.
type Fitter struct {
	runner *work.Runner
	guides guide.Guides
	spans  span.Store
	alone  map[work.Row]*Fit
	failed failures
	margin int // how far behind the best a sequence may yet be wanted
}

// Begin readies the fitter for a rule. If sampled is set, the fits will be ranked on samples.
func (f *Fitter) Begin(runner *work.Runner, sampled bool) {
	f.runner, f.margin = runner, cost.Rival
	if sampled {
		f.margin = cost.Contender
	}
}

// End forgets the rule, and keeps the memory for the next. Its fits may not be used afterwards; their pieces may.
func (f *Fitter) End() {
	f.alone, f.failed = nil, nil
	f.guides.Reset()
	f.spans.Reset()
}

// Fit returns the sequences that give all the rows, or nil if none costs at most ceiling.
func (f *Fitter) Fit(rows []work.Row, ceiling int) *Fit {
	return f.grow(rows, work.First(rows, firstRows), 0, ceiling)
}

// Alone is Fit for one row and any cost. It searches once.
func (f *Fitter) Alone(row work.Row) *Fit {
	if known := f.alone[row]; known != nil {
		return known
	}
	if f.alone == nil {
		f.alone = map[work.Row]*Fit{}
	}
	f.alone[row] = f.Fit([]work.Row{row}, work.Unlimited)
	return f.alone[row]
}

// grow searches on some of the rows, and adds the first that the result gets wrong until there is none.
func (f *Fitter) grow(rows, searched []work.Row, depth, ceiling int) *Fit {
	for len(searched) <= mostRows && !f.runner.Stopped() {
		if f.failed.ruleOut(rows, ceiling) {
			return nil
		}
		fit := f.search(searched, depth, ceiling)
		if fit == nil {
			f.failed = append(f.failed, failure{searched, ceiling})
			return nil
		}
		if len(searched) == len(rows) {
			return fit
		}
		wrong := f.runner.FirstWrong(fit.Rule(), rows)
		if wrong < 0 {
			fit.Partial = true
			return fit
		}
		searched = append(searched, rows[wrong])
	}
	return nil
}

// search dives for a sequence of plain pieces, then tries loops, then goes on with whatever is still promising.
// It looks only for the best sequence and its rivals. What samples might favour stays on the agenda until they do.
func (f *Fitter) search(rows []work.Row, depth, ceiling int) *Fit {
	e := newExplorer(f.newProblem(rows, depth), ceiling, max(f.margin>>depth, cost.Rival))
	if !e.paths.Solved() { // It is if every output is empty.
		e.start()
		e.explore(diveSteps, cost.Rival)
		f.proposeLoops(e)
		e.explore(passSteps, cost.Rival)
	}
	if !e.paths.Solved() {
		return nil
	}
	return newFit(e)
}
