package span

import (
	"slices"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/menu"
	"tdx/synth/internal/view"
)

// side is the edge of a window that a cut makes.
type side bool

const (
	atStart side = true
	atEnd   side = false
)

func (s side) of(window lang.Range) int {
	if s == atStart {
		return window.Lo
	}
	return window.Hi
}

// takes returns the ways to cut at this side that keep the item at the cut, and that drop it.
func (s side) takes() (keeping, dropping lang.Take) {
	if s == atStart {
		return lang.From, lang.After
	}
	return lang.Through, lang.Before
}

// cut is the making of a new edge in a window.
type cut struct {
	window lang.Range
	at     int
	side   side
}

// cuts returns the moves, at least up to a price, that make an offset the start or the end of a window.
func (t *text) cuts(window lang.Range, at int, s side, budget int) fan {
	key := cut{window, at, s}
	if known, ok := t.cutsAt[key]; ok && known.budget >= budget {
		return known.fan
	}
	part, ceiling := window.In(t.all), t.viewCeiling(budget)
	keeping, _ := s.takes()
	kept := menu.Edge{At: at - window.Lo, Starts: s == atStart}

	moves := t.store.spareMoves[:0]
	t.store.spareViews = menu.Keeping(t.store.spareViews[:0], part, kept, ceiling)
	for _, v := range t.store.spareViews {
		moves = t.appendEdge(moves, part, kept, v, lang.Step{Take: keeping})
	}
	moves = t.appendDropping(moves, part, kept, ceiling)
	moves = t.appendOffsets(moves, part, kept)

	to := lang.Range{Lo: window.Lo, Hi: at}
	if s == atStart {
		to = lang.Range{Lo: at, Hi: window.Hi}
	}
	found := t.keep(moves, to)
	t.cutsAt[key] = budgeted{found, budget}
	return found
}

// appendDropping adds the cuts at an item that goes. It may stand at the cut, or beyond some spaces or punctuation.
func (t *text) appendDropping(moves []move, part string, kept menu.Edge, ceiling int) []move {
	_, dropping := side(kept.Starts).takes()
	inner, _ := kept.Inner(part)
	tried := -1
	for _, trim := range [...]chars.Class{0, chars.Space, chars.Separator} {
		dropped := kept.Opposite()
		if trim != 0 {
			dropped = dropped.Skip(part, trim)
		}
		if dropped.At == tried || inner&trim != 0 {
			continue
		}
		tried = dropped.At
		extra := 0
		if trim == chars.Separator {
			extra = cost.TrimMore
		}
		views := menu.Dropping(t.store.spareViews[:0], part, dropped, ceiling-extra)
		t.store.spareViews = menu.Borrowed(views, t.all, part)
		for _, v := range t.store.spareViews {
			v.Price += extra
			moves = t.appendEdge(moves, part, dropped, v, lang.Step{Take: dropping, Trim: trim})
		}
	}
	return moves
}

// appendEdge adds the steps to the view's item that has a given edge, if there is one.
func (t *text) appendEdge(moves []move, part string, edge menu.Edge, v menu.Entry, step lang.Step) []move {
	items := t.runner.List(lang.Bind(v.View, t.all), part, -1)
	return t.appendIndices(moves, v, step, slices.IndexFunc(items, edge.Bounds), len(items))
}

// appendOffsets adds the cuts that count characters, from the start and from the end.
func (t *text) appendOffsets(moves []move, part string, kept menu.Edge) []move {
	const farthest = 200 // bytes; fixed-width records are seldom wider
	forward, backward := side(kept.Starts).takes()
	if kept.Starts {
		forward, backward = backward, forward
	}
	betweenTokens := chars.EdgeAt(part, kept.At) != chars.Inside
	add := func(counted string, sign int, take lang.Take) {
		if counted != "" && len(counted) <= farthest {
			step := lang.Step{View: view.Characters, Index: sign * chars.Count(counted), Take: take}
			moves = append(moves, move{step, offsetPrice(counted, step.Index, betweenTokens)})
			moves = t.appendByColumn(moves, step)
		}
	}
	add(part[:kept.At], 1, forward)
	add(part[kept.At:], -1, backward)
	return moves
}

// offsetPrice is the price of a cut that counts the characters of a text.
func offsetPrice(counted string, index int, betweenTokens bool) int {
	const shortestWords = 4 // bytes, as in "a bc"
	price := cost.Step + cost.Offset + cost.Index(index)
	if betweenTokens && len(counted) > 1 {
		price += cost.FixedWidth
	}
	kinds := chars.Kinds(counted)
	if kinds&chars.Lower != 0 && kinds&chars.Separator != 0 && len(counted) >= shortestWords {
		price += cost.OverWords
	}
	return price
}
