package search

import (
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/work"
)

// mostRivals bounds the readings that are kept for one sequence. Doubt runs each of them on the records.
const mostRivals = 48

// learnRule finds the rule that takes in all the rows, unless a much simpler one takes one of them for a slip.
func (l *learner) learnRule(rows []work.Row) (Result, error) {
	result, err := l.learnAll(rows)
	if l.runner.Cancelled() {
		return result, err
	}
	ceiling := work.Unlimited
	if err == nil {
		best := result.Candidates[0]
		if result.Oddities != nil || len(best.Rule) == 1 && best.Excess < cost.Suspicious {
			return result, nil
		}
		ceiling = best.Cost - cost.Typo
	}
	without := l.learnWithoutOne(rows, ceiling)
	if without.Candidates != nil {
		return without, nil
	}
	if err == nil {
		result.Oddities = without.Oddities
	}
	return result, err
}

// learnAll looks for one sequence for all the rows, and for branches if there is none or it is contrived.
func (l *learner) learnAll(rows []work.Row) (Result, error) {
	fit := l.fitter.Fit(rows, work.Unlimited)
	if fit == nil {
		return l.learnBranches(rows)
	}
	single := Result{Candidates: l.candidates(&group{rows: rows, fit: fit})}
	if len(rows) == 1 || !fit.Contrived() {
		return single, nil
	}
	branched, err := l.learnBranches(rows)
	if err != nil || single.Candidates[0].Cost <= branched.Candidates[0].Cost+cost.Typo*len(branched.Typos) {
		return single, nil
	}
	return branched, nil
}

// candidates returns the rules of one branch for a group.
func (l *learner) candidates(g *group) (found []Candidate) {
	for _, r := range l.readings(g, l.samples, mostRivals) {
		if rule := lang.Only(r.Seq...); !g.fit.Partial || l.runner.GivesAll(rule, g.rows) {
			found = append(found, Candidate{Rule: rule, Cost: r.Cost})
		}
	}
	if found == nil {
		found = []Candidate{{Rule: g.fit.Rule(), Cost: g.fit.Cost}}
	}
	found[0].Dearest = g.fit.Dearest()
	found[0].Excess = g.fit.Excess()
	return found
}

// learnBranches sorts the rows into groups, each with a sequence of its own, and finds the tests that lead to them.
func (l *learner) learnBranches(rows []work.Row) (Result, error) {
	groups, err := l.partition(rows)
	if err != nil {
		return Result{}, err
	}
	groups, result := l.withoutTypos(groups)
	result.Candidates = l.decide(groups)
	if result.Candidates == nil {
		return Result{}, l.blame(groups)
	}
	return result, nil
}
