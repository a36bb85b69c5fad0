package search

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// row is one example of a sequence: of the whole rule, or of a loop's body.
type row struct {
	lang.Scope
	out string
}

func (r row) changes() bool { return r.Text != r.out }

// link is an edge's piece, with its span still open: any way to its place will do.
type link struct {
	piece lang.Piece
	place *place // nil for a constant
	price int    // without the span
}

type state = node[link]

// sequence searches for pieces that, joined, give every row's output.
//
// It is best-first. Each row alone gives proposals for what comes next and an
// estimate of what the rest will cost; only a proposal that reaches the head of
// the queue has its spans listed and run on the other rows.
type sequence struct {
	*lattice[link]
	*learner
	rows      []row
	guides    []*guide // one for each row
	size      int      // of the rows, in bytes
	depth     int      // of loops around it
	ceiling   int      // no dearer sequence is wanted
	alone     int      // about what the dearer of the leading rows would cost by itself
	horizon   int      // pieces that lead far beyond that are contrived
	margin    int      // how far behind the best a sequence is still wanted
	limit     int      // the step count at which it pauses
	queue     []task
	estimates map[[2]int]int
	finds     map[target]*found
	cutsAt    map[cutKey][]move
	prices    map[string]int // of constants
	searched  []searchedBody
	offsets   []int
}

func (l *learner) newSequence(rows []row, depth, ceiling int) *sequence {
	s := &sequence{
		learner: l, rows: rows, depth: depth, ceiling: ceiling, margin: max(l.margin>>depth, cost.Rival),
		estimates: map[[2]int]int{}, finds: map[target]*found{}, cutsAt: map[cutKey][]move{},
	}
	same := rows[0].out != ""
	for _, r := range rows {
		s.guides, s.offsets = append(s.guides, l.guideOf(r)), append(s.offsets, len(r.out))
		s.size, same = s.size+len(r.Text)+len(r.out), same && r.out == rows[0].out
	}
	if same {
		// One constant would do, so a further offset tells whether a path has read the input yet.
		s.offsets = append(s.offsets, 1)
	}
	s.lattice = newLattice[link](s.offsets)
	return s
}

// searchSequence dives for a sequence of plain pieces, then tries loops, then goes on with whatever is still promising.
func (l *learner) searchSequence(rows []row, depth, ceiling int) *sequence {
	s := l.newSequence(rows, depth, ceiling)
	if s.solved() {
		return s // Every output is empty.
	}
	s.allow(guideSteps)
	s.schedule(s.nodes[0])
	s.alone = s.head().priority
	s.horizon = s.alone + (s.alone*cost.DetourShare/10+cost.Detour)>>depth
	s.allow(diveSteps)
	s.drain()

	// These searches are dear, so they are made only for a loop that would be a rival without the samples' help.
	margin := s.margin
	s.margin = min(margin, cost.Rival+cost.CloseRival)
	s.allow(loopSteps)
	s.proposeLoops()
	s.margin = margin

	s.allow(passSteps)
	s.drain()
	return s
}

// allow gives the next phase its steps: more for long rows, and far fewer inside a loop.
func (s *sequence) allow(steps int) {
	s.limit = s.steps + (steps+min(steps*s.size/bytesPerAllowance, stepsPerByte*s.size/3))>>(3*s.depth)
}

func (s *sequence) spent() bool { return s.steps > s.limit || s.stopped() }

// bound is the highest cost that is still of interest.
func (s *sequence) bound() int { return min(s.goal.cost+s.margin, s.ceiling) }

// affords reports whether a path through n that costs price more could still contend.
func (s *sequence) affords(n *state, price int) bool { return n.cost+price <= s.bound() }

// constantSoFar reports whether the paths to n could end as a mere constant.
func (s *sequence) constantSoFar(n *state) bool {
	return len(n.at) > len(s.rows) && n.at[len(s.rows)] == 0
}

// rest returns what remains to be explained of a row's output.
func (s *sequence) rest(n *state, r int) string { return s.rows[r].out[n.at[r]:] }

// extend adds the edge for a piece at a place, if its outputs come next in every row.
func (s *sequence) extend(n *state, p *place, piece lang.Piece, price int) bool {
	cuts, empty := 0, false
	for r := range s.rows {
		row, window, at := &s.rows[r], p.windows[r], n.at[r]
		s.offsets[r] = at
		if window == missing {
			piece.Optional = true
			continue
		}
		s.spend(window.Len())
		var ok bool
		if s.buffer, ok = s.machine.Emit(s.buffer[:0], &piece, &row.Scope, window); !ok || !startsWith(row.out[at:], s.buffer) {
			return false
		}
		if s.offsets[r] += len(s.buffer); len(s.buffer) == 0 {
			empty = true
		} else {
			cuts = max(cuts, cutPrice(row.out, at)+cutPrice(row.out, s.offsets[r]))
		}
	}
	price += cost.Piece + cuts + sourcePrice(piece.Source)
	if piece.Optional {
		price += cost.Optional
	}
	if empty {
		price += cost.EmptyPiece
	}
	if len(s.offsets) > len(s.rows) {
		s.offsets[len(s.rows)] = 1
	}
	s.advance(n, price+p.cost, link{piece, p, price})
	return !piece.Optional && !empty
}

// advance adds an edge from n to the offsets, and queues where it leads.
func (s *sequence) advance(n *state, price int, value link) {
	if s.affords(n, price) {
		s.schedule(s.connect(n, s.offsets, price, value))
	}
}

func sourcePrice(source lang.Source) int {
	return [...]int{lang.Outer: cost.OuterPiece, lang.Counter: cost.CountPiece}[source]
}

func startsWith(text string, prefix []byte) bool {
	return len(prefix) <= len(text) && text[:len(prefix)] == string(prefix)
}

func cutPrice(out string, at int) int {
	return [...]int{chars.Soft: cost.SoftCut, chars.Inside: cost.InsideCut}[chars.EdgeAt(out, at)]
}

// everyOutputHas reports whether text stands in the outputs of all rows.
func (s *sequence) everyOutputHas(text string) bool {
	return !slices.ContainsFunc(s.rows, func(r row) bool { return !strings.Contains(r.out, text) })
}

// everyInput reports whether the inputs of all rows pass.
func (s *sequence) everyInput(pass func(text string) bool) bool {
	return !slices.ContainsFunc(s.rows, func(r row) bool { return !pass(r.Text) })
}
