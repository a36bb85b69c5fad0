package sequence

import (
	"slices"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/guide"
	"tdx/synth/internal/search/span"
	"tdx/synth/internal/search/work"
)

// explorer decides what to try next, and so grows the paths.
type explorer struct {
	*problem
	paths    *paths
	estimate estimator
	agenda   agenda
	solvers  map[valueAt]lang.Solver

	alone   int // about what the dearer of the leading rows would cost by itself
	horizon int // Paths that cost more are too contrived to look for.
}

func newExplorer(p *problem, ceiling, margin int) *explorer {
	const usualTasks = 32
	return &explorer{
		problem:  p,
		paths:    newPaths(p, ceiling, margin),
		estimate: newEstimator(p),
		agenda:   make(agenda, 0, usualTasks),
		solvers:  map[valueAt]lang.Solver{},
	}
}

// start estimates the whole of the leading rows, and puts the first state on the agenda.
func (e *explorer) start() {
	e.begin(estimateSteps)
	e.alone = e.remainder(e.paths.Start)
	e.horizon = e.alone + cost.Detour(e.alone)>>e.depth
	e.schedule(e.paths.Start)
}

// remainder estimates what a path from a state to the goal costs.
func (e *explorer) remainder(n *state) int {
	last := len(e.rows) - 1
	return max(e.estimate.from(0, n.At[0]), e.estimate.from(last, n.At[last]))
}

// explore works through the agenda until nothing on it can come within margin of the best, or the steps run out.
// It may be called again with a wider margin.
func (e *explorer) explore(steps, margin int) {
	e.begin(steps)
	for !e.phase.Spent() {
		t, ok := e.agenda.pop(min(e.paths.within(margin), e.horizon))
		switch {
		case !ok:
			return
		case t.proposal != nil:
			e.try(t)
		case e.leads(t.row) || !e.paths.Solved():
			e.expand(t)
		}
	}
}

func (e *explorer) push(t task) {
	e.runner.Count(1)
	e.agenda.push(t)
}

// schedule puts a state's expansion on the agenda, if it is new or has become much cheaper. The state may be nil.
func (e *explorer) schedule(n *state) {
	if n == nil || n == e.paths.Goal || n.TakenAt <= n.Cost+cost.Rival {
		return
	}
	n.TakenAt = n.Cost
	priority := n.Cost + e.remainder(n)
	for r := range slices.Backward(e.rows) {
		t := task{priority: priority, state: n, row: r}
		if !e.leads(r) {
			t.priority += cost.LaterRow
		}
		e.push(t)
	}
}

// extend adds a piece to the paths if it fits, and reports whether it is solid.
func (e *explorer) extend(n *state, at *span.Place, piece lang.Piece, price int) bool {
	to, solid := e.paths.addPiece(n, at, piece, price)
	e.schedule(to)
	return solid
}

// expand adds the constants that come next at a state, and puts a row's proposals on the agenda.
func (e *explorer) expand(t task) {
	n, r := t.state, t.row
	proposals, expected := e.guides[r].Proposals(n.At[r]), e.estimate.from(r, n.At[r])
	if r == 0 && (len(e.rows) > 1 || !guide.Certain(proposals)) {
		e.addConstants(n)
	}
	for i := range slices.Backward(proposals) {
		p := &proposals[i]
		if !e.paths.affords(n, p.Least) || p.Separators && e.everyOutputHas(e.rest(n, r)[:p.Length]) {
			continue // Separators that every row has are constants.
		}
		if p.Source == lang.Counter && !slices.ContainsFunc(e.rows, work.Row.Repeats) {
			continue // One item does not show a counter at work.
		}
		regret := max(0, p.Least+e.estimate.from(r, n.At[r]+p.Length)-expected)
		// A row that only a loop can explain leaves no hope for detours.
		hopeless := expected >= unexplained && regret > cost.Rival
		if t.priority+regret <= e.paths.bound() && !hopeless {
			e.push(task{priority: t.priority + regret, state: n, row: r, proposal: p})
		}
	}
}

// addConstants adds the next token, as far as all rows agree on it, and each of its prefixes after which
// something else could start. Neighbouring constants are joined later.
func (e *explorer) addConstants(n *state) {
	rest := e.rest(n, 0)
	if rest == "" {
		return
	}
	shared := chars.TokenEnd(rest, 0)
	for r := 1; r < len(e.rows); r++ {
		shared = chars.Shared(rest[:shared], e.rest(n, r))
	}
	if shared == 0 {
		return
	}
	for _, end := range e.guides[0].ConstantEnds(n.At[0], len(e.rows) > 1) {
		length := min(end-n.At[0], shared)
		e.schedule(e.paths.addConstant(n, length))
		if length == shared {
			return
		}
	}
}
