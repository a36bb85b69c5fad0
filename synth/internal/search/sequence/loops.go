package sequence

import (
	"cmp"
	"slices"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/loop"
	"tdx/synth/internal/search/span"
	"tdx/synth/internal/search/work"
)

const (
	// mostPiecesBefore is how many pieces other than constants may come before a loop: a name and a key, say.
	mostPiecesBefore = 2
	// mostOpenings bounds the states at which loops are tried, each of which may take several searches.
	mostOpenings = 6
	// mostBodies is how many readings of a loop's body compete.
	mostBodies = 6
)

// proposeLoops offers each kind of loop the states near the start.
func (f *Fitter) proposeLoops(e *explorer) {
	e.begin(loopSteps)
	task := &loop.Task{
		Rows:   e.rows,
		Nested: e.depth > 0,
		Runner: e.runner,
		Phase:  e.phase,
		Guides: e.guides,
		Finder: e.finder,
		Prices: e.prices,
		Bodies: loop.Bodies{Search: func(rows []work.Row, ceiling int) []loop.Body {
			return f.searchBody(rows, e.depth+1, ceiling)
		}},
	}
	states := e.openings()
	for _, proposer := range loop.Proposers {
		for _, n := range states {
			if o := (loop.Opening{Task: task, At: n.At, Host: host{e, n}}); o.Affords(cost.Loop) && !e.phase.Spent() {
				proposer.Propose(o)
			}
		}
	}
}

// openings returns the cheapest states at which a loop might start.
func (e *explorer) openings() (states []*state) {
	for _, n := range e.paths.Nodes {
		if n == e.paths.Goal || n.Cost == work.Unlimited || chars.EdgeAt(e.rows[0].Out, n.At[0]) != chars.Hard {
			continue
		}
		if piecesBefore(n) <= mostPiecesBefore {
			states = append(states, n)
		}
	}
	slices.SortStableFunc(states, func(a, b *state) int { return cmp.Compare(a.Cost, b.Cost) })
	return work.First(states, mostOpenings)
}

// piecesBefore counts the pieces other than constants on the best path to a state, up to one too many.
func piecesBefore(n *state) (pieces int) {
	for e := n.Via; e != nil && pieces <= mostPiecesBefore; e = e.From.Via {
		if e.Value.place != nil {
			pieces++
		}
	}
	return pieces
}

func (f *Fitter) searchBody(rows []work.Row, depth, ceiling int) (bodies []loop.Body) {
	fit := f.grow(rows, work.First(rows, firstBodyRows), depth, ceiling)
	if fit == nil {
		return nil
	}
	for _, r := range fit.Readings(nil, mostBodies) {
		bodies = append(bodies, loop.Body{Seq: r.Seq, Cost: r.Cost})
	}
	return bodies
}

// host is one state of a search, as loops see it.
type host struct {
	explorer *explorer
	state    *state
}

// Slack implements [loop.Host]. Searches for loops are dear, so they are made only for one that would be a rival
// without the samples' help.
func (h host) Slack() int { return h.explorer.paths.within(cost.Rival) - h.state.Cost }

// AfterLoop implements [loop.Host].
func (h host) AfterLoop() bool { return h.state.Via != nil && h.state.Via.Value.piece.Loop != nil }

// Offer implements [loop.Host].
func (h host) Offer(at *span.Place, arrange *lang.Arrange, price int) bool {
	return h.explorer.extend(h.state, at, lang.Piece{Source: lang.Text, Loop: arrange}, price)
}
