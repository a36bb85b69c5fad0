package search

import (
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// leastCut is what the cheapest cut costs.
const leastCut = cost.Step + cost.Delimiter

// missing is the window of a row in which a span finds nothing.
var missing = lang.Range{Lo: -1, Hi: -1}

// target is a window of one row's source.
type target struct {
	source lang.Source
	row    int
	window lang.Range
	view   lang.View // if set, a further view of which the window is an item
	// initials holds, for a copy, the byte with which each row's window must start if it is not empty; 0 for any.
	initials [8]byte
}

// place is one window in each row. Spans that agree on all rows share a place.
type place struct {
	target  // what it was found for
	windows []lang.Range
	cost    int
	ways    []way // unused for the whole text, which costs nothing
}

// way is a step to a place from a wider one.
type way struct {
	from *place
	move *move
	// lenient is set where the step finds nothing in some row.
	lenient bool
}

// move is a step with its price.
type move struct {
	step  lang.Step
	price int
}

func (w way) price() int {
	if w.lenient {
		return w.move.price + cost.Lenient
	}
	return w.move.price
}

// finder collects the places whose window in one row is the target.
type finder struct {
	*sequence
	target
	text    string
	found   []*place
	ceiling int
	scratch []lang.Range
}

// found is the places of a target, as far as they have been listed.
type found struct {
	places  []*place
	ceiling int
}

// find returns the places that have the target's window, with at least their ways up to a price.
func (s *sequence) find(t target, ceiling int) []*place {
	known := s.finds[t]
	if known == nil {
		known = &found{ceiling: -1}
		s.finds[t] = known
	}
	if known.ceiling >= ceiling {
		return known.places
	}
	// Edges point at the places, so those stay and their ways are listed anew.
	for _, p := range known.places {
		p.ways = p.ways[:0]
	}
	const scopes = 2
	f := finder{sequence: s, target: t, text: s.rows[t.row].Read(t.source), found: known.places, ceiling: ceiling, scratch: make([]lang.Range, len(s.rows))}
	whole := &place{target: t, windows: make([]lang.Range, len(s.rows))}
	for r := range s.rows {
		whole.windows[r].Hi = len(s.rows[r].Read(t.source))
	}
	if whole.windows[t.row] != t.window {
		f.narrow(whole, scopes, true)
	} else if f.found = append(f.found, whole)[:max(len(f.found), 1)]; t.view != nil {
		// A value that fills this row may be a part of another.
		f.finish(whole, []move{{lang.Step{View: t.view, Index: 1}, cost.Step + cost.CommonView}})
	}
	known.places, known.ceiling = f.found, ceiling
	return known.places
}

// whole returns the place of the whole text.
func (s *sequence) whole() *place {
	return s.find(target{source: lang.Text, window: lang.Range{Hi: len(s.rows[0].Text)}}, 0)[0]
}

// narrow finds the ways from a wider place to the target: as an item, by cuts, or through a scope between the two.
func (f *finder) narrow(from *place, scopes int, twoCuts bool) {
	outer, inner := from.windows[f.row], f.window
	if from.cost+cost.Step > f.ceiling {
		return
	}
	f.finish(from, f.items(outer, inner, f.ceiling-from.cost))
	switch {
	case outer.Lo == inner.Lo:
		f.finish(from, f.cuts(outer, inner.Hi, false))
	case outer.Hi == inner.Hi:
		f.finish(from, f.cuts(outer, inner.Lo, true))
	case twoCuts && from.cost+2*leastCut <= f.ceiling:
		for _, p := range f.take(nil, from, f.cuts(outer, inner.Lo, true), leastCut, true) {
			f.finish(p, f.cuts(p.windows[f.row], inner.Hi, false))
		}
		for _, p := range f.take(nil, from, f.cuts(outer, inner.Hi, false), leastCut, false) {
			f.finish(p, f.cuts(p.windows[f.row], inner.Lo, true))
		}
	}
	if scopes == 0 || from.cost+2*cost.Step+cost.Structure > f.ceiling {
		return
	}
	for _, scope := range f.scopes(outer, inner, scopes > 1, from.cost+2*leastCut <= f.ceiling) {
		for _, p := range f.take(nil, from, scope.moves, cost.Step+1, false) {
			if scope.wide {
				f.narrow(p, scopes-1, true)
			} else {
				f.narrow(p, 0, cutsToken(f.text, inner))
			}
		}
	}
}

func (f *finder) finish(from *place, moves []move) {
	f.found = f.take(f.found, from, moves, 0, true)
}

// take adds to places where each move leads from a place, if reserve can still be paid after it.
// The moves may be such that they settle where the windows start.
func (f *finder) take(places []*place, from *place, moves []move, reserve int, settles bool) []*place {
	for i := range moves {
		m := &moves[i]
		if from.cost+m.price+reserve > f.ceiling {
			continue
		}
		strict, lenient, failed := true, m.step.Take != lang.Item, false
		for r := 0; r < len(from.windows) && strict; r++ {
			window, text, ok := from.windows[r], f.rows[r].Read(f.source), false
			if window != missing {
				f.spend(window.Len())
				window, ok = f.machine.Narrow(&m.step, text, window)
				failed = failed || !ok
			}
			if f.scratch[r] = missing; ok {
				f.scratch[r] = window
			}
			if settles && r < len(f.initials) && f.initials[r] != 0 && window.Len() > 0 && !mayMatch(text[window.Lo], f.initials[r]) {
				strict, lenient = strict && !ok, false
			}
		}
		if !strict || !f.scratch[f.row].Covers(f.window) {
			continue
		}
		places = f.arrive(places, way{from, m, false})
		if failed && lenient {
			for r, window := range from.windows {
				if f.scratch[r] == missing {
					f.scratch[r] = window
				}
			}
			places = f.arrive(places, way{from, m, true})
		}
	}
	return places
}

// arrive records a way to the windows in scratch.
func (f *finder) arrive(places []*place, w way) []*place {
	price := w.from.cost + w.price()
	for _, p := range places {
		if slices.Equal(p.windows, f.scratch) {
			p.cost, p.ways = min(p.cost, price), append(p.ways, w)
			return places
		}
	}
	p := &f.arena.places.take(1)[0]
	*p = place{f.target, f.arena.windows.keep(f.scratch), price, append(f.arena.ways.take(2)[:0], w)}
	return append(places, p)
}

type pricedSpan struct {
	span  lang.Span
	price int
}

// spans returns up to limit of the cheapest spans that lead to the place and cost at most ceiling.
func (p *place) spans(ceiling, limit int) []pricedSpan {
	if p.cost == 0 {
		return []pricedSpan{{}}
	}
	var found []pricedSpan
	var chain []way
	var walk func(p *place, spent, total int)
	walk = func(p *place, spent, total int) {
		if p.cost == 0 && spent == total {
			span := make(lang.Span, len(chain))
			for i, w := range chain {
				step := &span[len(chain)-1-i]
				*step = w.move.step
				step.Lenient = w.lenient
			}
			found = append(found, pricedSpan{span, total})
		}
		for _, w := range p.ways {
			if p.cost > 0 && len(found) < limit && spent+w.price()+w.from.cost <= total {
				chain = append(chain, w)
				walk(w.from, spent+w.price(), total)
				chain = chain[:len(chain)-1]
			}
		}
	}
	for total := p.cost; total <= ceiling && len(found) < limit; total++ {
		walk(p, 0, total)
	}
	return found
}
