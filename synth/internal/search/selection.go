package search

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/convert"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// proposeSelections proposes the loops that go by the items' content: sorts, and filters.
func (s *sequence) proposeSelections(loop lang.Arrange, rows []listRow, offer func(lang.Arrange, int) bool) {
	var kept, dropped []string
	single := true
	for _, r := range rows {
		if slices.ContainsFunc(r.out, func(item string) bool { return !slices.Contains(r.in, item) }) {
			return
		}
		single = single && len(r.out) <= 1
		for _, item := range r.in {
			if slices.Contains(r.out, item) {
				kept = append(kept, item)
			} else {
				dropped = append(dropped, item)
			}
		}
	}
	exact := func(loop lang.Arrange) bool {
		for _, r := range rows {
			text := strings.Join(r.in, "\x00")
			items := s.machine.Choose(&loop, view.Fields{Delimiter: "\x00"}.Items(nil, text, -1), text)
			if loop.Order != nil {
				items = items[:min(1, len(items))]
			}
			if !slices.EqualFunc(items, r.out, func(item lang.Range, out string) bool { return item.In(text) == out }) {
				return false
			}
		}
		return true
	}
	for key := convert.Unsorted; key <= convert.Size && (len(dropped) == 0 || single); key++ {
		for _, sort := range [...]convert.Sort{{Key: key}, {Key: key, Descending: true}, {Key: key, Unique: true}, {Key: key, Descending: true, Unique: true}, {Squeeze: true}} {
			sorted, price := loop, cost.Sort+max(int(key)-1, 0)*cost.Stride
			if sorted.Choose = sort; len(dropped) > 0 {
				sorted.Order, price = &lang.Order{Runs: []lang.Run{{Lanes: []lang.Lane{{Start: once}}, Count: once}}}, price+cost.Extreme-cost.Sort
			}
			if sort.Unique && key != convert.Unsorted {
				price += cost.Rival
			}
			if (key == convert.Unsorted) == (sort.Squeeze || sort == convert.Sort{Unique: true}) && exact(sorted) {
				offer(sorted, price)
			}
		}
	}
	if len(dropped) == 0 || len(kept) == 0 {
		return
	}
	const mostFilters = 5
	tests := s.separate(kept, dropped)
	for _, t := range tests[:min(len(tests), mostFilters)] {
		filtered := loop
		if filtered.Filter = t.test; exact(filtered) {
			offer(filtered, cost.Filter+t.price+max(0, 3-len(kept))*cost.Stride+max(0, 2-len(dropped))*cost.Stride)
		}
	}
}

// mixedPrice is what it costs to compare items of which some are numbers and some are not.
func mixedPrice(items []string) int {
	number := func(item string) bool { return chars.Kinds(item)&chars.Letter == 0 }
	if slices.ContainsFunc(items, number) && slices.ContainsFunc(items, func(item string) bool { return !number(item) }) {
		return cost.MixedText
	}
	return 0
}
