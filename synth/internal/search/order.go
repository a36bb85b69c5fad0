package search

import (
	"cmp"
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// listRow is one example of an order: the items of its input and of its output.
type listRow struct{ in, out []string }

type pricedOrder struct {
	order *lang.Order
	price int
}

// ordering searches for runs that, one after another, give every row's output items.
type ordering struct {
	*lattice[lang.Run]
	*learner
	outer   *sequence
	rows    []listRow
	ceiling int
	offsets []int
	slots   []lang.Slot
}

// searchOrders returns the cheapest orders that fit the rows and differ at other lengths.
func (s *sequence) searchOrders(rows []listRow, ceiling int) []pricedOrder {
	l := s.learner
	ends := make([]int, len(rows))
	for i, r := range rows {
		ends[i] = len(r.out)
	}
	o := &ordering{lattice: newLattice[lang.Run](ends), learner: l, outer: s, rows: rows, ceiling: ceiling, offsets: make([]int, len(rows))}
	limit := l.steps + orderSteps
	// The longest outputs show most of the order.
	const mostLeads = 3
	leads := make([]int, len(rows))
	for r := range leads {
		leads[r] = r
	}
	slices.SortStableFunc(leads, func(a, b int) int { return len(rows[b].in) + len(rows[b].out) - len(rows[a].in) - len(rows[a].out) })
	leads = leads[:min(len(leads), mostLeads)]
	// Cheapest first: a list is mostly one or two long runs, and then little else needs a look.
	for n := o.cheapestOpen(); n != nil && l.steps < limit && !l.stopped(); n = o.cheapestOpen() {
		n.scheduled = n.cost
		for _, r := range leads {
			if n.at[r] < len(rows[r].out) {
				o.proposeLanes(n, r)
				o.proposeRuns(n, r)
				o.proposeConstants(n, r)
			}
		}
	}
	if !o.solved() || o.goal == o.nodes[0] {
		return nil
	}
	return o.distinctOrders()
}

// cheapestOpen returns the state to expand next: the cheapest, allowing for what it has left to explain.
func (o *ordering) cheapestOpen() (best *listState) {
	rank := func(n *listState) int { return n.cost + cost.Contender*(o.goal.progress-n.progress)/o.goal.progress }
	o.steps += len(o.nodes) / 8
	for _, n := range o.nodes {
		if n != o.goal && n.scheduled > unreached && o.affords(n, cost.ListConstant) && (best == nil || rank(n) < rank(best)) {
			best = n
		}
	}
	return best
}

func (o *ordering) affords(n *listState, price int) bool {
	return n.cost+price <= min(o.ceiling, o.goal.cost+cost.Leak)
}

// offer adds a run's edge if it writes what comes next in every row.
func (o *ordering) offer(n *node[lang.Run], run lang.Run, price int) {
	if !o.affords(n, price) {
		return
	}
	for r := range o.rows {
		matched, whole := o.follow(&run, r, n.at[r])
		if !whole {
			return
		}
		if o.offsets[r] = n.at[r] + matched; matched == 0 && run.Lone() {
			price++
		}
		// Constants that come and go with a position, in lists too short to be lists, are a condition in disguise.
		if lane := &run.Lanes[0]; lane.Constant != nil && !lane.Free && lane.Start.Base == lang.Length && matched == 0 {
			price += cost.Placed
		}
		// A run that starts beyond a list has been fitted to a longer one.
		if start := run.Lanes[0].Start; matched > 1 && run.Until != lang.BothEnds && start.At(len(o.rows[r].in)) > len(o.rows[r].in)+1 {
			price += cost.Leak
		}
	}
	// Another row may have proposed it already.
	if slices.ContainsFunc(n.edges, func(e *edge[lang.Run]) bool { return e.cost == price && sameRun(&e.value, &run) }) {
		return
	}
	run.Lanes = slices.Clone(run.Lanes)
	o.connect(n, o.offsets, price, run)
}

// follow returns how many of the run's items match a row's output from an offset, and whether that is all of them.
func (o *ordering) follow(run *lang.Run, r, at int) (matched int, whole bool) {
	row := &o.rows[r]
	o.slots = run.Expand(o.slots[:0], len(row.in))
	o.steps += 1 + len(o.slots)/8
	for i, slot := range o.slots {
		item := slot.Constant
		if item == nil {
			item = &row.in[slot.Position-1]
		}
		if at+i == len(row.out) || row.out[at+i] != *item {
			return i, false
		}
	}
	return len(o.slots), true
}

// distinctOrders ranks the paths by how they treat other lengths, and keeps the best of each behaviour.
func (o *ordering) distinctOrders() []pricedOrder {
	const mostPaths, mostOrders = 96, 8
	longest := 0
	usual := usage{}
	var found []pricedOrder
	var behaviours []uint64
	o.paths(cost.Leak, mostPaths, func(path []*edge[lang.Run], price int) {
		order := &lang.Order{Runs: make([]lang.Run, len(path)), Lenient: true}
		for i, e := range path {
			order.Runs[i] = e.value
		}
		strict := true
		for _, row := range o.rows {
			order.Lenient = false
			_, ok := order.Expand(o.slots[:0], len(row.in))
			strict, longest = strict && ok, max(longest, len(row.in))
		}
		order.Lenient = !strict
		usual = o.use(order, longest)
		behaviour, leaks := uint64(0), false
		for _, length := range [...]int{longest + 1, longest + 2, longest + 5, longest - 1, 2} {
			other := o.use(order, length)
			behaviour = behaviour*31 + other.hash
			leaks = leaks || length > longest && usual.leaksAt(other, longest)
		}
		// Items that are picked one by one are no loop, and read better as pieces.
		picked := !slices.ContainsFunc(order.Runs, func(r lang.Run) bool { return r.Until != lang.Rounds || r.Count != once })
		if picked || longest <= 3 && len(path) > 2 {
			price += cost.Picked * len(order.Runs)
		}
		if leaks {
			price += cost.Leak
		} else if usual.dropped <= 1 && len(path) > 1 {
			price -= o.repeatedCut(path)
		}
		switch i := slices.Index(behaviours, behaviour); {
		case i < 0:
			found, behaviours = append(found, pricedOrder{order, price}), append(behaviours, behaviour)
		case price < found[i].price:
			found[i] = pricedOrder{order, price}
		}
	})
	slices.SortStableFunc(found, func(a, b pricedOrder) int { return cmp.Compare(a.price, b.price) })
	return found[:min(len(found), mostOrders)]
}

// repeatedCut returns what an order that loses nothing has paid twice: where one run ends, another starts.
func (o *ordering) repeatedCut(path []*edge[lang.Run]) (price int) {
	for _, e := range path {
		if lane := e.value.Lanes[0]; e.value.Until == lang.ListEnd && lane.Step == 1 && !o.staysPut(e.from, lane.Start) {
			price = max(price, positionPrice(lane.Start))
		}
	}
	return price
}

// usage says how an order treats a list of one length.
type usage struct {
	dropped, repeated int
	hash              uint64
}

func (o *ordering) use(order *lang.Order, length int) usage {
	o.slots, _ = order.Expand(o.slots[:0], length)
	o.steps += 1 + len(o.slots)/8
	u := usage{dropped: length}
	var small [64]bool
	seen := append(small[:0], make([]bool, max(length, 0)+1)...)
	for _, slot := range o.slots {
		u.hash = u.hash*131 + uint64(slot.Position+1)
		switch {
		case slot.Constant != nil:
			u.hash += 1 << 20
		case seen[slot.Position]:
			u.repeated++
		default:
			seen[slot.Position] = true
			u.dropped--
		}
	}
	return u
}

// leaksAt reports whether a longer list loses or repeats items where the examples lose or repeat next to none.
func (u usage) leaksAt(other usage, length int) bool {
	return u.dropped <= length/4 && other.dropped != u.dropped || u.repeated == 0 && other.repeated > 0
}

func sameRun(a, b *lang.Run) bool {
	return a.Until == b.Until && a.Count == b.Count && slices.EqualFunc(a.Lanes, b.Lanes, func(x, y lang.Lane) bool {
		return x.Start == y.Start && x.Step == y.Step && x.Free == y.Free && (x.Constant == y.Constant || x.Constant != nil && y.Constant != nil && *x.Constant == *y.Constant)
	})
}
