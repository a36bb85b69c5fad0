package search

import (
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

// link is an edge's piece, with its span still open: any way to its place will do.
type link struct {
	piece lang.Piece
	place *place // nil for a constant
	price int    // without the span
}

type state = node[link]

// The passes of a sequence search.
const (
	plain effort = iota + 1
	loops
)

// sequence searches for pieces that, joined, give every row's output.
type sequence struct {
	*lattice[link]
	*learner
	rows    []row
	depth   int // of loops around it
	limit   int // the step count at which it gives up
	places  map[target][]*place
	cutsAt  map[cutKey][]move
	lists   map[int][]*list
	values  []*value
	tried   []attempt // at the state being expanded
	offsets []int
}

// attempt identifies a proposal, so that other rows do not repeat it.
type attempt struct {
	kind    any
	windows []lang.Range
}

func (l *learner) searchSequence(rows []row, depth int) *sequence {
	ends, same := make([]int, len(rows), len(rows)+1), rows[0].out != ""
	for i := range rows {
		ends[i], same = len(rows[i].out), same && rows[i].out == rows[0].out
	}
	if same {
		// One constant would do, so a further offset tells whether a path has read the input yet.
		ends = append(ends, 1)
	}
	s := &sequence{
		lattice: newLattice[link](ends), learner: l, rows: rows, depth: depth,
		places: map[target][]*place{}, cutsAt: map[cutKey][]move{}, offsets: make([]int, len(ends)),
	}
	for level := plain; level <= loops; level++ {
		s.limit = l.steps + passSteps>>depth
		s.sweep(level, func(n *state) bool {
			s.tried = s.tried[:0]
			if n.effort < plain {
				s.proposePlain(n)
			}
			if level == loops {
				s.proposeLoops(n)
			}
			return !s.spent()
		})
	}
	return s
}

func (s *sequence) spent() bool { return s.steps > s.limit || s.stopped() }

func (s *sequence) proposePlain(n *state) {
	for r := range s.rows {
		for _, source := range s.sources() {
			s.proposeCopies(n, r, source)
		}
		s.proposeJoins(n, r)
	}
	s.proposeConstants(n)
	s.proposeValues(n)
}

func (s *sequence) proposeLoops(n *state) {
	if n.progress == 0 {
		s.proposeReplacements(n)
	}
	if s.depth == 0 {
		s.proposeOrders(n)
		s.proposeBodies(n)
	}
}

func (s *sequence) sources() []lang.Source {
	if s.rows[0].Counter == 0 {
		return []lang.Source{lang.Text}
	}
	return []lang.Source{lang.Text, lang.Outer, lang.Counter}
}

// constantSoFar reports whether the paths to n could end as a mere constant.
func (s *sequence) constantSoFar(n *state) bool {
	return len(n.at) > len(s.rows) && n.at[len(s.rows)] == 0
}

// rest returns what remains to be explained of a row's output.
func (s *sequence) rest(n *state, r int) string { return s.rows[r].out[n.at[r]:] }

// hopeless reports whether a much cheaper path already explains as much of row r
// as a piece of the given length and least price would.
func (s *sequence) hopeless(n *state, r, length, least int) bool {
	if !s.affords(n, least) || s.spent() {
		return true
	}
	beats := func(other *state) bool {
		return other.at[r] >= n.at[r]+length && other.cost+cost.Contender < n.cost+least && !s.constantSoFar(other)
	}
	if len(s.rows) == 1 {
		for i := len(s.nodes) - 1; s.nodes[i] != n; i-- {
			if beats(s.nodes[i]) {
				return true
			}
		}
		return false
	}
	for _, e := range n.edges {
		if beats(e.to) && e.to.at[r] == n.at[r]+length && e.to.progress-n.progress > length {
			return true
		}
	}
	return false
}

// try adds the edges for a piece that reads a window of row r, one for each way
// to find that window that works on the other rows. Equal kinds mean equal pieces.
func (s *sequence) try(n *state, r int, window lang.Range, piece lang.Piece, price int, kind any) {
	for _, earlier := range s.tried {
		if earlier.windows[r] == window && earlier.kind == kind {
			return
		}
	}
	for _, p := range s.find(target{piece.Source, r, window, nil}) {
		if s.extend(n, p, piece, price) {
			s.tried = append(s.tried, attempt{kind, p.windows})
		}
	}
}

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
	price += cost.Piece + cuts + [...]int{lang.Outer: cost.OuterPiece, lang.Counter: cost.CountPiece}[piece.Source]
	if piece.Optional {
		price += cost.Optional
	}
	if empty {
		price += cost.EmptyPiece
	}
	if len(s.offsets) > len(s.rows) {
		s.offsets[len(s.rows)] = 1
	}
	s.connect(n, s.offsets, price+p.cost, link{piece, p, price})
	return true
}

func startsWith(text string, prefix []byte) bool {
	return len(prefix) <= len(text) && text[:len(prefix)] == string(prefix)
}

func cutPrice(out string, at int) int {
	return [...]int{chars.Soft: cost.SoftCut, chars.Inside: cost.InsideCut}[chars.EdgeAt(out, at)]
}

// gives reports whether a rule turns the row's input into its output.
func (l *learner) gives(rule lang.Rule, r *row) bool {
	l.spend(len(r.Text))
	var branch int
	l.buffer, branch = l.machine.RunIn(l.buffer[:0], rule, &r.Scope)
	return branch >= 0 && string(l.buffer) == r.out
}

// fit searches on a few of the rows, and adds the first that the result fails until none does.
func (l *learner) fit(rows []row, depth int) *sequence {
	const firstRows, mostRows = 4, 9
	working := rows[:min(len(rows), firstRows):min(len(rows), firstRows)]
	for len(working) <= mostRows && !l.stopped() {
		s := l.searchSequence(working, depth)
		if !s.solved() {
			return nil
		}
		if len(working) == len(rows) {
			return s
		}
		wrong := l.firstWrong(lang.Only(s.cheapest()...), rows)
		if wrong < 0 {
			return s
		}
		working = append(working, rows[wrong])
	}
	return nil
}

func (l *learner) firstWrong(rule lang.Rule, rows []row) int {
	for i := range rows {
		if !l.gives(rule, &rows[i]) {
			return i
		}
	}
	return -1
}

// everyInput reports whether the inputs of all rows pass.
func (s *sequence) everyInput(pass func(text string) bool) bool {
	for i := range s.rows {
		if !pass(s.rows[i].Text) {
			return false
		}
	}
	return true
}

func (s *sequence) someInputHas(text string) bool {
	return !s.everyInput(func(input string) bool { return !strings.Contains(input, text) })
}
