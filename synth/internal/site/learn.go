package site

import (
	"context"
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lex"
	"tdx/synth/internal/lineup"
)

// Example is an input and its output.
type Example struct {
	In, Out string
	Deletes bool
}

// Lesson is all that a rewrite is learned from.
type Lesson struct {
	Examples []Example
	Samples  []string // text that the rewrite is meant for, of any number of lines
	Passed   []string // text that the user has seen and left as it was, for now
}

// Rewrite is a rule for whole texts. It is immutable.
type Rewrite struct {
	cases [][]*reading
	scope scope
}

// mostCases bounds the different edits of one rewrite.
const mostCases = 24

// mostRivals bounds the readings of a case besides its best.
const mostRivals = 3

// Learn returns the rewrite that gives the examples' outputs, or nil if there is none or nothing changes.
func Learn(ctx context.Context, lesson Lesson) *Rewrite {
	f := &fitter{ctx: ctx}
	examples := prepare(lesson.Examples)
	groups := f.group(examples)
	if groups == nil {
		return nil
	}
	for _, g := range groups {
		g.readings = slices.DeleteFunc(g.readings, func(r *reading) bool { return !f.sparesOthers(r, g, examples) })
		if len(g.readings) == 0 {
			return nil
		}
	}
	f.survey(readingsOf(groups), lesson)
	for _, g := range groups {
		g.readings = rank(g.readings)
	}
	owner := commonOwner(groups)
	if owner != "" && len(groups) > 1 && !groups[0].readings[0].survey.taken {
		groups = f.openNames(groups, owner, examples)
	}
	rw := &Rewrite{}
	for _, g := range groups {
		f.finish(g, examples, lesson, owner != "")
		rw.cases = append(rw.cases, g.readings)
	}
	rw.scope = scopeOf(readingsOf(groups))
	return rw
}

func readingsOf(groups []*group) (all []*reading) {
	for _, g := range groups {
		all = append(all, g.readings...)
	}
	return all
}

// finish makes a group's ranked readings ready to judge places. Owned says that all the groups give names one owner.
func (f *fitter) finish(g *group, examples []*example, lesson Lesson, owned bool) {
	best := g.readings[0]
	best.best = true
	best.anchored = best.isAnchored(g.examples, owned)
	best.deliberate, best.weak = best.anchored && !best.survey.taken, best.isWeak()
	if stub := f.learnStub(best, g, examples); stub != nil {
		g.readings = append(g.readings, stub)
	}
	for _, r := range g.readings {
		fresh := r.survey.taken && r.writesFreshWord(lesson)
		for stage := range r.stages {
			stage.survey.fresh = fresh
			stage.weigh()
		}
	}
}

func prepare(given []Example) (examples []*example) {
	for i, e := range given {
		whole := lineup.Example{In: lex.Read(e.In), Out: lex.Read(e.Out), Deletes: e.Deletes}
		for _, part := range lineup.SplitRenames(whole) {
			want := part.Out.Text + "\n"
			if e.Deletes {
				want = ""
			}
			examples = append(examples, &example{part, i, e.In + "\n", want})
		}
	}
	return examples
}

// group is the examples of one case.
type group struct {
	examples []*example
	readings []*reading
	stale    bool // the readings were found before the last example joined
}

// group puts each example that changes with the earlier ones that one clause explains it with, if that is simpler.
// No later example parts them again, so that answers only add to what is known.
func (f *fitter) group(examples []*example) (groups []*group) {
	for _, e := range examples {
		if !e.changes() {
			continue
		}
		if i := slices.IndexFunc(groups, func(g *group) bool { return f.explains(g.readings[0], e) }); i >= 0 {
			groups[i].examples, groups[i].stale = append(groups[i].examples, e), true
			continue
		}
		alone := &group{examples: []*example{e}}
		alone.readings = f.readings(alone.examples)
		if !f.join(groups, alone) {
			if alone.readings == nil || len(groups) == mostCases {
				return nil
			}
			groups = append(groups, alone)
		}
	}
	for _, g := range groups {
		if g.stale {
			if g.readings = f.refit(g); g.readings == nil {
				return nil
			}
		}
	}
	return groups
}

// refit returns the readings of all a group's examples. Those that it had stay, as far as they fit.
func (f *fitter) refit(g *group) (readings []*reading) {
	for _, old := range g.readings {
		r := newReading(old.Clause, old.price)
		if old.inner == nil && f.fits(r, g.examples) {
			readings = append(readings, r)
		}
	}
	if readings == nil {
		return f.readings(g.examples)
	}
	return readings
}

func (f *fitter) join(groups []*group, alone *group) bool {
	const mostTried = 3
	for _, g := range groups[max(len(groups)-mostTried, 0):] {
		if g.examples[len(g.examples)-1].origin == alone.examples[0].origin {
			continue
		}
		examples := slices.Concat(g.examples, alone.examples)
		joint := f.readings(examples)
		if joint == nil {
			continue
		}
		if alone.readings == nil || joint[0].cost <= max(g.readings[0].cost, alone.readings[0].cost)+cost.SiteCase {
			*g = group{examples: examples, readings: joint}
			return true
		}
	}
	return false
}

// sparesOthers teaches a reading to leave its places alone in the examples that are not
// its own, and reports whether it can.
func (f *fitter) sparesOthers(r *reading, g *group, examples []*example) bool {
	for _, e := range examples {
		if slices.ContainsFunc(g.examples, func(own *example) bool { return own.origin == e.origin }) {
			continue
		}
		f.placesIn(r, e)
		for i := range f.found {
			p := &f.found[i]
			if p.finished || string(f.appendBody(nil, p, nil)) == e.text[p.lo:p.hi] {
				continue
			}
			// In an example of another case, that case may be the better reading of the same place.
			if e.changes() && (r.stub || r.lacking(f.sight(p).facts) == 0) {
				continue
			}
			if !r.spare(r, f.sight(p)) && !e.changes() {
				return false
			}
		}
	}
	return true
}

// forgetEdges takes an example that shows no word beside its site for a fragment, which
// says nothing of its surroundings.
func (r *reading) forgetEdges() {
	if r.Deletes || r.Inserts || slices.ContainsFunc(r.sites, func(s sighting) bool { return !s.isBare() }) {
		return
	}
	for a := leftKind; a <= lineLast; a++ {
		if a != arity {
			r.shared[a] = unknown
		}
	}
}

func (s sighting) isBare() bool {
	return s.facts[left1] == "" && (s.facts[right1] == "" || s.facts[right2] == "" && !lex.IsWord(s.facts[right1]))
}

// rank returns the best reading in the light of the samples, and its closest rivals.
func rank(readings []*reading) []*reading {
	for _, r := range readings {
		r.cost += r.survey.price()
	}
	slices.SortStableFunc(readings, func(a, b *reading) int { return a.cost - b.cost })
	for _, r := range readings {
		r.behind = r.cost - readings[0].cost
	}
	best := readings[0]
	// A rival has been refuted if the examples leave alone some places of it that the best never had. Nor is one
	// plausible that names nothing where the best does, or that takes in other case styles before an example has.
	readings = slices.DeleteFunc(readings, func(r *reading) bool {
		namesLess := best.namesWord() && !r.namesWord() && !slices.Contains(r.dropped, true)
		refuted := len(r.spared) > len(best.spared) || r.isName() || best.Deletes && best.namesCall() || namesLess
		return r != best && (r.behind > cost.SiteContender || refuted)
	})
	return slices.Clip(readings[:min(len(readings), 1+mostRivals)])
}

// learnStub returns the stub of a group's best reading, with a guard of its own.
func (f *fitter) learnStub(best *reading, g *group, examples []*example) *reading {
	stub := stubOf(best)
	if stub == nil {
		return nil
	}
	for _, e := range g.examples {
		f.placesIn(stub, e)
		for i := range f.found {
			stub.addSite(f.sight(&f.found[i]))
		}
	}
	if len(stub.sites) == 0 || !f.sparesOthers(stub, g, examples) {
		return nil
	}
	stub.survey = survey{taken: best.survey.taken, places: best.survey.places}
	return stub
}
