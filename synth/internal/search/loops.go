package search

import (
	"slices"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
)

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
	for i := 0; i < fewTasks && len(s.queue) > 0 && s.head().proposal == nil && s.head().priority <= s.bound(); i++ {
		s.expand(s.pop())
	}
}
