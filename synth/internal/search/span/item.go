package span

import (
	"slices"
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/menu"
	"tdx/synth/internal/search/work"
	"tdx/synth/internal/view"
)

// farthestItem is the highest index that a step may have. Nobody means the 41st word.
const farthestItem = 40

// viewCeiling returns the price of the dearest view that a move within the budget can have.
func (t *text) viewCeiling(budget int) int {
	if t.columns > 0 {
		// A step that takes its index from a column does not pay for its view.
		return max(budget-cost.Step, cost.Offset)
	}
	return budget - cost.Step
}

// items returns the moves, at least up to a price, that take inner as an item of outer.
// If own is set, it is the view that read inner as a value, and so the best judge of where that starts and ends.
func (t *text) items(outer, inner lang.Range, own lang.View, budget int) fan {
	part, local := outer.In(t.all), inner.Shift(-outer.Lo)
	views := menu.Having(t.store.spareViews[:0], part, local, t.viewCeiling(budget))
	if own != nil {
		views = slices.DeleteFunc(views, func(v menu.Entry) bool { return v.View == own })
		views = append(views, menu.Entry{View: own, Price: cost.OwnView})
	}
	t.store.spareViews = views
	moves := t.store.spareMoves[:0]
	for _, v := range views {
		items := t.runner.List(v.View, part, -1)
		i := slices.Index(items, local)
		if i >= 0 && view.Is(v.View, view.Positional) {
			moves = t.appendByColumn(moves, lang.Step{View: v.View, Index: i + 1})
		}
		moves = t.appendIndices(moves, v, lang.Step{}, i, len(items))
	}
	return t.keep(moves, inner)
}

// appendIndices adds the step to item i of n, counted from either end. A negative i adds nothing.
func (t *text) appendIndices(moves []move, v menu.Entry, step lang.Step, i, n int) []move {
	if i < 0 {
		return moves
	}
	step.View = v.View
	for _, index := range [...]int{i + 1, i - n} {
		if work.Abs(index) > farthestItem {
			continue
		}
		step.Index = index
		moves = append(moves, move{step, cost.Step + v.Price + indexPrice(v, index, n)})
		if t.columns > 0 && view.Is(v.View, view.Worded) {
			moves = t.appendByColumn(moves, step)
		}
	}
	return moves
}

// indexPrice is the price of picking one of a view's n items.
func indexPrice(v menu.Entry, index, n int) int {
	if mark, _ := view.Spelling(v.View); n == 1 && mark != "" && strings.Contains(`./\`, mark) {
		// Paths and file names are read from the end, so their only mark is the last and not the first.
		return cost.Index(-index)
	}
	if v.Price <= cost.Structure || view.Is(v.View, view.Delimited|view.Worded) {
		return cost.FieldIndex(index)
	}
	return cost.Index(index)
}

// appendByColumn adds the variants of a step whose index is the number in some column, or next to that.
func (t *text) appendByColumn(moves []move, step lang.Step) []move {
	size := work.Abs(step.Index)
	for column := 1; column <= t.columns; column++ {
		n, ok := lang.ColumnNumber(t.all, column)
		if !ok {
			continue
		}
		if size == n || size == n+1 {
			variant := step
			variant.Column, variant.Index = column, (size-n+1)*step.Index/size
			moves = append(moves, move{variant, cost.Step + cost.ByColumn + cost.Index(variant.Index)})
		}
		if take, cuts := beforeNext[step.Take]; cuts && step.Index == n-1 {
			variant := lang.Step{View: step.View, Index: 1, Column: column, Take: take}
			moves = append(moves, move{variant, cost.Step + cost.ByColumn})
		}
	}
	return moves
}

// beforeNext gives, for a cut after an item, the same cut as made before the next.
var beforeNext = map[lang.Take]lang.Take{lang.After: lang.From, lang.Through: lang.Before}
