package search

import (
	"slices"

	"tdx/synth/internal/convert"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// task is a state to expand, or a proposal to try there.
type task struct {
	priority int
	state    *state
	row      int
	proposal *proposal // nil to expand the state with the row's proposals
	tier     int
}

// push queues a task. The queue is sorted with its head last, and the newest of equals goes first, which dives.
func (s *sequence) push(t task) {
	s.steps++
	at, _ := slices.BinarySearchFunc(s.queue, t.priority-1, func(other task, priority int) int { return priority - other.priority })
	s.queue = slices.Insert(s.queue, at, t)
}

func (s *sequence) pop() task {
	t := *s.head()
	s.queue = s.queue[:len(s.queue)-1]
	return t
}

func (s *sequence) head() *task { return &s.queue[len(s.queue)-1] }

// drain works through the queue until nothing in it can contend, or the steps run out.
func (s *sequence) drain() {
	for len(s.queue) > 0 && s.head().priority <= min(s.bound(), s.horizon) && !s.spent() {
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
		if p.separators && s.everyOutputHas(s.rest(n, r)[:p.length]) {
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
var tiers = [...]int{11, 18, 28}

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
	for _, at := range s.find(target{p.piece.Source, t.row, p.window, p.view(), s.initialsFor(n, p)}, tiers[t.tier]) {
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

// initialsFor returns what a proposal's windows must start with, which rules out most spans early.
func (s *sequence) initialsFor(n *state, p *proposal) (initials [8]byte) {
	if _, pads := p.piece.Convert.(convert.Pad); pads || p.value != nil || p.piece.Loop != nil || len(s.rows) == 1 {
		return initials
	}
	for r := range min(len(s.rows), len(initials)) {
		if rest := s.rest(n, r); rest != "" {
			initials[r] = rest[0]
		}
	}
	return initials
}
