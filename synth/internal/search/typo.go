package search

import (
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/condition"
	"tdx/synth/internal/search/work"
	"tdx/synth/internal/shape"
	"tdx/synth/internal/view"
)

const (
	// typoSteps is the budget for a rule without one example. Those with it may have spent all theirs on the odd one.
	typoSteps = 100_000
	// fewestWitnesses is how many examples must agree before another is taken for a slip.
	fewestWitnesses = 2
	// mostSuspects is how many examples the rule is tried without.
	mostSuspects = 4
	// mostAsked and mostAskedReadings bound the examples whose own rules vote on the suspects, and those rules.
	mostAsked, mostAskedReadings = 4, 8
)

// withoutTypos finds each lone example that nearly gets its output from the largest group's sequence.
// It sets aside those that look like that group's, and keeps the others as likely exceptions.
func (l *learner) withoutTypos(groups []*group) (kept []*group, found Result) {
	main := largest(groups)
	for _, g := range groups {
		if len(g.rows) > 1 {
			kept = append(kept, g)
			continue
		}
		odd, isOdd := l.oddity(g.rows[0], main)
		if isOdd {
			found.Oddities = append(found.Oddities, odd)
		}
		if isOdd && !odd.Kept {
			found.Typos = append(found.Typos, Typo{g.members[0], odd.Correction})
		} else {
			kept = append(kept, g)
		}
	}
	if fewestWitnesses*len(found.Typos) > len(main.rows) {
		return groups, Result{}
	}
	return kept, found
}

// oddity tells whether a lone example is one slip away from what a group suggests, and how to take it.
func (l *learner) oddity(lone work.Row, main *group) (Oddity, bool) {
	// Among examples that stay as they are, the one that changes is the point.
	if len(main.rows) < fewestWitnesses || main.constant() || main.unchanged() {
		return Oddity{}, false
	}
	correction, applies := l.output(main, lone.Text)
	if !applies || !nearly(correction, lone.Out) {
		return Oddity{}, false
	}
	odd := Oddity{In: lone.Text, Correction: correction}
	if setApart(lone.Text, main) && !transposed(correction, lone.Out) {
		odd.Kept, odd.Other = true, main.fit.Rule()
		return odd, lone.Changes()
	}
	if !garblesCopy(lone, correction) {
		odd.Marks = l.marksOf(lone.Text, main)
		if alone := l.fitter.Alone(lone); alone != nil {
			odd.Other = alone.Rule()
		}
	}
	return odd, true
}

// setApart reports whether text has a kind of character that the group's inputs lack, or lacks one that they share.
func setApart(text string, g *group) bool {
	profile, kinds := g.profile(), shape.Of(text).Kinds
	return kinds&^profile.Some.Broad() != 0 || profile.Every&^kinds.Broad() != 0
}

// marksOf returns the tests by which a record can take after an input, and after none of a group's.
func (l *learner) marksOf(text string, g *group) (marks []*lang.Test) {
	for _, t := range condition.Separate(l.runner, []string{text}, g.inputs()) {
		// Any input lacks some word of the others, and many are the longest or shortest.
		_, word := view.Spelling(t.View)
		if !view.Is(t.View, view.Positional) && (!t.Negate || t.Price < cost.TestWord && !word) {
			marks = append(marks, t.Test)
		}
	}
	return marks
}

// learnWithoutOne looks for one odd example that a contrived sequence or a branch has taken in, or that leaves
// no rule at all. Without it, the rule may cost up to ceiling. The result has no candidates if the example is kept,
// and is empty if there is none.
func (l *learner) learnWithoutOne(rows []work.Row, ceiling int) Result {
	if len(rows) <= fewestWitnesses {
		return Result{}
	}
	defer l.runner.Rebudget(typoSteps)()
	for _, i := range l.suspects(rows, ceiling) {
		main := &group{rows: without(rows, i)}
		main.fit = l.fitter.Fit(main.rows, ceiling)
		if main.fit == nil {
			continue
		}
		switch odd, isOdd := l.oddity(rows[i], main); {
		case isOdd && odd.Kept:
			odd.Marks = l.marksOf(odd.In, main)
			return Result{Oddities: []Oddity{odd}}
		case isOdd:
			return Result{Candidates: l.candidates(main), Typos: []Typo{{i, odd.Correction}}, Oddities: []Oddity{odd}}
		}
	}
	return Result{}
}

// suspects returns a few rows to try the rule without, starting with those that other rows' own readings nearly give.
func (l *learner) suspects(rows []work.Row, ceiling int) (found []int) {
	votes := make([]int, len(rows))
	for _, asked := range work.First(rows, mostAsked) {
		if !asked.Changes() {
			continue
		}
		alone := l.fitter.Alone(asked)
		if alone == nil || alone.Cost > ceiling {
			continue
		}
		for _, r := range alone.Readings(nil, mostAskedReadings) {
			for i, row := range rows {
				if out, _ := l.runner.Run(lang.Only(r.Seq...), row.Text); nearly(out, row.Out) {
					votes[i]++
				}
			}
		}
	}
	for len(found) < min(len(rows), mostSuspects) && (slices.Max(votes) > 0 || len(rows) <= mostSuspects) {
		i := slices.Index(votes, slices.Max(votes))
		found = append(found, i)
		votes[i] = -1
	}
	return found
}
