package span

import (
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/like"
)

const (
	// mostScopes is how many steps may come before those that reach the target: a line, say, and then a field of it.
	mostScopes = 2
	// mostSteps adds a cut at each end.
	mostSteps = mostScopes + 2

	leastCut  = cost.Step + cost.Delimiter
	leastItem = cost.Step + cost.Structure

	// usualPlaces is room on the stack for the places that one fan leads to.
	usualPlaces = 8
)

// descent lists the ways from the whole text down to one target.
type descent struct {
	*Finder
	target  *Target
	text    *text // of the leading row
	ceiling int
	room    []lang.Range // for the windows of the move being tried
}

// window returns a place's window in the leading row.
func (d *descent) window(p *Place) lang.Range { return p.Windows[d.target.Row] }

// left returns what further steps from a place may cost.
func (d *descent) left(p *Place) int { return d.ceiling - p.Cost }

// descend adds to found the ways from a wider place to the target: as an item, by cuts, or through further scopes.
func (d *descent) descend(found []*Place, from *Place, scopes int, cutsBoth bool) []*Place {
	outer, inner, left := d.window(from), d.target.Window, d.left(from)
	if left < cost.Step {
		return found
	}
	found = d.finish(found, from, d.text.items(outer, inner, d.target.View, left))
	switch {
	case outer.Lo == inner.Lo:
		found = d.cutTo(found, from, atEnd)
	case outer.Hi == inner.Hi:
		found = d.cutTo(found, from, atStart)
	case cutsBoth && left >= 2*leastCut:
		found = d.cutTwice(found, from, atStart)
		found = d.cutTwice(found, from, atEnd)
	}
	if scopes == 0 || left < cost.Step+leastItem {
		return found
	}
	var room [usualPlaces]*Place
	for _, s := range d.text.scopes(outer, inner, scopes == mostScopes, left) {
		for _, p := range d.take(room[:0], from, s.fan, left-leastItem, false) {
			if s.wide {
				found = d.descend(found, p, scopes-1, true)
			} else {
				// In a word or a field, only a part of a token is worth two more cuts.
				found = d.descend(found, p, 0, d.text.cutsToken(inner))
			}
		}
	}
	return found
}

// cutTo adds the ways that reach the target by one cut, at the side where a place is still too wide.
func (d *descent) cutTo(found []*Place, from *Place, at side) []*Place {
	return d.finish(found, from, d.text.cuts(d.window(from), at.of(d.target.Window), at, d.left(from)))
}

// cutTwice adds the ways that reach the target by a cut at one side, and then at the other.
func (d *descent) cutTwice(found []*Place, from *Place, first side) []*Place {
	var room [usualPlaces]*Place
	budget := d.left(from) - leastCut
	cuts := d.text.cuts(d.window(from), first.of(d.target.Window), first, budget)
	for _, p := range d.take(room[:0], from, cuts, budget, first == atStart) {
		found = d.cutTo(found, p, !first)
	}
	return found
}

// finish adds the ways whose last step is one of a fan's.
func (d *descent) finish(found []*Place, from *Place, last fan) []*Place {
	return d.take(found, from, last, d.left(from), true)
}

// take adds to places where each move of at most the budget leads. If the moves settle where the windows start,
// those must have the target's initials.
func (d *descent) take(places []*Place, from *Place, f fan, budget int, settles bool) []*Place {
	var initials Initials
	if settles {
		initials = d.target.Initials
	}
	for i := range f.moves {
		m := &f.moves[i]
		if m.price > budget {
			continue
		}
		windows := d.follow(from, m, f.to, &initials)
		if windows == nil {
			continue
		}
		places = d.arrive(places, windows, way{from: from, move: m})
		if m.step.Take != lang.Item && d.fillMissing(windows, from, m, &initials) {
			places = d.arrive(places, windows, way{from: from, move: m, lenient: true})
		}
	}
	return places
}

// follow returns the windows that a move leads to, or nil if they cannot lead to the target. They last until its
// next call. The leading row's is to, unless that is unknown.
func (d *descent) follow(from *Place, m *move, to lang.Range, initials *Initials) []lang.Range {
	windows := d.room
	for r, window := range from.Windows {
		text := d.rows[r].Read(d.target.Source)
		ok := window != Missing
		if r == d.target.Row && to != unknown && m.step.Column == 0 {
			d.runner.Scan(window.Len())
			window = to
		} else if ok {
			window, ok = d.runner.Narrow(&m.step, text, window)
		}
		if !ok {
			window = Missing
		}
		if !initials.allow(r, text, window) {
			return nil
		}
		windows[r] = window
	}
	if !windows[d.target.Row].Covers(d.target.Window) {
		return nil
	}
	return windows
}

// fillMissing puts back the windows in which a move found nothing. It reports whether that gives another place
// that may lead to the target.
func (d *descent) fillMissing(windows []lang.Range, from *Place, m *move, initials *Initials) (filled bool) {
	for r, window := range from.Windows {
		if windows[r] != Missing || window == Missing {
			continue
		}
		text := d.rows[r].Read(d.target.Source)
		if !initials.allow(r, text, window) || !hasIndex(&m.step, text) {
			return false
		}
		windows[r], filled = window, true
	}
	return filled
}

// hasIndex reports whether a text has the number that a step may take from a column.
// Without it even a lenient one fails.
func hasIndex(step *lang.Step, text string) bool {
	if step.Column == 0 {
		return true
	}
	_, ok := lang.ColumnNumber(text, step.Column)
	return ok
}

func (i *Initials) allow(r int, text string, window lang.Range) bool {
	return r >= len(i) || i[r] == 0 || window.Len() == 0 || like.MayStart(text[window.Lo], i[r])
}

// arrive records a way to the place with the given windows, which it adds to places if it is new.
func (d *descent) arrive(places []*Place, windows []lang.Range, w way) []*Place {
	at := slices.IndexFunc(places, func(p *Place) bool { return slices.Equal(p.Windows, windows) })
	if at < 0 {
		p := Place{Target: d.target, Windows: d.store.windows.Keep(windows), Cost: w.from.Cost + w.price()}
		at, places = len(places), append(places, d.store.places.New(p))
	}
	places[at].add(d.store.ways.New(w))
	return places
}
