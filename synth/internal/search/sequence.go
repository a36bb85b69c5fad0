package search

import (
	"container/heap"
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
	depth     int      // of loops around it
	ceiling   int      // no dearer sequence is wanted
	alone     int      // about what the dearer of the leading rows would cost by itself
	horizon   int      // pieces that lead far beyond that are contrived
	limit     int      // the step count at which it pauses
	queue     queue
	estimates map[[2]int]int
	finds     map[target]*found
	cutsAt    map[cutKey][]move
	prices    map[string]int // of constants
	searched  []searchedBody
	offsets   []int
}

// task is a state to expand, or a proposal to try there.
type task struct {
	priority int
	serial   int // breaks ties, newest first, which dives
	state    *state
	row      int
	proposal *proposal // nil to expand the state with the row's proposals
	tier     int
}

type queue []task

func (q queue) Len() int { return len(q) }
func (q queue) Less(i, j int) bool {
	return q[i].priority < q[j].priority || q[i].priority == q[j].priority && q[i].serial > q[j].serial
}
func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(any)     {}
func (q *queue) Pop() any     { return nil }

// push and pop go around the heap's own Push and Pop, which would box every task.
func (s *sequence) push(t task) {
	s.steps++
	t.serial = s.steps
	s.queue = append(s.queue, t)
	heap.Fix(&s.queue, len(s.queue)-1)
}

func (s *sequence) pop() task {
	t := s.queue[0]
	heap.Pop(&s.queue)
	s.queue = s.queue[:len(s.queue)-1]
	return t
}

func (l *learner) searchSequence(rows []row, depth, ceiling int) *sequence {
	ends, same, size := make([]int, len(rows), len(rows)+1), rows[0].out != "", 0
	for i := range rows {
		ends[i], same, size = len(rows[i].out), same && rows[i].out == rows[0].out, size+len(rows[i].Text)+len(rows[i].out)
	}
	if same {
		// One constant would do, so a further offset tells whether a path has read the input yet.
		ends = append(ends, 1)
	}
	s := &sequence{
		lattice: newLattice[link](ends), learner: l, rows: rows, guides: make([]*guide, len(rows)), estimates: map[[2]int]int{}, depth: depth, ceiling: ceiling,
		finds: map[target]*found{}, cutsAt: map[cutKey][]move{}, offsets: make([]int, len(ends)),
	}
	for r := range rows {
		s.guides[r] = l.guideOf(rows[r])
	}
	allow := func(steps int) {
		s.limit = l.steps + (steps+min(steps*size/bytesPerAllowance, stepsPerByte*size/3))>>(3*depth)
	}
	allow(guideSteps)
	if s.solved() {
		return s // Every output is empty.
	}
	s.schedule(s.nodes[0])
	allow(diveSteps)
	s.alone = s.queue[0].priority
	s.horizon = s.alone + (s.alone*cost.DetourShare/10+cost.Detour)>>depth
	s.drain()
	allow(loopSteps)
	s.proposeLoops()
	allow(passSteps)
	s.drain()
	return s
}

func (s *sequence) spent() bool { return s.steps > s.limit || s.stopped() }

// bound is the highest cost that is still of interest.
func (s *sequence) bound() int { return min(s.goal.cost+s.margin, s.ceiling) }

// affords reports whether a path through n that costs price more could still contend.
func (s *sequence) affords(n *state, price int) bool { return n.cost+price <= s.bound() }

// drain works through the queue until nothing in it can contend, or the steps run out.
func (s *sequence) drain() {
	for len(s.queue) > 0 && s.queue[0].priority <= min(s.bound(), s.horizon) && !s.spent() {
		switch t := s.pop(); {
		case t.proposal != nil:
			s.try(t)
		case t.row == 0 || t.row == len(s.rows)-1 || !s.solved():
			s.expand(t)
		}
	}
}

// schedule queues a state's expansion. The first and last rows lead: the last is the one that earlier rules got wrong.
func (s *sequence) schedule(n *state) {
	if n == s.goal || n.scheduled <= n.cost+cost.Rival {
		return
	}
	n.scheduled = n.cost
	last := len(s.rows) - 1
	priority := n.cost + max(s.estimate(0, n.at[0]), s.estimate(last, n.at[last]))
	for r := last; r >= 0; r-- {
		if r == 0 || r == last {
			s.push(task{priority: priority, state: n, row: r})
		} else {
			s.push(task{priority: priority + cost.LaterRow, state: n, row: r})
		}
	}
}

func (s *sequence) expand(t task) {
	n, r := t.state, t.row
	proposals, rest := s.proposals(r, n.at[r]), s.estimate(r, n.at[r])
	if r == 0 && (len(s.rows) > 1 || longestOf(proposals) <= longPiece) {
		s.proposeConstants(n)
	}
	for i := range slices.Backward(proposals) {
		p := &proposals[i]
		// Separators that every row has next are constants.
		if p.separators && !slices.ContainsFunc(s.rows, func(other row) bool { return !strings.Contains(other.out, s.rest(n, r)[:p.length]) }) {
			continue
		}
		if !s.affords(n, p.least) {
			continue
		}
		regret := max(0, p.least+s.estimate(r, n.at[r]+p.length)-rest)
		// One item does not show a counter at work.
		if p.piece.Source == lang.Counter && !slices.ContainsFunc(s.rows, func(r row) bool { return r.Counter > 1 }) {
			continue
		}
		// A row that only a loop can explain leaves no hope for detours.
		if t.priority+regret <= s.bound() && (rest < unexplained || regret <= cost.Rival) {
			s.push(task{priority: t.priority + regret, state: n, row: r, proposal: p})
		}
	}
}

// tiers are the prices up to which spans are listed, by turns.
var tiers = [...]int{11, 20, 32}

// try runs a proposal from one row on all of them, with each span of the task's tier.
func (s *sequence) try(t task) {
	n, p := t.state, t.proposal
	floor := -1
	if t.tier > 0 {
		floor = tiers[t.tier-1]
	}
	known := func(e *edge[link]) bool {
		return e.value.place != nil && e.value.place.windows[t.row] == p.window && e.value.place.row != t.row && p.makes(&e.value.piece)
	}
	if slices.ContainsFunc(n.edges, known) {
		return
	}
	fitted := false
	for _, at := range s.find(target{p.piece.Source, t.row, p.window, p.view()}, tiers[t.tier]) {
		if at.cost <= floor || at.cost > tiers[t.tier] {
			continue
		}
		if p.value != nil {
			fitted = s.tryValue(n, p, at) || fitted
		} else {
			fitted = s.extend(n, at, p.piece, p.price) || fitted
		}
	}
	if t.tier++; t.tier == len(tiers) || fitted && len(s.rows) == 1 || t.priority >= unexplained && t.tier > 1 {
		return
	}
	if t.priority += tiers[t.tier-1] + 1 - max(floor+1, p.leastSpan); fitted {
		t.priority += cost.Contender
	}
	s.push(t)
}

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

// proposeLoops proposes, near the start, the loops that need a search of their own.
func (s *sequence) proposeLoops() {
	const mostPiecesBefore, mostStates = 2, 12
	if s.proposeSubstitutions(s.nodes[0]); s.depth > 0 {
		return
	}
	var states []*state
	for _, n := range s.nodes {
		pieces := 0
		for e := n.via; e != nil && pieces <= mostPiecesBefore; e = e.from.via {
			if e.value.place != nil {
				pieces++
			}
		}
		if n != s.goal && n.cost < unreached && pieces <= mostPiecesBefore && chars.EdgeAt(s.rows[0].out, n.at[0]) == chars.Hard {
			states = append(states, n)
		}
	}
	slices.SortStableFunc(states, func(a, b *state) int { return a.cost - b.cost })
	states = states[:min(len(states), mostStates)]
	for _, propose := range [...]func(*state){s.proposeOrders, s.proposeReplacements, s.proposeBodies} {
		for _, n := range states {
			if s.affords(n, cost.Piece+cost.Loop) && !s.spent() {
				propose(n)
				s.finishNear()
			}
		}
	}
}

// finishNear completes the paths that a loop has brought close to the goal, so that they bound the next search.
func (s *sequence) finishNear() {
	const fewTasks = 12
	for i := 0; i < fewTasks && len(s.queue) > 0 && s.queue[0].proposal == nil && s.queue[0].priority <= s.bound(); i++ {
		s.expand(s.pop())
	}
}

// everyInput reports whether the inputs of all rows pass.
func (s *sequence) everyInput(pass func(text string) bool) bool {
	return !slices.ContainsFunc(s.rows, func(r row) bool { return !pass(r.Text) })
}
