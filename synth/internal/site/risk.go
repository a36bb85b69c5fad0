package site

import (
	"math/bits"
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/convert"
	"tdx/synth/internal/lex"
)

// The signs of a reading: how likely it is that its pattern alone finds the sites.
var (
	anyReading    = trait("any")
	deletesLines  = trait("deletes lines")
	insertsLines  = trait("inserts lines")
	renamesWord   = trait("renames a word")
	keepsPart     = trait("new name keeps a part of the old")
	onlyAdds      = trait("nothing goes")
	onlyRemoves   = trait("nothing comes")
	changesCommas = trait("changes the number of items")
	goneWords     = trait("words that go")
	nameLength    = trait("doublings of the longest word")
	plainAnchor   = trait("one word in lower case")
	keywordAnchor = warning("names only common words")
	numberAnchor  = warning("a number goes")
	namesCall     = trait("names a call")
	hasHoles      = trait("holes")
	sharedContext = trait("facts that the sites share, in tens")
	secondSite    = trait("sites: two that differ")
	thirdSite     = trait("sites: three that differ")

	bothVary        = comfort("sites: differ on both sides")
	someSpared      = trait("sites: an example leaves a place alone")
	rareName        = trait("a rare name goes")
	dottedName      = trait("a dotted name")
	wordless        = trait("names no word")
	whitespace      = trait("only white space changes")
	passedLater     = trait("samples: some places were passed, with several sites")
	nonePassedLater = trait("samples: no place was passed, with several sites")
	allFinished     = trait("samples: doublings of finished places")
	likeShare       = trait("samples: share of places like the sites")
	noSamples       = trait("samples: none")
	manyPlaces      = trait("samples: doublings of places")
	manyAlike       = trait("samples: doublings of places like the sites")
	freshWord       = trait("samples: lack a word that comes")
	somePassed      = trait("samples: some places were passed")
	manyPassed      = trait("samples: doublings of passed places")
	mostlyPassed    = trait("samples: share of places passed")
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
	lacksUsual       = warning("lacks what other places have: the most")
	lacksManyUsual   = warning("lacks what other places have: the sum")
	losesWords       = warning("share of the sites' words that it lacks")
	lacksTelling     = warning("lacks what tells the sites from the passed places")
	hasTelling       = comfort("has what tells the sites from the passed places")
	asFarLater       = warning("lacks all that a passed place does, with several sites")
	lacksCommonplace = warning("lacks, with a common anchor, in tens")
	unlikeSites      = warning("is unlike each site")
	losesAllWords    = warning("lacks some word")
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

// doublings returns the amount of a sign that grows with the logarithm of a count.
func doublings(n int) int {
	whole := bits.Len(uint(n+1)) - 1
	return Whole*whole + Whole*(n+1-1<<whole)>>whole
}

// weigh adds up the signs of the reading itself, once its guard and its survey are complete.
func (r *reading) weigh() {
	r.signs = nil
	t := tally{log: &r.signs}
	t.note(anyReading, true)
	r.clauseSigns(&t)
	distinct := 0
	for i, s := range r.sites {
		if !slices.ContainsFunc(r.sites[:min(i, mostCompared)], func(o sighting) bool { return slices.Equal(o.facts, s.facts) }) {
			distinct++
		}
	}
	t.note(secondSite, distinct > 1)
	t.note(thirdSite, distinct > 2)
	shared := slices.DeleteFunc(slices.Clone(r.shared), func(fact string) bool { return fact == unknown })
	t.add(sharedContext, Whole*len(shared)/10)
	s := &r.survey
	t.note(noSamples, !s.taken)
	t.note(bothVary, distinct > 1 && r.shared[left1] == unknown && r.shared[right1] == unknown)
	t.note(passedLater, len(s.passed) > 0 && r.stage > 0)
	t.note(nonePassedLater, s.taken && len(s.passed) == 0 && r.stage > 0)
	t.add(allFinished, doublings(s.finished))
	t.add(likeShare, Whole*s.alike/(s.places+1))
	t.note(someSpared, len(r.spared) > 0)
	t.add(manyPlaces, doublings(s.places))
	t.add(manyAlike, doublings(s.alike))
	t.note(freshWord, s.fresh)
	t.note(somePassed, len(s.passed) > 0)
	t.add(manyPassed, doublings(len(s.passed)))
	t.add(mostlyPassed, Whole*len(s.passed)/(s.places+1))
	r.risk, r.deliberate, r.weak = t.risk, !s.taken && r.best && r.anchored, r.isWeak()
}

func (r *reading) clauseSigns(t *tally) {
	kept, gone := r.ownWords()
	words, written := slices.Concat(kept, gone), r.written()
	longest := 0
	for _, word := range words {
		longest = max(longest, len(word))
	}
	single := len(r.Pattern.Elements) == 1 && len(gone) == 1
	r.rare = slices.ContainsFunc(gone, func(w string) bool { return isIdentifier(w) && len(w) > 4 || len(w) > 7 }) || len(gone) > 1
	t.note(rareName, r.rare)
	t.note(dottedName, gone != nil && slices.ContainsFunc(r.literals, func(l string) bool { return l == "." || l == "::" || l == "->" }))
	t.note(wordless, words == nil)
	t.note(whitespace, gone == nil && !r.marksGo() && strings.TrimSpace(written) == "")
	t.note(deletesLines, r.Deletes)
	t.note(insertsLines, r.Inserts)
	t.note(renamesWord, single && len(lex.Words(written)) <= 1 && strings.Join(lex.Words(written), "") == written)
	t.note(keepsPart, slices.ContainsFunc(convert.NameParts(strings.Join(gone, " ")), func(part string) bool {
		return slices.Contains(convert.NameParts(written), part)
	}))
	t.note(onlyAdds, gone == nil && !r.marksGo())
	t.note(onlyRemoves, strings.TrimSpace(written) == "" && !single)
	t.note(changesCommas, r.changesItems)
	t.add(goneWords, Whole*min(len(gone), 4))
	t.add(nameLength, doublings(min(longest, 16)))
	t.note(plainAnchor, len(words) == 1 && chars.Kinds(words[0]) == chars.Lower)
	t.note(keywordAnchor, words != nil && !slices.ContainsFunc(words, func(w string) bool { return !lex.IsCommon(w) }))
	t.note(numberAnchor, slices.ContainsFunc(gone, isNumber))
	t.note(namesCall, r.namesCall())
	t.add(hasHoles, Whole*min(len(r.holes), 3))
}

// placeSigns adds the signs of a place, and returns the heaviest as a reason.
func (r *reading) placeSigns(t *tally, here *sighting) (why reason) {
	heaviest := 0
	blame := func(weight int, because reason) {
		if weight > heaviest {
			heaviest, why = weight, because
		}
	}
	lacking, usual := r.lacking(here.facts), 0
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
		usual = max(usual, share)
		weight := t.note(lacks, true) + t.add(lacksManyUsual, share) + r.neighbourSigns(t, here.facts, a)
		blame(weight, r.lacks(here.facts, i))
	}
	t.add(lacksUsual, usual)
	t.note(gainsOwner, here.facts[leftKind] == joint && r.isNew(here.facts, int(leftKind)))
	lost, usualWord := 0, 0
	for n, word := range r.words {
		if !slices.Contains(here.words, word) {
			lost++
			usualWord = max(usualWord, Whole*r.survey.wording[n]/(r.survey.places+1))
			blame(losesWords.weight/(1+len(r.words)), reason{kind: lostWord, other: word})
		}
	}
	t.note(losesAllWords, lost > 0)
	if !r.rare {
		t.add(lacksCommonplace, Whole*lacking.count()/10)
	}
	site := 0
	for _, s := range r.sites[:min(len(r.sites), mostCompared)] {
		site = max(site, likeness(here, &s))
	}
	t.add(unlikeSites, 2*(Whole-site))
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

func (r *reading) passedSigns(t *tally, here *sighting, lacking factSet) int {
	if len(r.survey.passed) == 0 {
		return 0
	}
	site, passed, asFar := 0, 0, false
	for _, s := range r.sites[:min(len(r.sites), mostCompared)] {
		site = max(site, likeness(here, &s))
	}
	for _, s := range r.survey.passed {
		passed, asFar = max(passed, likeness(here, &s.sighting)), asFar || s.lacking&^lacking == 0
	}
	has, lacks := 0, 0
	for i, fact := range r.shared {
		if fact == unknown {
			continue
		}
		n := 0
		for _, s := range r.survey.passed {
			if s.lacking.has(i) {
				n++
			}
		}
		if n = Whole * n / len(r.survey.passed); lacking.has(i) {
			lacks = max(lacks, n)
		} else {
			has = max(has, n)
		}
	}
	t.add(lacksTelling, lacks*lacks/Whole)
	t.add(hasTelling, has*has/Whole)
	t.note(asFarLater, asFar && r.stage > 0)
	const nearly = Whole / 6
	return t.note(asFarAsPassed, asFar) + t.add(nearerPassed, 2*(passed-site+nearly))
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
