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
	rows    []listRow
	ceiling int
	offsets []int
	slots   []lang.Slot
}

// searchOrders returns the cheapest orders that fit the rows and differ at other lengths.
func (l *learner) searchOrders(rows []listRow, ceiling int) []pricedOrder {
	ends := make([]int, len(rows))
	for i, r := range rows {
		ends[i] = len(r.out)
	}
	o := &ordering{lattice: newLattice[lang.Run](ends), learner: l, rows: rows, ceiling: ceiling, offsets: make([]int, len(rows))}
	limit := l.steps + orderSteps
	o.sweep(1, func(n *node[lang.Run]) bool {
		for r, row := range rows {
			if n.at[r] < len(row.out) && n.cost+cost.ListConstant <= ceiling {
				o.proposeConstants(n, r)
				o.proposeLanes(n, r)
				o.proposeRuns(n, r)
			}
		}
		return l.steps < limit && !l.stopped()
	})
	if !o.solved() || o.goal == o.nodes[0] {
		return nil
	}
	return o.distinctOrders()
}

// offer adds a run's edge if it writes what comes next in every row.
func (o *ordering) offer(n *node[lang.Run], run lang.Run, price int) {
	if n.cost+price > o.ceiling || !o.affords(n, price) {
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
	o.paths(cost.Contender, mostPaths, func(path []*edge[lang.Run], price int) {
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
		if leaks {
			price += cost.Leak
		} else if usual.dropped <= 1 && len(path) > 1 {
			price -= repeatedCut(order)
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
func repeatedCut(order *lang.Order) (price int) {
	for _, run := range order.Runs {
		if lane := run.Lanes[0]; run.Until == lang.ListEnd && lane.Step == 1 {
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
