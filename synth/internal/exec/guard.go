package exec

import (
	"tdx/synth/internal/lang"
	"tdx/synth/internal/shape"
)

// places is a part of a shape, without its end.
type places struct{ lo, hi int32 }

func (p places) in(offsets []int32) lang.Range {
	return lang.Range{Lo: int(offsets[p.lo]), Hi: int(offsets[p.hi])}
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
		g, offsets := &guards[i], keyer.Offsets()
		window := g.window.in(offsets)
		c.found = g.view.Items(c.found[:0], window.In(record), g.limit)
		same := len(c.found) == len(g.items)
		for n := 0; same && n < len(g.items); n++ {
			same = c.found[n].Shift(window.Lo) == g.items[n].in(offsets)
		}
		if !same {
			return c.hash(i, window.Lo, keyer)
		}
	}
	return 0
}

// hash sums up what the guard with an index has just found, in a window that starts at an offset.
func (c *checker) hash(index, start int, keyer *shape.Keyer) uint64 {
	const prime = 0x9e3779b97f4a7c15
	hash := uint64(index+1) * prime
	for _, item := range c.found {
		lo, _ := keyer.Place(start + item.Lo)
		hi, _ := keyer.Place(start + item.Hi)
		hash = (hash>>29 ^ hash ^ uint64(lo)<<32 ^ uint64(hi)) * prime
	}
	return hash | 1
}
