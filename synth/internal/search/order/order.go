// Package order finds the rearrangement of a list, for any length, from examples of it.
//
// An order is runs, one after another. They are found as a sequence's pieces are, in a lattice whose nodes say how
// many items of each output are explained. A run is proposed from one row and followed in the others.
package order

import (
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/constant"
	"tdx/synth/internal/search/lattice"
	"tdx/synth/internal/search/work"
)

const (
	// orderSteps is the allowance for one order. A sequence tries several views, each with a search of its own.
	orderSteps = 10_000
	// mostLeads is how many rows propose runs. The longest show most of the order.
	mostLeads = 3
	// itemsPerStep is how many positions or states can be looked at in a step.
	itemsPerStep = 8
	// headStart is how much dearer a state at the goal may be than one at the start, and still be expanded first.
	headStart = 14
)

// Row is one example of an order: the items of its input and of its output.
type Row struct{ In, Out []string }

// Priced is an order with its price.
type Priced struct {
	Order *lang.Order
	Price int
}

type (
	state = lattice.Node[lang.Run]
	edge  = lattice.Edge[lang.Run]
)

// search looks for runs that, one after another, give every row's output items.
type search struct {
	graph   *lattice.Graph[lang.Run]
	rows    []Row
	ceiling int
	meter   *work.Meter
	prices  *constant.Prices

	// Room to work in.
	offsets []int
	slots   []lang.Slot
}

// Search returns the cheapest orders that fit the rows and differ at other lengths, the best first.
// The prices are for the constants that an order inserts.
func Search(meter *work.Meter, prices *constant.Prices, rows []Row, ceiling int) []Priced {
	ends := make([]int, len(rows))
	for r := range rows {
		ends[r] = len(rows[r].Out)
	}
	s := &search{graph: lattice.New[lang.Run](ends), rows: rows, ceiling: ceiling, meter: meter, prices: prices}
	if s.graph.Solved() {
		return nil // Every output is empty.
	}
	leads, allowance := leadsOf(rows), meter.Allow(orderSteps)
	// Cheapest first: a list is mostly one or two long runs, and then little else needs a look.
	for n := s.cheapestOpen(); n != nil && !allowance.Spent(); n = s.cheapestOpen() {
		n.TakenAt = n.Cost
		for _, r := range leads {
			if n.At[r] < len(rows[r].Out) {
				p := proposer{s, n, r, rows[r].In, rows[r].Out[n.At[r]:]}
				p.offerLanes()
				p.offerRuns()
				p.offerConstants()
			}
		}
	}
	if !s.graph.Solved() {
		return nil
	}
	return s.distinctOrders()
}

// leadsOf returns the indices of the longest rows.
func leadsOf(rows []Row) []int {
	leads := make([]int, len(rows))
	for r := range leads {
		leads[r] = r
	}
	size := func(r int) int { return len(rows[r].In) + len(rows[r].Out) }
	slices.SortStableFunc(leads, func(a, b int) int { return size(b) - size(a) })
	return work.First(leads, mostLeads)
}

// cheapestOpen returns the state to expand next: the cheapest, allowing for what it has left to explain.
func (s *search) cheapestOpen() (best *state) {
	goal := s.graph.Goal
	rank := func(n *state) int { return n.Cost + headStart*(goal.Progress-n.Progress)/goal.Progress }
	s.meter.Count(len(s.graph.Nodes) / itemsPerStep)
	for _, n := range s.graph.Nodes {
		open := n != goal && n.TakenAt == lattice.Never && s.affords(n, cost.ListConstant)
		if open && (best == nil || rank(n) < rank(best)) {
			best = n
		}
	}
	return best
}

// affords reports whether a path through n that costs price more could still win, should the best one leak.
func (s *search) affords(n *state, price int) bool {
	return n.Cost+price <= min(s.ceiling, s.graph.Goal.Cost+cost.Leak)
}

// proposer offers the runs that one row suggests at a state.
type proposer struct {
	*search
	state   *state
	row     int
	in, out []string // the row's input, and the rest of its output
}

// offer adds a run's edge if it writes what comes next in every row. It copies the lanes.
func (p *proposer) offer(run lang.Run, price int) {
	n := p.state
	if !p.affords(n, price) {
		return
	}
	p.offsets = p.offsets[:0]
	for r := range p.rows {
		matched, whole := p.follow(&run, r)
		if !whole {
			return
		}
		p.offsets = append(p.offsets, n.At[r]+matched)
	}
	// Another row may have proposed it already.
	if !slices.ContainsFunc(n.Edges, func(e *edge) bool { return e.Cost == price && sameRun(&e.Value, &run) }) {
		kept := lang.Run{Lanes: slices.Clone(run.Lanes), Until: run.Until, Count: run.Count}
		p.graph.Connect(n, p.offsets, price, kept)
	}
}

// follow returns how many of a run's items come next in a row's output, and whether that is all of them.
func (p *proposer) follow(run *lang.Run, r int) (matched int, whole bool) {
	in, out := p.rows[r].In, p.rows[r].Out[p.state.At[r]:]
	p.slots = run.Expand(p.slots[:0], len(in))
	p.meter.Count(1 + len(p.slots)/itemsPerStep)
	for i, slot := range p.slots {
		item := slot.Constant
		if item == nil {
			item = &in[slot.Position-1]
		}
		if i == len(out) || out[i] != *item {
			return i, false
		}
	}
	return len(p.slots), true
}

func sameRun(a, b *lang.Run) bool {
	return a.Until == b.Until && a.Count == b.Count && slices.EqualFunc(a.Lanes, b.Lanes, sameLane)
}

func sameLane(a, b lang.Lane) bool {
	if a.Constant != nil && b.Constant != nil && *a.Constant == *b.Constant {
		a.Constant = b.Constant
	}
	return a == b
}

// IsForward reports whether an order leaves every item in its place.
func IsForward(o *lang.Order) bool {
	return len(o.Runs) == 1 && sameRun(&o.Runs[0], &lang.Forward.Runs[0])
}
