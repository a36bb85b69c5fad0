package sequence

import (
	"slices"

	"tdx/synth/internal/search/guide"
)

// task is a state to expand with a row's proposals, or one of those to try there.
type task struct {
	priority int // about the least that a whole path through it costs
	state    *state
	proposal *guide.Proposal // nil to expand
	row      int
	tier     int // of the spans to try the proposal with
}

// agenda is the tasks still to do, with the most promising last. The newest of equals goes first, which dives.
type agenda []task

func (a *agenda) push(t task) {
	at, _ := slices.BinarySearchFunc(*a, t.priority, func(other task, priority int) int {
		if other.priority >= priority {
			return -1
		}
		return 1
	})
	*a = slices.Insert(*a, at, t)
}

// pop removes the most promising task, unless its priority is above a bound.
func (a *agenda) pop(bound int) (task, bool) {
	last := len(*a) - 1
	if last < 0 || (*a)[last].priority > bound {
		return task{}, false
	}
	t := (*a)[last]
	*a = (*a)[:last]
	return t, true
}
