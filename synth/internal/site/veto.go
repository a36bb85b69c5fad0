package site

import (
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lex"
)

// oddity is a fact of a place that none of a reading's sites has.
type oddity struct {
	*reading
	facts  facts
	index  int
	aspect aspect
	hole   int // that it is about, or -1
}

// veto is a kind of oddity that keeps a place from being sure, whatever its risk.
type veto struct {
	name  string
	holds func(oddity) bool
}

// vetoes hold for any reading. With each of them the output would likely be broken, or
// the place is plainly another thing.
var vetoes = []veto{
	{"otherSetting", func(o oddity) bool { return o.aspect == setting && o.isShared() }},
	{"otherName", func(o oddity) bool { return o.aspect == name && o.isShared() }},
	{"otherArity", func(o oddity) bool { return o.aspect == arity && o.isShared() && o.changesItems }},
	{"otherForm", oddity.isOtherForm},
	{"movesOtherItems", func(o oddity) bool { return o.aspect == holeItems && o.isShared() && !o.inPlace[o.hole] }},
	{"movesNothing", func(o oddity) bool { return o.aspect == holeKind && o.is(emptyText) && !o.inPlace[o.hole] }},
	{"exposesOperators", func(o oddity) bool {
		return o.aspect == holeKind && o.is(compoundText) && o.exposed[o.hole]
	}},
	{"dropsComment", func(o oddity) bool { return o.aspect == holeComment && o.loses(o.hole) }},
	{"dropsOtherText", func(o oddity) bool { return o.aspect == holeText && o.isShared() && o.loses(o.hole) }},
}

// bindings are the vetoes of a deliberate reading, on facts that all its sites share. Its examples were written
// for the purpose, so nothing else that they happen to show is held against a place.
var bindings = []veto{
	{"member", func(o oddity) bool { return o.aspect == leftKind && o.either(joint) }},
	{"call", func(o oddity) bool { return o.aspect == right1 && o.either("(") }},
	{"otherOwner", func(o oddity) bool { return o.aspect == left2 && o.shared[leftKind] == joint }},
	{"otherMember", func(o oddity) bool { return o.aspect == right2 && o.shared[rightKind] == joint }},
	{"otherCallee", oddity.isOtherCallee},
	{"meantWord", oddity.lacksMeantWord},
	{"unlikeDeleted", func(o oddity) bool { return o.Deletes && !o.namesCall() }},
	{"bareMarks", oddity.isBareMark},
	{"weakAnchor", oddity.isBesideWeakAnchor},
}

// assurances make a place sure whatever its risk, if it has no veto.
var assurances = []struct {
	name  string
	holds func(*reading, *sighting) bool
}{
	{"deliberate", func(r *reading, here *sighting) bool {
		return r.deliberate && r.firstOf(bindings, here.facts, r.lacking(here.facts)) < 0
	}},
	// Answers must come to an end: after some, a place with all that they share is sure, however common the pattern.
	{"insistent", func(r *reading, here *sighting) bool {
		return r.best && r.examples >= cost.Insistent && r.lacking(here.facts) == 0 && here.firstLacking(r.words) < 0
	}},
}

func (r *reading) isAssured(here *sighting) bool {
	for _, a := range assurances {
		if a.holds(r, here) {
			return true
		}
	}
	return false
}

// veto returns why a place cannot be sure, whatever its risk.
func (r *reading) veto(here *sighting) reason {
	if i := r.firstOf(vetoes, here.facts, r.oddities(here.facts)); i >= 0 {
		return r.lacks(here.facts, i)
	}
	if i := here.firstLacking(r.partners); i >= 0 {
		return reason{kind: lostWord, other: r.partners[i]}
	}
	if !r.deliberate {
		return reason{}
	}
	if i := r.firstOf(bindings, here.facts, r.lacking(here.facts)); i >= 0 {
		return r.lacks(here.facts, i)
	}
	return reason{}
}

// oddities returns the facts of a place that no site has.
func (g *guard) oddities(f facts) (set factSet) {
	for i := range f {
		if f[i] != g.shared[i] && g.isNew(f, i) {
			set |= 1 << i
		}
	}
	return set
}

// firstOf returns the index of the first of some odd facts that one of a table's vetoes holds for, or -1.
func (r *reading) firstOf(table []veto, f facts, odd factSet) int {
	for ; odd != 0; odd &= odd - 1 {
		o := oddity{reading: r, facts: f, index: odd.first()}
		o.aspect, o.hole = aspectOf(o.index)
		if slices.ContainsFunc(table, func(v veto) bool { return v.holds(o) }) {
			return o.index
		}
	}
	return -1
}

// firstLacking returns the index of the first of some words that a place's lines lack, or -1.
func (s *sighting) firstLacking(words []string) int {
	return slices.IndexFunc(words, func(word string) bool { return !slices.Contains(s.words, word) })
}

func (o oddity) isShared() bool          { return o.shared[o.index] != unknown }
func (o oddity) is(fact string) bool     { return o.facts[o.index] == fact }
func (o oddity) either(fact string) bool { return o.is(fact) || o.shared[o.index] == fact }
func (o oddity) isNeighbour() bool       { return o.aspect == left1 || o.aspect == right1 }

// loses reports a hole whose text is lost, though its line stays.
func (r *reading) loses(hole int) bool { return r.dropped[hole] && !r.Deletes }

// isOtherForm reports a call with another number of arguments than those which get a more special name.
func (o oddity) isOtherForm() bool {
	return o.aspect == arity && o.isShared() && o.specialises && (o.shared[bracket] == "" || o.shared[right1] == "(")
}

// isOtherCallee reports a place in another call than the sites, where the pattern itself
// says too little about the call.
func (o oddity) isOtherCallee() bool {
	saysLittle := func() bool { return o.weak || o.changesItems && !o.namesCall() || o.shared[bracket] == "<" }
	return o.aspect == callee && o.shared[callee] != "" && saysLittle()
}

// lacksMeantWord reports a word, or the start of one, that several examples have at their sites.
func (o oddity) lacksMeantWord() bool {
	atSite := o.isNeighbour() || o.aspect == rightStem || o.aspect == holeStem || o.aspect == holeFirst && o.Inserts
	return atSite && o.isVaried() && lex.IsWord(o.shared[o.index])
}

// isBareMark reports any oddity of a pattern of marks alone, unless a word beside it is
// the example's or its line is of the same kind.
func (o oddity) isBareMark() bool {
	if !o.hasMarksAlone() {
		return false
	}
	keepsWord := func(a aspect) bool { return lex.IsWord(o.shared[a]) && o.facts[a] == o.shared[a] }
	sameKind := keepsWord(lineFirst) && o.holes != nil && o.aspect != holeFirst && o.aspect != rightKind
	return !keepsWord(left1) && !keepsWord(right1) && !sameKind
}

// hasMarksAlone reports a pattern that names no word, of which one example is all that is known.
func (r *reading) hasMarksAlone() bool {
	return r.named == nil && !r.isVaried() && !r.Deletes && !r.hasTwins()
}

// isBesideWeakAnchor reports other neighbours than the examples', for a word that is found everywhere.
func (o oddity) isBesideWeakAnchor() bool {
	otherKind := o.aspect == leftKind || o.aspect == rightKind || o.isNeighbour() && !lex.IsWord(o.shared[o.index])
	return otherKind && o.weak && !o.Deletes && !o.hasMarksAlone()
}
