package site

import (
	"slices"
	"strings"

	"tdx/synth/internal/lex"
)

// The signs of a place: how it differs from the sites. None lowers the risk.
var (
	lacksFact        = aspectSigns("lacks")
	lacksDropped     = aspectSigns("lacks, where it is dropped,")
	newFactSigns     = aspectSigns("has a new")
	newDropped       = aspectSigns("has, where it is dropped, a new")
	lacksAnything    = warning("lacks something")
	lacksUnseen      = warning("lacks something, with no samples")
	lacksNeighbour   = warning("lacks a word next to it")
	otherOwner       = warning("is a member of something else")
	gainsOwner       = warning("is a member, and no site is")
	losesOwner       = warning("is no member, and all sites are")
	changesCall      = warning("is called, or is not, unlike the sites")
	lacksUsual       = warning("lacks what other places have")
	losesWords       = warning("share of the sites' words that it lacks")
	lacksTelling     = warning("lacks what tells the sites from the passed places")
	asFarLater       = warning("lacks all that a passed place does, with several sites")
	lacksCommonplace = warning("lacks, with a common anchor, in tens")
	losesRareWord    = warning("lacks a word that other places have")
	asFarAsPassed    = warning("lacks all that a passed place does")
	nearerPassed     = warning("is more like a passed place than like a site")
)

var aspectNames = [aspectCount]string{
	"setting", "kind of left neighbour", "kind of right neighbour", "first token left", "second token left",
	"third token left", "first token right", "second token right", "third token right", "start of the name right", "argument", "bracket", "callee",
	"position", "arity", "start of line", "end of line", "spacing", "name", "start of line above", "line above",
	"start of line below", "line below", "kind of hole", "items of hole", "comment in hole", "start of hole", "start of the name in hole",
	"second token of hole", "end of hole", "text of hole",
}

func aspectSigns(verb string) (signs [aspectCount]*Sign) {
	for a, noun := range aspectNames {
		if aspect(a) >= holeKind || !strings.Contains(verb, "dropped") {
			signs[a] = warning(verb + " " + noun)
		}
	}
	return signs
}

// placeSigns adds the signs of a place, and returns the heaviest as a reason.
func (r *reading) placeSigns(t *tally, here *sighting) (why reason) {
	heaviest := 0
	blame := func(weight int, because reason) {
		if weight > heaviest {
			heaviest, why = weight, because
		}
	}
	lacking := r.lacking(here.facts)
	for i := range here.facts {
		a, hole := aspectOf(i)
		lacks, fresh := lacksFact[a], newFactSigns[a]
		if hole >= 0 && r.dropped[hole] {
			lacks, fresh = lacksDropped[a], newDropped[a]
		}
		if !lacking.has(i) {
			t.note(fresh, r.shared[i] == unknown && r.isNew(here.facts, i))
			continue
		}
		share := Whole * r.survey.sharing[i] / (r.survey.places + 1)
		weight := t.note(lacks, true) + t.add(lacksUsual, share) + r.neighbourSigns(t, here.facts, a)
		blame(weight, r.lacks(here.facts, i))
	}
	t.note(gainsOwner, here.facts[leftKind] == joint && r.isNew(here.facts, int(leftKind)))
	lost, usualWord := 0, 0
	for n, word := range r.words {
		if !slices.Contains(here.words, word) {
			lost++
			usualWord = max(usualWord, Whole*r.survey.wording[n]/(r.survey.places+1))
			blame(losesWords.weight/(1+len(r.words)), reason{kind: lostWord, other: word})
		}
	}
	if !r.rare {
		t.add(lacksCommonplace, Whole*lacking.count()/10)
	}
	t.add(losesWords, 2*Whole*lost/(2*len(r.words)+1))
	t.add(losesRareWord, usualWord)
	t.note(lacksAnything, lacking != 0 || lost > 0)
	t.note(lacksUnseen, lacking != 0 && !r.survey.taken)
	before := t.risk
	r.passedSigns(t, here, lacking)
	t.passed = t.risk - before
	blame(t.passed/2, reason{kind: passedOver})
	return why
}

// neighbourSigns adds what it means to lack a fact of the tokens around a place.
func (r *reading) neighbourSigns(t *tally, f facts, a aspect) int {
	switch a {
	case leftKind:
		return t.note(losesOwner, r.shared[a] == joint)
	case left2:
		return t.note(otherOwner, r.shared[leftKind] == joint && f[leftKind] == joint)
	case left1:
		return t.note(lacksNeighbour, lex.IsWord(r.shared[a]))
	case right1:
		return t.note(lacksNeighbour, lex.IsWord(r.shared[a])) + t.note(changesCall, f[a] == "(" || r.shared[a] == "(")
	}
	return 0
}

// mostCompared bounds the sites that a place is compared with one by one.
const mostCompared = 8

func (r *reading) passedSigns(t *tally, here *sighting, lacking factSet) {
	if len(r.survey.passed) == 0 {
		return
	}
	site, passed, asFar := 0, 0, false
	for _, s := range r.sites[:min(len(r.sites), mostCompared)] {
		site = max(site, likeness(here, &s))
	}
	for _, s := range r.survey.passed {
		passed, asFar = max(passed, likeness(here, &s.sighting)), asFar || s.lacking&^lacking == 0
	}
	telling := 0 // the greatest share of the passed places that lack a fact which this one lacks too
	for i := range r.shared {
		n := 0
		for _, s := range r.survey.passed {
			if (s.lacking & lacking).has(i) {
				n++
			}
		}
		telling = max(telling, Whole*n/len(r.survey.passed))
	}
	t.add(lacksTelling, telling*telling/Whole)
	t.note(asFarLater, asFar && r.earlierExamples > 0)
	const nearly = Whole / 6
	t.note(asFarAsPassed, asFar)
	t.add(nearerPassed, 2*(passed-site+nearly))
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
