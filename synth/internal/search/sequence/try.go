package sequence

import (
	"reflect"
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/guide"
	"tdx/synth/internal/search/span"
)

// tiers are the prices up to which a proposal's spans are listed, by turns: about two plain steps, then three, then
// anything that a person might mean. The number of spans grows steeply with their price.
var tiers = [...]int{cost.PlainSpan, 18, 28}

// try runs a proposal from one row on all of them, at each place of the task's tier.
func (e *explorer) try(t task) {
	n, p := t.state, t.proposal
	if triedFromOtherRow(t) {
		return
	}
	floor, ceiling := 0, tiers[t.tier]
	if t.tier > 0 {
		floor = tiers[t.tier-1] + 1
	}
	target := span.Target{Source: p.Source, Row: t.row, Window: p.Window, View: p.View(), Initials: e.initials(n, p)}
	solid := false
	for _, at := range e.finder.Find(target, ceiling) {
		switch {
		case at.Cost < floor || at.Cost > ceiling:
		case p.Value != nil:
			solid = e.tryValue(n, p, at) || solid
		default:
			solid = e.extend(n, at, p.Piece(), p.Price) || solid
		}
	}

	t.tier++
	switch {
	case t.tier == len(tiers):
		return
	case solid && len(e.rows) == 1:
		return // One row has only one place.
	case t.tier > 1 && t.priority >= unexplained:
		return // A loop must make up the rest, and that is dear enough.
	}
	t.priority += ceiling + 1 - max(floor, p.LeastSpan)
	if solid {
		t.priority += cost.SecondPlace
	}
	e.push(t)
}

// triedFromOtherRow reports whether another row has proposed the same piece, and it has this row's window.
func triedFromOtherRow(t task) bool {
	return slices.ContainsFunc(t.state.Edges, func(e *edge) bool {
		at := e.Value.place
		return at != nil && at.Target.Row != t.row && at.Windows[t.row] == t.proposal.Window &&
			t.proposal.Makes(&e.Value.piece)
	})
}

// initials returns what a proposal's windows must start with.
func (e *explorer) initials(n *state, p *guide.Proposal) (initials span.Initials) {
	if len(e.rows) == 1 || !p.KeepsInitial {
		return initials
	}
	for r := range min(len(e.rows), len(initials)) {
		if rest := e.rest(n, r); rest != "" {
			initials[r] = rest[0]
		}
	}
	return initials
}

// valueAt is a value of one row, with the texts that a place gives it for company.
type valueAt struct {
	value *guide.Value
	place *span.Place
}

// tryValue adds the conversions that fit all the rows in which the place exists, and reports whether any is solid.
func (e *explorer) tryValue(n *state, p *guide.Proposal, at *span.Place) (solid bool) {
	fits := p.Fits
	if len(e.rows) > 1 {
		fits = e.solve(n, p.Value, at)
	}
	own := p.Window.In(e.rows[at.Target.Row].Read(p.Source))
	for _, fit := range fits {
		if !e.paths.affords(n, cost.Piece+fit.Cost+at.Cost) {
			continue
		}
		// Conversions that write more or less of the leading row's output have proposals of their own.
		if out, _ := e.runner.Convert(fit.Conversion, own); len(out) == p.Length && !hasConversion(n, at, fit) {
			solid = e.extend(n, at, lang.Piece{Source: p.Source, Convert: fit.Conversion}, fit.Cost) || solid
		}
	}
	return solid
}

// solve returns the conversions of a value's family that turn each window of a place into what comes next.
func (e *explorer) solve(n *state, value *guide.Value, at *span.Place) []lang.Fit {
	inputs, outputs := make([]string, 0, len(e.rows)), make([]string, 0, len(e.rows))
	for r, window := range at.Windows {
		if window != span.Missing {
			inputs = append(inputs, window.In(e.rows[r].Read(at.Target.Source)))
			outputs = append(outputs, e.rest(n, r))
		}
	}
	e.runner.Count(guide.SolverSteps * len(inputs))
	solver, known := e.solvers[valueAt{value, at}]
	if !known {
		solver = value.Family.Read(inputs)
		e.solvers[valueAt{value, at}] = solver
	}
	if solver == nil {
		return nil
	}
	return solver(nil, outputs)
}

// hasConversion reports whether another row has proposed the same conversion of the same windows.
func hasConversion(n *state, at *span.Place, fit lang.Fit) bool {
	return slices.ContainsFunc(n.Edges, func(e *edge) bool {
		other := e.Value.place
		return other != nil && other.Target.Row != at.Target.Row && other.Target.View == at.Target.View &&
			slices.Equal(other.Windows, at.Windows) && reflect.DeepEqual(e.Value.piece.Convert, fit.Conversion)
	})
}
