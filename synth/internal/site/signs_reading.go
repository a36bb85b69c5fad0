package site

import (
	"math/bits"
	"slices"
	"strings"

	"tdx/synth/internal/convert"
	"tdx/synth/internal/lex"
)

// readingSigns say how likely it is that a reading's pattern alone finds the sites. All
// its places start from their sum.
var readingSigns = []feature[*reading]{
	trait("reading.any", Either, func(*reading) bool { return true }),

	trait("clause.deletes", Either, func(r *reading) bool { return r.Deletes }),
	trait("clause.inserts", Either, func(r *reading) bool { return r.Inserts }),
	trait("clause.renamesWord", Either, (*reading).replacesWord),
	trait("clause.keepsPart", Either, (*reading).keepsPartOfName),
	trait("clause.onlyAdds", Either, (*reading).onlyAdds),
	trait("clause.onlySpaces", Either, func(r *reading) bool {
		return r.onlyAdds() && strings.TrimSpace(r.written()) == ""
	}),
	trait("clause.changesItems", Either, func(r *reading) bool { return r.changesItems }),
	trait("clause.namesCall", Either, (*reading).namesCall),
	trait("clause.dottedName", Either, (*reading).changesDottedName),
	trait("clause.wordless", Either, func(r *reading) bool { return r.named == nil }),
	trait("clause.commonWords", Raises, func(r *reading) bool { return r.named != nil && all(r.named, lex.IsCommon) }),
	trait("clause.numberGoes", Raises, func(r *reading) bool { return slices.ContainsFunc(r.gone, isNumber) }),
	measure("clause.goneWords", Either, func(r *reading) int { return Whole * min(len(r.gone), 4) }),
	measure("clause.longestWord", Either, func(r *reading) int { return doublings(min(longest(r.named), 16)) }),

	trait("sites.two", Either, func(r *reading) bool { return r.distinctSites() > 1 }),
	trait("sites.three", Either, func(r *reading) bool { return r.distinctSites() > 2 }),
	trait("sites.varyOnBothSides", Lowers, func(r *reading) bool {
		return r.distinctSites() > 1 && r.shared[left1] == unknown && r.shared[right1] == unknown
	}),
	measure("sites.sharedFacts", Either, func(r *reading) int { return Whole * r.sharedCount() / 10 }),

	trait("samples.none", Either, func(r *reading) bool { return !r.survey.taken }),
	trait("samples.lackNewWord", Either, func(r *reading) bool { return r.survey.fresh }),
	trait("samples.somePassed", Either, func(r *reading) bool { return len(r.survey.passed) > 0 }),
	trait("samples.somePassedLater", Either, func(r *reading) bool {
		return len(r.survey.passed) > 0 && r.examples > 1
	}),
	trait("samples.nonePassedLater", Either, func(r *reading) bool {
		return r.survey.taken && len(r.survey.passed) == 0 && r.examples > 1
	}),
	measure("samples.places", Either, func(r *reading) int { return doublings(r.survey.places) }),
	measure("samples.alike", Either, func(r *reading) int { return doublings(r.survey.alike) }),
	measure("samples.shareAlike", Either, func(r *reading) int { return r.survey.share(r.survey.alike) }),
	measure("samples.sharePassed", Either, func(r *reading) int { return r.survey.share(len(r.survey.passed)) }),
}

// weigh adds up the signs of the reading itself, once its guard and its survey are complete.
func (r *reading) weigh() {
	t := tally{logs: true}
	r.risk = addAll(&t, readingSigns, r)
	r.terms = t.terms
}

// doublings returns the amount of a sign that grows with the logarithm of a count.
func doublings(n int) int {
	whole := bits.Len(uint(n+1)) - 1
	return Whole*whole + Whole*(n+1-1<<whole)>>whole
}

func all(words []string, pass func(string) bool) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !pass(word) })
}

func longest(words []string) (length int) {
	for _, word := range words {
		length = max(length, len(word))
	}
	return length
}

func (r *reading) onlyAdds() bool { return r.gone == nil && !r.marksGo() }

// replacesWord reports a pattern of one word, whose body is another or nothing.
func (r *reading) replacesWord() bool {
	written := r.written()
	words := lex.Words(written)
	return len(r.Pattern.Elements) == 1 && len(r.gone) == 1 && len(words) <= 1 && strings.Join(words, "") == written
}

func (r *reading) keepsPartOfName() bool {
	written := convert.NameParts(r.written())
	isWritten := func(part string) bool { return slices.Contains(written, part) }
	return slices.ContainsFunc(convert.NameParts(strings.Join(r.gone, " ")), isWritten)
}

func (r *reading) changesDottedName() bool {
	return r.gone != nil && slices.ContainsFunc(r.literals, func(l string) bool {
		return l == "." || l == "::" || l == "->"
	})
}

// distinctSites counts the sites whose facts no earlier one has.
func (g *guard) distinctSites() (n int) {
	for i, s := range g.sites {
		same := func(other sighting) bool { return slices.Equal(other.facts, s.facts) }
		if !slices.ContainsFunc(g.sites[:min(i, mostCompared)], same) {
			n++
		}
	}
	return n
}

func (g *guard) sharedCount() (n int) {
	for _, fact := range g.shared {
		if fact != unknown {
			n++
		}
	}
	return n
}
