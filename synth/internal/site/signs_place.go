package site

import (
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lex"
)

// comparison is a place beside what a reading knows. The signs of a place are features of it, and none lowers the risk.
type comparison struct {
	*reading
	here    *sighting
	lacking factSet
	lost    []string // the sites' shared words that its lines lack
	fact    int      // for the signs of a fact: its index
}

// Each fact that a place lacks has a sign of its own, and so has each that differs from site to site and is new here.
// A hole that is dropped has others than one that is kept.
var (
	lacksFact    = aspectSigns("lacks.", 0)
	lacksDropped = aspectSigns("lacksDropped.", holeKind)
	hasNewFact   = aspectSigns("new.", 0)
	newDropped   = aspectSigns("newDropped.", holeKind)
)

func aspectSigns(prefix string, first aspect) (signs [aspectCount]*Sign) {
	for a := first; a < aspectCount; a++ {
		signs[a] = newSign(prefix+aspectNames[a], Raises)
	}
	return signs
}

// factSigns are added for each fact that a place lacks.
var factSigns = []feature[*comparison]{
	measure("fact.usual", Raises, func(c *comparison) int { return c.survey.share(c.survey.sharing[c.fact]) }),
	trait("fact.losesOwner", Raises, func(c *comparison) bool { return c.is(leftKind) && c.shared[leftKind] == joint }),
	trait("fact.otherOwner", Raises, func(c *comparison) bool {
		return c.is(left2) && c.shared[leftKind] == joint && c.here.facts[leftKind] == joint
	}),
	trait("fact.neighbourWord", Raises, func(c *comparison) bool {
		return (c.is(left1) || c.is(right1)) && lex.IsWord(c.shared[c.fact])
	}),
	trait("fact.changesCall", Raises, func(c *comparison) bool {
		return c.is(right1) && (c.here.facts[right1] == "(" || c.shared[right1] == "(")
	}),
}

func (c *comparison) is(a aspect) bool { return c.fact == int(a) }

var lostWords = measure("place.lostWords", Raises, func(c *comparison) int {
	return 2 * Whole * len(c.lost) / (2*len(c.words) + 1)
})

// placeSigns are added once.
var placeSigns = []feature[*comparison]{
	lostWords,
	measure("place.lostUsualWord", Raises, func(c *comparison) (share int) {
		for _, word := range c.lost {
			share = max(share, c.survey.share(c.survey.wording[word]))
		}
		return share
	}),
	trait("place.gainsOwner", Raises, func(c *comparison) bool {
		return c.here.facts[leftKind] == joint && c.isNew(c.here.facts, int(leftKind))
	}),
	trait("place.lacksAny", Raises, func(c *comparison) bool { return c.lacking != 0 || len(c.lost) > 0 }),
	trait("place.lacksUnseen", Raises, func(c *comparison) bool { return c.lacking != 0 && !c.survey.taken }),
	measure("place.lacksCommonplace", Raises, func(c *comparison) int {
		if c.rare {
			return 0
		}
		return Whole * c.lacking.count() / 10
	}),
}

// passedSigns are added where the user has passed over some places.
var passedSigns = []feature[*comparison]{
	trait("passed.asFar", Raises, (*comparison).isAsFarAsPassed),
	trait("passed.asFarLater", Raises, func(c *comparison) bool { return c.examples > 1 && c.isAsFarAsPassed() }),
	measure("passed.lacksTelling", Raises, (*comparison).lacksTelling),
	measure("passed.nearer", Raises, (*comparison).nearerPassed),
}

// weighing is the sum of a place's signs.
type weighing struct {
	tally
	passed int    // the part of its risk that comes from places that were passed over
	why    reason // for the heaviest
}

// weighPlace adds up the signs of a place. The comparison is only room to work in.
func (r *reading) weighPlace(c *comparison, here *sighting, logs bool) weighing {
	*c = comparison{reading: r, here: here, lacking: r.lacking(here.facts), lost: c.lost[:0]}
	w, heaviest := weighing{tally: tally{risk: r.risk, logs: logs}}, 0
	if logs {
		w.terms = slices.Clone(r.terms)
	}
	blame := func(risk int, why reason) {
		if risk > heaviest {
			heaviest, w.why = risk, why
		}
	}
	for c.fact = range here.facts {
		a, hole := aspectOf(c.fact)
		lacks, hasNew := lacksFact[a], hasNewFact[a]
		if hole >= 0 && r.dropped[hole] {
			lacks, hasNew = lacksDropped[a], newDropped[a]
		}
		if c.lacking.has(c.fact) {
			blame(w.add(lacks, Whole)+addAll(&w.tally, factSigns, c), r.lacks(here.facts, c.fact))
		} else if r.shared[c.fact] == unknown && r.isNew(here.facts, c.fact) {
			w.add(hasNew, Whole)
		}
	}
	for _, word := range r.words {
		if !slices.Contains(here.words, word) {
			c.lost = append(c.lost, word)
			blame(lostWords.weight/(1+len(r.words)), reason{kind: lostWord, other: word})
		}
	}
	addAll(&w.tally, placeSigns, c)
	if len(r.survey.passed) > 0 {
		w.passed = addAll(&w.tally, passedSigns, c)
		blame(w.passed/2, reason{kind: passedOver})
	}
	return w
}

// isNoSite reports a risk at which a place is not even asked about. Having been passed over does less to silence it.
func (w *weighing) isNoSite(asked int) bool { return w.risk-w.passed*cost.PassedShare/100 > asked }

// isAsFarAsPassed reports whether a place lacks all that one of the passed places does.
func (c *comparison) isAsFarAsPassed() bool {
	return slices.ContainsFunc(c.survey.passed, func(p passedPlace) bool { return p.lacking&^c.lacking == 0 })
}

// lacksTelling returns the square of the greatest share of the passed places that lack a fact which this one lacks too.
func (c *comparison) lacksTelling() int {
	most := 0
	for i := range c.shared {
		if !c.lacking.has(i) {
			continue
		}
		n := 0
		for _, p := range c.survey.passed {
			if p.lacking.has(i) {
				n++
			}
		}
		most = max(most, n)
	}
	share := Whole * most / len(c.survey.passed)
	return share * share / Whole
}

// mostCompared bounds the sites that a place is compared with one by one.
const mostCompared = 8

// nearerPassed returns how much more a place is like a passed one than like a site. Nearly as like counts a little.
func (c *comparison) nearerPassed() int {
	const nearly = Whole / 6
	site, passed := 0, 0
	for i := range min(len(c.sites), mostCompared) {
		site = max(site, likeness(c.here, &c.sites[i]))
	}
	for i := range c.survey.passed {
		passed = max(passed, likeness(c.here, &c.survey.passed[i].sighting))
	}
	return 2 * (passed - site + nearly)
}

// likeness returns the share of their facts and words that two places have in common, out of [Whole].
func likeness(a, b *sighting) int {
	const wordsCount = 4 // as much as so many facts
	same, all, words := 0, wordsCount, 0
	for i, fact := range a.facts {
		if fact == unknown || b.facts[i] == unknown {
			continue
		}
		if all++; fact == b.facts[i] {
			same++
		}
	}
	for _, word := range b.words {
		if slices.Contains(a.words, word) {
			words++
		}
	}
	return (Whole*same + Whole*wordsCount*2*words/(len(a.words)+len(b.words)+1)) / all
}
