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
	why   reason
}

// Evidence is all that decides whether a place of a best reading is sure, for fitting the weights.
// It is sure if it has no veto, and has an assurance or a stage whose risk is tolerated.
type Evidence struct {
	Start, End int // the lines of the place
	Lo, Hi     int // the bytes that Out replaces
	Out        string
	Deleted    bool

	Vetoed, Assured bool
	Stages          []Stage // the reading as it is, and then as it was after fewer examples
}

// Stage is the signs of a place by one stage of a reading, and the risk up to which that is sure of it.
type Stage struct {
	Terms     []Term
	Tolerated int
}

// judge gives the verdict on a place.
func (f *Finder) judge(p *place) verdict {
	if p.finished {
		return verdict{}
	}
	if f.leavesAsItIs(p) {
		f.byChance = f.byChance || p.rearranges
		return verdict{}
	}
	here := &f.here
	if here.facts = factsOf(here.facts[:0], f.passage, p); p.barred(here.facts) {
		return verdict{}
	}
	if here.words = here.words[:0]; !p.deliberate || len(p.partners) > 0 {
		here.words = wordsAround(here.words, f.passage, p)
	}
	veto, assured := p.veto(here), p.isAssured(here)
	vetoed := veto.kind != noReason
	if f.Log != nil && p.best {
		f.Log(f.evidence(p, vetoed, assured))
	}
	if f.weighed = f.weighed || !p.deliberate || vetoed; assured && !vetoed {
		return verdict{level: sure}
	}
	here.words = wordsAround(here.words[:0], f.passage, p)
	w := p.weighPlace(&f.comparison, here, false)
	if p.best && !vetoed && (w.risk <= p.tolerated() || f.wasSure(p)) {
		return verdict{level: sure}
	}
	if !p.best {
		w.risk += cost.RivalRisk + cost.BehindRisk*p.behind
	}
	if !assured && w.isNoSite(cost.AskedSite(p.survey.taken)) {
		return verdict{}
	}
	return verdict{level: asked, why: f.reasonFor(p, veto, w.why)}
}

func (r *reading) tolerated() int { return cost.SureSite(r.survey.taken, r.examples) }

// wasSure reports whether an earlier stage of a place's reading is sure of it.
func (f *Finder) wasSure(p *place) bool {
	return slices.ContainsFunc(p.earlier, func(stage *reading) bool {
		return stage.weighPlace(&f.comparison, &f.here, false).risk <= stage.tolerated() &&
			stage.veto(&f.here).kind == noReason
	})
}

// reasonFor returns the plainest reason why a place is a near miss.
func (f *Finder) reasonFor(p *place, veto, heaviest reason) reason {
	switch {
	case p.stub:
		return reason{kind: otherForm, text: f.Run(p.tokens())}
	case veto.kind != noReason:
		return veto
	case heaviest.kind != noReason:
		return heaviest
	case !p.best:
		return reason{kind: rivalsDiffer}
	}
	return reason{kind: commonplace, text: f.At(p.captures[p.Pattern.Anchor].first)}
}

func (f *Finder) evidence(p *place, vetoed, assured bool) Evidence {
	first, end := p.tokens()
	base, here := f.passages.start, f.sight(p)
	e := Evidence{
		Start: base + f.LineOf(first).Lo, End: base + f.LineOf(end-1).Hi, Lo: base + p.lo, Hi: base + p.hi,
		Out: string(f.appendBody(nil, p, nil)), Deleted: p.Deletes, Vetoed: vetoed, Assured: assured,
	}
	for stage := range p.stages {
		if stage == p.reading || stage.veto(&here).kind == noReason {
			e.Stages = append(e.Stages, Stage{stage.weighPlace(&f.comparison, &here, true).terms, stage.tolerated()})
		}
	}
	return e
}
