package search

import (
	"cmp"
	"slices"

	"tdx/synth/internal/cost"
)

const unreached = 1 << 28

// lattice is the graph that both searches build. A node is how much of each
// example's output is explained; an edge explains more of them all at once.
type lattice[E any] struct {
	nodes []*node[E] // by progress, so every edge points forward
	goal  *node[E]
}

type node[E any] struct {
	at        []int
	progress  int // the sum of at
	cost      int // of the cheapest path here
	rest      int // of the cheapest path on to the goal, after settle
	via       *edge[E]
	next      *edge[E]
	edges     []*edge[E]
	scheduled int // its cost when it was last queued for expansion
}

type edge[E any] struct {
	from, to *node[E]
	cost     int
	value    E
}

func newLattice[E any](ends []int) *lattice[E] {
	l := &lattice[E]{}
	l.node(make([]int, len(ends))).cost = 0
	l.goal = l.node(ends)
	return l
}

// node returns the node for the offsets, which it copies.
func (l *lattice[E]) node(at []int) *node[E] {
	progress := 0
	for _, offset := range at {
		progress += offset
	}
	i, _ := slices.BinarySearchFunc(l.nodes, progress, func(n *node[E], progress int) int { return n.progress - progress })
	for ; i < len(l.nodes) && l.nodes[i].progress == progress; i++ {
		if slices.Equal(l.nodes[i].at, at) {
			return l.nodes[i]
		}
	}
	n := &node[E]{at: slices.Clone(at), progress: progress, cost: unreached, scheduled: 2 * unreached}
	l.nodes = slices.Insert(l.nodes, i, n)
	return n
}

// connect adds an edge unless it explains nothing, or a much cheaper path ends at the same place.
func (l *lattice[E]) connect(from *node[E], at []int, price int, value E) *node[E] {
	to := l.node(at)
	if to != from && from.cost+price <= to.cost+cost.Contender {
		e := &edge[E]{from, to, price, value}
		from.edges = append(from.edges, e)
		e.relax()
	}
	return to
}

func (e *edge[E]) relax() {
	if e.from.cost+e.cost < e.to.cost {
		e.to.cost, e.to.via = e.from.cost+e.cost, e
		for _, next := range e.to.edges {
			next.relax()
		}
	}
}

func (l *lattice[E]) solved() bool { return l.goal.cost < unreached }

// settle recomputes the cheapest paths to and from every node.
func (l *lattice[E]) settle() {
	for _, n := range l.nodes[1:] {
		n.cost, n.via = unreached, nil
	}
	for _, n := range l.nodes {
		for _, e := range n.edges {
			if n.cost+e.cost < e.to.cost {
				e.to.cost, e.to.via = n.cost+e.cost, e
			}
		}
	}
	for _, n := range slices.Backward(l.nodes) {
		if n.rest, n.next = unreached, nil; n == l.goal {
			n.rest = 0
		}
		for _, e := range n.edges {
			if e.cost+e.to.rest < n.rest {
				n.rest, n.next = e.cost+e.to.rest, e
			}
		}
	}
}

// total is the cost of the cheapest complete path through the edge.
func (e *edge[E]) total() int { return e.from.cost + e.cost + e.to.rest }

// path returns the cheapest complete path through the edge.
func (e *edge[E]) path() []*edge[E] {
	var path []*edge[E]
	for back := e; back != nil; back = back.from.via {
		path = append(path, back)
	}
	slices.Reverse(path)
	for on := e.to.next; on != nil; on = on.to.next {
		path = append(path, on)
	}
	return path
}

// contenders returns the edges of the complete paths within margin of the best, cheapest path first.
func (l *lattice[E]) contenders(margin int) []*edge[E] {
	l.settle()
	var edges []*edge[E]
	for _, n := range l.nodes {
		for _, e := range n.edges {
			if e.total() <= l.goal.cost+margin {
				edges = append(edges, e)
			}
		}
	}
	slices.SortStableFunc(edges, func(a, b *edge[E]) int { return cmp.Compare(a.total(), b.total()) })
	return edges
}

// paths calls visit with up to limit complete paths within margin of the best, the cheapest first.
func (l *lattice[E]) paths(margin, limit int, visit func(path []*edge[E], total int)) {
	l.settle()
	var path []*edge[E]
	var walk func(n *node[E], spent, total int)
	walk = func(n *node[E], spent, total int) {
		if n == l.goal && spent == total {
			visit(path, total)
			limit--
		}
		for _, e := range n.edges {
			if limit > 0 && spent+e.cost+e.to.rest <= total {
				path = append(path, e)
				walk(e.to, spent+e.cost, total)
				path = path[:len(path)-1]
			}
		}
	}
	for total := l.goal.cost; total <= l.goal.cost+margin; total++ {
		walk(l.nodes[0], 0, total)
	}
}
