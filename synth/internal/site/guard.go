package site

import (
	"math/bits"
	"slices"
	"strings"
)

// sighting is what is kept of a place in an example or a sample.
type sighting struct {
	facts facts
	words []string
}

// factSet has a bit for each index of [facts].
type factSet uint64

func (s factSet) has(index int) bool { return s&(1<<index) != 0 }
func (s factSet) first() int         { return bits.TrailingZeros64(uint64(s)) }
func (s factSet) count() int         { return bits.OnesCount64(uint64(s)) }

// guard tells a reading's sites from the other places where its pattern matches.
//
// What all the examples' sites have in common may be a condition or chance, so a place that lacks some of it
// is at risk. An example that leaves a place alone turns the most telling difference into a bar.
type guard struct {
	sites  []sighting
	shared facts    // unknown where the sites differ
	words  []string // that the lines of all the sites have
	// partners are the words that were always renamed along with the sites. Either may be meant only beside the other.
	partners []string
	bars     []bar
	spared   []sighting // the places that examples leave alone
	survey   survey
}

// bar rules out the places that have a fact or, if it is required, those that lack it.
type bar struct {
	index    int
	fact     string
	required bool
}

func (b bar) stops(f facts) bool {
	return f[b.index] != unknown && (f[b.index] == b.fact) != b.required
}

func (g *guard) addSite(s sighting) {
	if g.sites = append(g.sites, s); len(g.sites) == 1 {
		g.shared, g.words = slices.Clone(s.facts), slices.Compact(slices.Sorted(slices.Values(s.words)))
		return
	}
	for i := range g.shared {
		g.shared[i] = g.common(i)
	}
	g.words = slices.DeleteFunc(g.words, func(word string) bool { return !slices.Contains(s.words, word) })
}

// common returns the fact that all the sites have which tell, or else unknown.
func (g *guard) common(index int) string {
	fact := unknown
	for _, s := range g.sites {
		switch own := s.facts[index]; {
		case own == unknown:
		case fact == unknown:
			fact = own
		case fact != own:
			return unknown
		}
	}
	return fact
}

// lacking returns the shared facts that a place does not have.
func (g *guard) lacking(f facts) (set factSet) {
	for i, fact := range g.shared {
		if fact != unknown && f[i] != fact && f[i] != unknown {
			set |= 1 << i
		}
	}
	return set
}

// isNew reports whether no site has a place's fact, though some has one of that aspect.
func (g *guard) isNew(f facts, index int) bool {
	known := false
	for _, s := range g.sites {
		if s.facts[index] == f[index] {
			return false
		}
		known = known || s.facts[index] != unknown
	}
	return known && f[index] != unknown
}

func (g *guard) barred(f facts) bool {
	return slices.ContainsFunc(g.bars, func(b bar) bool { return b.stops(f) })
}

// spare rules out a place that an example leaves alone, and those like it. It reports
// whether anything tells it from the sites.
func (g *guard) spare(r *reading, s sighting) bool {
	if g.spared = append(g.spared, s); g.barred(s.facts) {
		return true
	}
	index, best := -1, 0
	for i := range s.facts {
		if weight := g.telling(r, s.facts, i); weight > best && g.isNew(s.facts, i) {
			index, best = i, weight
		}
	}
	if index < 0 {
		return false
	}
	// One difference shows what is not meant. A second, or sites that agree, show what is.
	again := slices.ContainsFunc(g.bars, func(b bar) bool { return b.index == index })
	a, _ := aspectOf(index)
	if g.shared[index] != unknown && a != setting && (again || len(g.sites) > 1 || isName(a, g.shared[index])) {
		g.bars = append(g.bars, bar{index, g.shared[index], true})
	} else {
		g.bars = append(g.bars, bar{index, s.facts[index], false})
	}
	return true
}

// isName reports a fact that is one name of endlessly many, so that ruling out another would clear nothing.
func isName(a aspect, fact string) bool {
	return (a == left2 || a == right2 || a == callee || a == holeText || a == holeFirst) &&
		strings.TrimSpace(fact) != ""
}

// telling returns how likely an aspect is to be the reason why a place with these facts is no site.
func (g *guard) telling(r *reading, f facts, index int) int {
	const likely, plausible = 200, 100
	a, hole := aspectOf(index)
	binds := func(kind aspect, kinds ...string) bool {
		return slices.Contains(kinds, f[kind]) || slices.Contains(kinds, g.shared[kind])
	}
	weight := int(aspectCount-a) + 1
	if g.shared[index] != unknown {
		weight += plausible / 2
	}
	switch {
	case a == setting || r.firstOf(vetoes, f, g.oddities(f)&(1<<index)) >= 0:
		weight += 2 * likely
	case a == leftKind && binds(leftKind, joint), a == rightKind && binds(rightKind, joint, opener):
		weight += likely
	case a == left2 && f[leftKind] == joint, a == right2 && f[rightKind] == joint, a == name:
		weight += likely
	case hole >= 0 && r.dropped[hole] && a >= holeFirst:
		weight += likely
	case a == left1 || a == right1 || a == callee:
		weight += plausible
	}
	return weight
}

// detached returns a copy that does not keep the text that it was found in alive.
func (s sighting) detached() sighting {
	for _, texts := range [][]string{s.facts, s.words} {
		for i := range texts {
			texts[i] = strings.Clone(texts[i])
		}
	}
	return s
}
