// Package lattice is the graph that the searches for sequences and for orders both build.
//
// A node says how much of each example's output is explained. An edge explains more of them all at once, so a path
// from the start to the goal is a rule that fits, and its cost is that rule's.
package lattice

import (
	"cmp"
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/search/work"
)

// Never is far above any cost.
const Never = 2 * work.Unlimited

// Graph is a lattice whose edges carry values of type E.
type Graph[E any] struct {
	Nodes       []*Node[E] // by progress, so every edge points forward
	Start, Goal *Node[E]
}

// Node is an offset in each example's output.
type Node[E any] struct {
	At       []int
	Progress int      // the sum of At
	Cost     int      // of the cheapest path here, or [work.Unlimited]
	Via      *Edge[E] // the last edge of that path
	Edges    []*Edge[E]
	TakenAt  int // its Cost when the search last took it up, or [Never]; for the search to set

	rest int      // the cost of the cheapest path on to the goal, after Settle
	next *Edge[E] // the first edge of that path
}

// Edge is one step of a rule.
type Edge[E any] struct {
	From, To *Node[E]
	Cost     int
	Value    E
}

// New returns the lattice, with no edges yet, for outputs of the given lengths.
func New[E any](ends []int) *Graph[E] {
	g := &Graph[E]{}
	g.Start = g.node(make([]int, len(ends)))
	g.Start.Cost = 0
	g.Goal = g.node(ends)
	return g
}

// node returns the node for the offsets, which it copies.
func (g *Graph[E]) node(at []int) *Node[E] {
	progress := 0
	for _, offset := range at {
		progress += offset
	}
	i, _ := slices.BinarySearchFunc(g.Nodes, progress, func(n *Node[E], sought int) int { return n.Progress - sought })
	for ; i < len(g.Nodes) && g.Nodes[i].Progress == progress; i++ {
		if slices.Equal(g.Nodes[i].At, at) {
			return g.Nodes[i]
		}
	}
	n := &Node[E]{At: slices.Clone(at), Progress: progress, Cost: work.Unlimited, TakenAt: Never}
	g.Nodes = slices.Insert(g.Nodes, i, n)
	return n
}

// Connect adds an edge and returns the node that it leads to. An edge is left out if it explains nothing,
// or if a path to the same node is so much cheaper that no rule through it could contend.
func (g *Graph[E]) Connect(from *Node[E], at []int, price int, value E) *Node[E] {
	to := g.node(at)
	if to != from && from.Cost+price <= to.Cost+cost.Contender {
		e := &Edge[E]{from, to, price, value}
		from.Edges = append(from.Edges, e)
		e.relax()
	}
	return to
}

// relax passes a cheaper path on to all the nodes beyond the edge.
func (e *Edge[E]) relax() {
	if e.From.Cost+e.Cost < e.To.Cost {
		e.To.Cost, e.To.Via = e.From.Cost+e.Cost, e
		for _, next := range e.To.Edges {
			next.relax()
		}
	}
}

// Solved reports whether some path reaches the goal.
func (g *Graph[E]) Solved() bool { return g.Goal.Cost < work.Unlimited }

// Settle works out the cheapest paths to and from every node anew, so that ties do not depend on the search's order.
func (g *Graph[E]) Settle() {
	for _, n := range g.Nodes[1:] {
		n.Cost, n.Via = work.Unlimited, nil
	}
	for _, n := range g.Nodes {
		for _, e := range n.Edges {
			if n.Cost+e.Cost < e.To.Cost {
				e.To.Cost, e.To.Via = n.Cost+e.Cost, e
			}
		}
	}
	for _, n := range slices.Backward(g.Nodes) {
		n.rest, n.next = work.Unlimited, nil
		if n == g.Goal {
			n.rest = 0
		}
		for _, e := range n.Edges {
			if e.Cost+e.To.rest < n.rest {
				n.rest, n.next = e.Cost+e.To.rest, e
			}
		}
	}
}

// Best returns the cheapest path from the start to the node.
func (n *Node[E]) Best() (path []*Edge[E]) {
	for e := n.Via; e != nil; e = e.From.Via {
		path = append(path, e)
	}
	slices.Reverse(path)
	return path
}

// Total is the cost of the cheapest complete path through the edge, in a settled graph.
func (e *Edge[E]) Total() int { return e.From.Cost + e.Cost + e.To.rest }

// AppendPath appends the cheapest complete path through the edge, in a settled graph.
func (e *Edge[E]) AppendPath(dst []*Edge[E]) []*Edge[E] {
	start := len(dst)
	for back := e; back != nil; back = back.From.Via {
		dst = append(dst, back)
	}
	slices.Reverse(dst[start:])
	for on := e.To.next; on != nil; on = on.To.next {
		dst = append(dst, on)
	}
	return dst
}

// Contenders settles the graph, and returns the edges of the complete paths within margin of the best,
// those of cheaper paths first.
func (g *Graph[E]) Contenders(margin int) (edges []*Edge[E]) {
	g.Settle()
	for _, n := range g.Nodes {
		for _, e := range n.Edges {
			if e.Total() <= g.Goal.Cost+margin {
				edges = append(edges, e)
			}
		}
	}
	slices.SortStableFunc(edges, func(a, b *Edge[E]) int { return cmp.Compare(a.Total(), b.Total()) })
	return edges
}

// Paths settles the graph, and visits up to limit complete paths within margin of the best, the cheapest first.
// A path lasts until visit returns.
func (g *Graph[E]) Paths(margin, limit int, visit func(path []*Edge[E], total int)) {
	g.Settle()
	var path []*Edge[E]
	var walk func(n *Node[E], spent, total int)
	walk = func(n *Node[E], spent, total int) {
		if n == g.Goal && spent == total {
			visit(path, total)
			limit--
		}
		for _, e := range n.Edges {
			if limit > 0 && spent+e.Cost+e.To.rest <= total {
				path = append(path, e)
				walk(e.To, spent+e.Cost, total)
				path = path[:len(path)-1]
			}
		}
	}
	for total := g.Goal.Cost; total <= g.Goal.Cost+margin; total++ {
		walk(g.Start, 0, total)
	}
}

// Recast returns a graph with only the edges that recast keeps, and the values and costs that it gives them.
func Recast[E, F any](g *Graph[E], recast func(*Edge[E]) (value F, price int, keep bool)) *Graph[F] {
	other := New[F](g.Goal.At)
	for _, n := range g.Nodes {
		for _, e := range n.Edges {
			if value, price, keep := recast(e); keep {
				from := other.node(n.At)
				from.Edges = append(from.Edges, &Edge[F]{from, other.node(e.To.At), price, value})
			}
		}
	}
	other.Settle()
	return other
}
