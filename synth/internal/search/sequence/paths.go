package sequence

import (
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/guide"
	"tdx/synth/internal/search/lattice"
	"tdx/synth/internal/search/span"
	"tdx/synth/internal/search/work"
)

// link is a piece whose span is still open: any way to its place will do.
type link struct {
	piece lang.Piece
	place *span.Place // nil for a constant
	price int         // without the span
}

type (
	state = lattice.Node[link]
	edge  = lattice.Edge[link]
)

// paths is the lattice of the pieces that have been found to fit all rows.
type paths struct {
	*lattice.Graph[link]
	problem *problem
	ceiling int // no dearer sequence is wanted
	margin  int // nor one that is further behind the best

	// sameOutputs is set where one constant would do. A state then has a further offset, which is 0 for as long as
	// the path has not read the input, so that ignoring it has a price.
	sameOutputs bool
	room        []int // for a state's offsets
}

func newPaths(p *problem, ceiling, margin int) *paths {
	first := p.rows[0].Out
	same := first != "" && work.All(p.rows, func(r work.Row) bool { return r.Out == first })
	ends := make([]int, len(p.rows), len(p.rows)+1)
	for r := range p.rows {
		ends[r] = len(p.rows[r].Out)
	}
	if same {
		ends = append(ends, 1)
	}
	return &paths{lattice.New[link](ends), p, ceiling, margin, same, ends}
}

// within returns the highest cost that is at most margin behind the best so far.
func (p *paths) within(margin int) int { return min(p.Goal.Cost+margin, p.ceiling) }

// bound is the highest cost that is still of interest.
func (p *paths) bound() int { return p.within(p.margin) }

// affords reports whether a path through n that costs price more could still contend.
func (p *paths) affords(n *state, price int) bool { return n.Cost+price <= p.bound() }

// addPiece adds the edge for a piece at a place, if its outputs come next in every row, and returns the state that it
// leads to. The price is that of its conversion or loop. A piece is solid if it fits and writes something in every row.
func (p *paths) addPiece(n *state, at *span.Place, piece lang.Piece, price int) (to *state, solid bool) {
	offsets, cuts, empty := append(p.room[:0], n.At...), 0, false
	for r, window := range at.Windows {
		if window == span.Missing {
			piece.Optional = true
			continue
		}
		row := &p.problem.rows[r]
		out, ok := p.problem.runner.Emit(&piece, &row.Scope, window)
		if !ok || !strings.HasPrefix(row.Out[n.At[r]:], out) {
			return nil, false
		}
		offsets[r] += len(out)
		if out == "" {
			empty = true
		} else {
			cuts = max(cuts, guide.CutPrice(row.Out, n.At[r])+guide.CutPrice(row.Out, offsets[r]))
		}
	}
	price += guide.PiecePrice(piece.Source) + cuts
	if piece.Optional {
		price += cost.Optional
	}
	if empty {
		price += cost.EmptyPiece
	}
	if p.sameOutputs {
		offsets[len(offsets)-1] = 1
	}
	return p.connect(n, offsets, price+at.Cost, link{piece, at, price}), !piece.Optional && !empty
}

// addConstant adds the edge for the next bytes, on which all rows agree, and returns the state that it leads to.
func (p *paths) addConstant(n *state, length int) *state {
	rows, offsets := p.problem.rows, append(p.room[:0], n.At...)
	for r := range rows {
		offsets[r] += length
	}
	written := lang.Range{Lo: n.At[0], Hi: offsets[0]}
	price := p.problem.prices.OfPart(rows[0].Out, written)
	if p.sameOutputs && written.Hi == len(rows[0].Out) && offsets[len(rows)] == 0 {
		offsets[len(rows)] = 1
		price += p.problem.prices.OfIgnoringInput(p.problem.depth)
	}
	return p.connect(n, offsets, price, link{piece: lang.Piece{Constant: written.In(rows[0].Out)}, price: price})
}

func (p *paths) connect(n *state, offsets []int, price int, l link) *state {
	if !p.affords(n, price) {
		return nil
	}
	return p.Connect(n, offsets, price, l)
}
