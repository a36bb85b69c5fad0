package exec

import (
	"hash/maphash"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/shape"
)

// places is a part of a shape, without its end.
type places struct{ lo, hi shape.Point }

// in returns where it lies in the text that was keyed last.
func (p places) in(keyer *shape.Keyer) lang.Range {
	return lang.Range{Lo: keyer.Offset(p.lo), Hi: keyer.Offset(p.hi)}
}

func placesOf(r lang.Range, keyer *shape.Keyer) places {
	return places{keyer.Point(r.Lo), keyer.Point(r.Hi)}
}

// guard is a listing that depends on more than a record's shape, with what it must find.
type guard struct {
	view   lang.View
	window places
	limit  int // negative for all the items
	items  []places
}

// covers reports whether a guard lists all that another does.
func (g *guard) covers(other *guard) bool {
	return g.view == other.view && g.window == other.window && (g.limit < 0 || other.limit >= 0 && other.limit <= g.limit)
}

type checker struct{ found []lang.Range }

// check returns 0 if the record that was keyed last passes the guards, and otherwise a hash of how it fails.
func (c *checker) check(guards []guard, record string, keyer *shape.Keyer) uint64 {
	for i := range guards {
		g := &guards[i]
		window := g.window.in(keyer)
		c.found = g.view.Items(c.found[:0], window.In(record), g.limit)
		same := len(c.found) == len(g.items)
		for n := 0; same && n < len(g.items); n++ {
			item := c.found[n].Shift(window.Lo)
			same = keyer.Has(g.items[n].lo, item.Lo) && keyer.Has(g.items[n].hi, item.Hi)
		}
		if !same {
			return c.hash(i, window.Lo, keyer)
		}
	}
	return 0
}

// hash sums up what the guard with an index has just found, in a window that starts at an offset.
func (c *checker) hash(index, start int, keyer *shape.Keyer) uint64 {
	hash := maphash.Comparable(seed, index)
	for _, item := range c.found {
		hash += maphash.Comparable(seed, placesOf(item.Shift(start), keyer))
	}
	return hash | 1
}

var seed = maphash.MakeSeed()
