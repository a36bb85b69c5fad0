package order

import (
	"cmp"
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/work"
)

// Many paths spell one order, so many are looked at to keep a few.
const mostPaths, mostOrders = 96, 8

// distinctOrders ranks the paths by how they treat other lengths, and keeps the best of each behaviour.
func (s *search) distinctOrders() []Priced {
	longest := 0
	for _, row := range s.rows {
		longest = max(longest, len(row.In))
	}
	var found []Priced
	var behaviours []uint64
	s.graph.Paths(cost.Leak, mostPaths, func(path []*edge, price int) {
		order := s.orderOf(path)
		usual := s.use(order, longest)
		behaviour, leaks := s.behaviour(order, usual, longest)
		if work.All(order.Runs, isOneItem) {
			price += cost.Picked * len(order.Runs)
		}
		if leaks {
			price += cost.Leak
		} else if usual.dropped <= 1 && len(path) > 1 {
			price -= repeatedCut(path)
		}
		switch i := slices.Index(behaviours, behaviour); {
		case i < 0:
			found = append(found, Priced{order, price})
			behaviours = append(behaviours, behaviour)
		case price < found[i].Price:
			found[i] = Priced{order, price}
		}
	})
	slices.SortStableFunc(found, func(a, b Priced) int { return cmp.Compare(a.Price, b.Price) })
	return work.First(found, mostOrders)
}

// orderOf returns a path's order. It is lenient only if some row needs that.
func (s *search) orderOf(path []*edge) *lang.Order {
	order := &lang.Order{Runs: make([]lang.Run, len(path))}
	for i, e := range path {
		order.Runs[i] = e.Value
	}
	order.Lenient = slices.ContainsFunc(s.rows, func(row Row) bool {
		_, ok := order.Expand(s.slots[:0], len(row.In))
		return !ok
	})
	return order
}

// isOneItem reports whether a run writes a single item. An order of only such shows no repetition, and would hide from
// doubt that it drops the rest of a longer list; pieces say the same more plainly.
func isOneItem(r lang.Run) bool { return r.Until == lang.Rounds && r.Count == first }

// behaviour sums up what an order does at lengths other than the examples' longest: both parities, one well beyond,
// and short ones. It also reports whether the order leaks at a greater one.
func (s *search) behaviour(order *lang.Order, usual usage, longest int) (hash uint64, leaks bool) {
	for _, length := range [...]int{longest + 1, longest + 2, longest + 5, longest - 1, 2} {
		other := s.use(order, length)
		hash = mix(hash, other.hash)
		leaks = leaks || length > longest && usual.leaksAt(other, longest)
	}
	return hash, leaks
}

func mix(hash, value uint64) uint64 {
	const prime = 1099511628211
	return (hash ^ (value + 1)) * prime
}

// repeatedCut returns what an order that loses nothing has paid twice: where one run ends, another starts.
func repeatedCut(path []*edge) (price int) {
	for _, e := range path {
		if lane := e.Value.Lanes[0]; e.Value.Until == lang.ListEnd && lane.Step == 1 && !staysPut(e.From, lane.Start) {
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

func (s *search) use(order *lang.Order, length int) usage {
	s.slots, _ = order.Expand(s.slots[:0], length)
	s.meter.Count(1 + len(s.slots)/itemsPerStep)
	u := usage{dropped: length}
	seen := make([]bool, max(length, 0)+1)
	for _, slot := range s.slots {
		u.hash = mix(u.hash, uint64(slot.Position))
		switch {
		case slot.Constant != nil:
			u.hash = ^u.hash
		case seen[slot.Position]:
			u.repeated++
		default:
			seen[slot.Position] = true
			u.dropped--
		}
	}
	return u
}

// leaksAt reports whether a longer list loses or repeats items, where the examples repeat none,
// or lose at most a quarter.
func (u usage) leaksAt(other usage, length int) bool {
	return u.dropped <= length/4 && other.dropped != u.dropped || u.repeated == 0 && other.repeated > 0
}
