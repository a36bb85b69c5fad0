package loop

import (
	"slices"

	"tdx/synth/internal/convert"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/condition"
	"tdx/synth/internal/search/order"
	"tdx/synth/internal/search/work"
)

// mostFilters is how many of the tests that keep the right items compete.
const mostFilters = 5

// A filter is plain to see once it has kept and dropped so many items.
const plainlyKept, plainlyDropped = 3, 2

type pricedSort struct {
	convert.Sort
	price int // beyond that of any sort
}

// sorts lists every way to sort or to drop repeats.
var sorts = func() []pricedSort {
	all := []pricedSort{{Sort: convert.Sort{Unique: true}}, {Sort: convert.Sort{Squeeze: true}}}
	for rarity, key := range [...]convert.Key{convert.Natural, convert.Exact, convert.Size} {
		for _, unique := range [...]bool{false, true} {
			for _, descending := range [...]bool{false, true} {
				price := rarity * cost.RareKey
				if unique {
					price += cost.SortUnique
				}
				all = append(all, pricedSort{convert.Sort{Key: key, Descending: descending, Unique: unique}, price})
			}
		}
	}
	return all
}()

var firstAlone = &lang.Order{Runs: []lang.Run{{
	Lanes: []lang.Lane{{Start: lang.Form{Offset: 1}}},
	Count: lang.Form{Offset: 1},
}}}

// offerSelections offers the loops that go by the items' content: sorts, the least or greatest item, and filters.
func (a *arrangement) offerSelections() {
	kept, dropped, ok := fates(a.rows)
	switch {
	case !ok:
		return
	case len(dropped) == 0:
		a.offerSorts(nil, cost.Sort)
		return
	case work.All(a.rows, func(r order.Row) bool { return len(r.Out) <= 1 }):
		a.offerSorts(firstAlone, cost.Extreme)
	}
	unseen := max(0, plainlyKept-len(kept)) + max(0, plainlyDropped-len(dropped))
	price := cost.Filter + cost.FewFiltered*unseen
	if len(kept) == 0 || !a.Affords(a.price+price) {
		return
	}
	for _, t := range work.First(condition.Separate(a.Runner, kept, dropped), mostFilters) {
		loop := a.loop
		loop.Filter = t.Test
		a.offerWhole(loop, price+t.Price)
	}
}

// fates returns the inputs' items that the outputs have, and those that they lack, if they have no others.
func fates(rows []order.Row) (kept, dropped []string, ok bool) {
	for _, r := range rows {
		if !work.All(r.Out, func(item string) bool { return slices.Contains(r.In, item) }) {
			return nil, nil, false
		}
		for _, item := range r.In {
			if slices.Contains(r.Out, item) {
				kept = append(kept, item)
			} else {
				dropped = append(dropped, item)
			}
		}
	}
	return kept, dropped, true
}

func (a *arrangement) offerSorts(picks *lang.Order, price int) {
	for i := range sorts {
		loop := a.loop
		loop.Choose, loop.Order = sorts[i].Sort, picks
		a.offerWhole(loop, price+sorts[i].price)
	}
}

// offerWhole offers a loop if it writes all of each output's list, and not just its start.
func (a *arrangement) offerWhole(loop lang.Arrange, more int) {
	if !a.Affords(a.price + more) {
		return
	}
	piece := lang.Piece{Source: lang.Text, Loop: &loop}
	for r, row := range a.rows {
		length := len(a.loop.Separator) * max(len(row.Out)-1, 0)
		for _, item := range row.Out {
			length += len(item)
		}
		if out, _ := a.Runner.Emit(&piece, &a.Rows[r].Scope, a.at.Windows[r]); out != a.Rest(r)[:length] {
			return
		}
	}
	a.offer(loop, more)
}
