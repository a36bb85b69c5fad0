package span

import (
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/menu"
	"tdx/synth/internal/search/work"
)

// Target is a window of one row, the leading one, for which spans are wanted.
type Target struct {
	Source   lang.Source
	Row      int
	Window   lang.Range
	View     lang.View // if set, a further view of which the window is an item
	Initials Initials
}

// Initials holds the byte with which the window of each of the first rows must start, unless it is empty; 0 for any.
// A copy knows them from the outputs, and they rule out most moves at the first row that is looked at.
type Initials [8]byte

// Store is the memory that all the finders for one rule share. Its zero value is ready.
type Store struct {
	texts    map[string]*text
	places   work.Slab[Place]
	windows  work.Slab[lang.Range]
	ways     work.Slab[way]
	moves    work.Slab[move]
	listings work.Slab[listing]

	// Room to gather in, before the result is copied to a slab.
	spareMoves []move
	spareViews []menu.Entry
}

// Reset readies the store for another rule. Nothing that was found with it may be used afterwards.
func (s *Store) Reset() {
	clear(s.texts)
	s.places.Reset()
	s.windows.Reset()
	s.ways.Reset()
	s.moves.Reset()
	s.listings.Reset()
}

// Finder finds places in the rows of one sequence.
type Finder struct {
	runner *work.Runner
	store  *Store
	rows   []work.Row
	known  map[Target]*listing
}

// listing is the places of a target, with their ways up to a price.
type listing struct {
	target  Target
	places  []*Place
	ceiling int
}

// NewFinder returns a finder for some rows.
func NewFinder(runner *work.Runner, store *Store, rows []work.Row) *Finder {
	return &Finder{runner, store, rows, map[Target]*listing{}}
}

// Find returns the places that have the target's window, with all their ways up to a price and maybe dearer ones.
func (f *Finder) Find(t Target, ceiling int) []*Place {
	known := f.known[t]
	if known == nil {
		known = f.store.listings.New(listing{target: t, ceiling: -1})
		f.known[t] = known
	}
	if known.ceiling < ceiling {
		f.list(known, ceiling)
	}
	return known.places
}

// Widen makes sure that a place has all its ways up to a price. If they must be listed anew, it goes up to ceiling.
func (f *Finder) Widen(p *Place, price, ceiling int) {
	if known := f.known[*p.Target]; known.ceiling < price {
		f.list(known, ceiling)
	}
}

func (f *Finder) list(known *listing, ceiling int) {
	// Callers hold on to the places, so those stay and their ways are listed anew.
	for _, p := range known.places {
		p.first, p.last = nil, nil
	}
	known.ceiling = ceiling
	t := &known.target
	whole := f.store.places.New(Place{Target: t, Windows: f.store.windows.Take(len(f.rows))})
	for r := range f.rows {
		whole.Windows[r].Hi = len(f.rows[r].Read(t.Source))
	}
	d := descent{
		Finder:  f,
		target:  t,
		text:    f.store.textOf(f.runner, f.rows[t.Row].Read(t.Source)),
		ceiling: ceiling,
		room:    f.store.windows.Take(len(f.rows)),
	}
	if whole.Windows[t.Row] != t.Window {
		known.places = d.descend(known.places, whole, mostScopes, true)
		return
	}
	if known.places == nil {
		known.places = []*Place{whole}
	}
	if t.View != nil {
		// A value that fills this row may be a part of another.
		first := []move{{lang.Step{View: t.View, Index: 1}, cost.Step + cost.CommonView}}
		known.places = d.finish(known.places, whole, fan{first, unknown})
	}
}

// Whole returns the place of each row's whole text.
func (f *Finder) Whole() *Place {
	return f.Find(Target{Source: lang.Text, Window: lang.Range{Hi: len(f.rows[0].Text)}}, 0)[0]
}
