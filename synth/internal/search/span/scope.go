package span

import (
	"slices"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/menu"
	"tdx/synth/internal/view"
)

// scope is a window between a wider one and the target, with the moves to it.
type scope struct {
	fan
	wide bool // a line, column or the like, which has structure of its own
}

// scopes returns the windows through which a span of at most the budget may get from outer to inner:
// the items that hold inner, and what a landmark cuts off. An outermost scope is one of the whole text.
func (t *text) scopes(outer, inner lang.Range, outermost bool, budget int) []scope {
	scopes := t.holders(outer, inner, budget-leastItem)
	if budget < 2*leastCut {
		return scopes
	}
	part, local := outer.In(t.all), inner.Shift(-outer.Lo)
	if !outermost && !chars.CutsToken(part, local.Lo, local.Hi) {
		return scopes
	}
	// The target may be the first or last of its kind beyond the nearest punctuation.
	lo := chars.Skip(part, chars.SkipBack(part, local.Lo, ^chars.Punctuation), chars.Space)
	if lo > 0 && lo <= local.Lo {
		scopes = append(scopes, t.beyondMark(outer, outer.Lo+lo, atStart, budget-leastItem))
	}
	hi := chars.SkipBack(part, chars.Skip(part, local.Hi, ^chars.Punctuation), chars.Space)
	if hi < len(part) && hi >= local.Hi {
		scopes = append(scopes, t.beyondMark(outer, outer.Lo+hi, atEnd, budget-leastItem))
	}
	return scopes
}

// holders returns a scope for each different item of outer that holds inner and more.
func (t *text) holders(outer, inner lang.Range, budget int) (scopes []scope) {
	part, local := outer.In(t.all), inner.Shift(-outer.Lo)
	var windows []lang.Range
	t.store.spareViews = menu.Holding(t.store.spareViews[:0], part, local, t.viewCeiling(budget))
	for _, v := range t.store.spareViews {
		items := t.runner.List(v.View, part, -1)
		i := slices.IndexFunc(items, func(item lang.Range) bool { return item.Covers(local) })
		if i < 0 || items[i] == local || items[i].Len() == len(part) {
			continue
		}
		window := items[i].Shift(outer.Lo)
		at := slices.Index(windows, window)
		if at < 0 {
			at, windows, scopes = len(scopes), append(windows, window), append(scopes, scope{})
		}
		s := &scopes[at]
		moves := append(t.store.spareMoves[:0], s.moves...)
		s.fan = t.keep(t.appendIndices(moves, v, lang.Step{}, i, len(items)), window)
		s.wide = s.wide || view.Is(v.View, view.Wide)
	}
	return scopes
}

// beyondMark returns the scope that is left by those cuts that drop a given text.
func (t *text) beyondMark(outer lang.Range, at int, s side, budget int) scope {
	all := t.cuts(outer, at, s, budget)
	_, dropping := s.takes()
	moves := t.store.spareMoves[:0]
	for _, m := range all.moves {
		if mark, _ := view.Spelling(m.step.View); mark != "" && m.step.Take == dropping {
			moves = append(moves, m)
		}
	}
	return scope{fan: t.keep(moves, all.to)}
}
