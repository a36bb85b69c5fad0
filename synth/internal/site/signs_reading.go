package site

import (
	"math/bits"
	"slices"
	"strings"

	"tdx/synth/internal/convert"
	"tdx/synth/internal/lex"
)

// The signs of a reading: how likely it is that its pattern alone finds the sites.
var (
	anyReading      = trait("any")
	deletesLines    = trait("deletes lines")
	insertsLines    = trait("inserts lines")
	renamesWord     = trait("renames a word")
	keepsPart       = trait("new name keeps a part of the old")
	onlyAdds        = trait("nothing goes")
	changesCommas   = trait("changes the number of items")
	goneWords       = trait("words that go")
	nameLength      = trait("doublings of the longest word")
	keywordAnchor   = warning("names only common words")
	numberAnchor    = warning("a number goes")
	namesCall       = trait("names a call")
	sharedContext   = trait("facts that the sites share, in tens")
	secondSite      = trait("sites: two that differ")
	thirdSite       = trait("sites: three that differ")
	bothVary        = comfort("sites: differ on both sides")
	dottedName      = trait("a dotted name")
	wordless        = trait("names no word")
	whitespace      = trait("only white space changes")
	passedLater     = trait("samples: some places were passed, with several sites")
	nonePassedLater = trait("samples: no place was passed, with several sites")
	likeShare       = trait("samples: share of places like the sites")
	noSamples       = trait("samples: none")
	manyPlaces      = trait("samples: doublings of places")
	manyAlike       = trait("samples: doublings of places like the sites")
	freshWord       = trait("samples: lack a word that comes")
	somePassed      = trait("samples: some places were passed")
	mostlyPassed    = trait("samples: share of places passed")
)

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
	t.note(passedLater, len(s.passed) > 0 && r.earlierExamples > 0)
	t.note(nonePassedLater, s.taken && len(s.passed) == 0 && r.earlierExamples > 0)
	t.add(likeShare, Whole*s.alike/(s.places+1))
	t.add(manyPlaces, doublings(s.places))
	t.add(manyAlike, doublings(s.alike))
	t.note(freshWord, s.fresh)
	t.note(somePassed, len(s.passed) > 0)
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
	t.note(changesCommas, r.changesItems)
	t.add(goneWords, Whole*min(len(gone), 4))
	t.add(nameLength, doublings(min(longest, 16)))
	t.note(keywordAnchor, words != nil && !slices.ContainsFunc(words, func(w string) bool { return !lex.IsCommon(w) }))
	t.note(numberAnchor, slices.ContainsFunc(gone, isNumber))
	t.note(namesCall, r.namesCall())
}
