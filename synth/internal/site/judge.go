package site

import (
	"slices"

	"tdx/synth/internal/cost"
)

// level is how far a place is taken for a site.
type level uint8

const (
	silent level = iota // it is passed over
	kept                // in an example: rewriting it changes nothing
	asked               // it is a near miss
	sure
)

// verdict is what becomes of a place.
type verdict struct {
	level level
	alone bool // it is a rival's, and the best reading has no place there
	near  bool // it would be sure on a line with a site
	why   reason
}

// Evidence is what a verdict rests on, for fitting the weights.
type Evidence struct {
	Start, End int // the lines of the place
	Lo, Hi     int // the bytes that Out replaces
	Out        string
	Deleted    bool
	Vetoed     bool
	Signs      []Sighting
}

// judge weighs a place.
func (f *Finder) judge(p *place) verdict {
	if p.finished || f.leavesAsItIs(p) {
		return verdict{}
	}
	here := &f.here
	if here.facts = factsOf(here.facts[:0], f.passage, p); p.barred(here.facts) {
		return verdict{}
	}
	// Most places of a deliberate reading are sure whatever their signs, and a stream may have millions.
	if p.deliberate && f.Log == nil && len(p.partners) == 0 && p.binding(here) < 0 && p.veto(here).kind == noReason {
		return verdict{level: sure}
	}
	f.weighed = true
	here.words = wordsAround(here.words[:0], f.passage, p)
	t := tally{risk: p.risk}
	if f.Log != nil && p.best {
		t.log = new(slices.Clone(p.signs))
		defer func() { f.Log(f.evidence(p, *t.log)) }()
	}
	why := p.placeSigns(&t, here)
	veto := p.veto(here)
	tolerated, asks := cost.SiteTolerance(p.survey.taken, len(p.earlier)+1)
	for i := 0; i < len(p.earlier) && t.risk > tolerated && p.best && veto.kind == noReason; i++ {
		then := tally{risk: p.earlier[i].risk}
		toleratedThen, _ := cost.SiteTolerance(p.survey.taken, i+1)
		if p.earlier[i].placeSigns(&then, here); then.risk <= toleratedThen && p.earlier[i].veto(here).kind == noReason {
			t.risk = then.risk
		}
	}
	// Answers must come to an end: after some, a place with all that they share is sure, however common the pattern.
	if p.best && len(p.earlier) >= cost.Insistent && p.isLikeAll(here) {
		t.risk = min(t.risk, tolerated)
	}
	if p.deliberate {
		if i := p.binding(here); i >= 0 {
			t.risk, why = max(t.risk, tolerated+1), p.lacks(here.facts, i)
		} else {
			t.risk = min(t.risk, tolerated)
		}
	}
	if !p.best {
		t.risk += cost.RivalRisk + cost.BehindRisk*p.behind
	}
	switch {
	case t.risk-t.passed*cost.PassedShare/100 > asks:
		return verdict{}
	case p.stub:
		why = reason{kind: otherForm, text: f.Run(p.tokens())}
	case veto.kind != noReason:
		why = veto
	case t.risk <= tolerated && p.best:
		return verdict{level: sure}
	case why.kind == noReason && !p.best:
		why = reason{kind: rivalsDiffer}
	case why.kind == noReason:
		why = reason{kind: commonplace, text: f.At(p.captures[p.Pattern.Anchor].first)}
	}
	return verdict{level: asked, why: why, near: p.best && veto.kind == noReason && !p.deliberate && t.risk <= tolerated+cost.Beside}
}

func (g *guard) isLikeAll(here *sighting) bool {
	return g.lacking(here.facts) == 0 && here.firstLacking(g.words) < 0
}

// firstLacking returns the index of the first of some words that a place's lines lack, or -1.
func (s *sighting) firstLacking(words []string) int {
	return slices.IndexFunc(words, func(word string) bool { return !slices.Contains(s.words, word) })
}

// veto returns why a place cannot be sure, whatever its risk.
func (r *reading) veto(here *sighting) reason {
	for i := range here.facts {
		if r.vetoes(r, here.facts, i) {
			return r.lacks(here.facts, i)
		}
	}
	if i := here.firstLacking(r.partners); i >= 0 {
		return reason{kind: lostWord, other: r.partners[i]}
	}
	return reason{}
}

func (f *Finder) evidence(p *place, signs []Sighting) Evidence {
	first, end := p.tokens()
	base := f.passages.start
	return Evidence{
		Start: base + f.LineOf(first).Lo, End: base + f.LineOf(end-1).Hi, Lo: base + p.lo, Hi: base + p.hi,
		Out: string(f.appendBody(nil, p, nil)), Deleted: p.Deletes, Vetoed: p.veto(&f.here).kind != noReason, Signs: signs,
	}
}
