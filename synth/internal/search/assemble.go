package search

import (
	"cmp"
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/sample"
	"tdx/synth/internal/search/sequence"
	"tdx/synth/internal/search/work"
)

// mostBranchRivals bounds the readings of each branch's sequence.
const mostBranchRivals = mostRivals / 2

// assemble builds the best rule from the decisions, and a rival for each other test or reading.
// It returns nil if the rule gets an example wrong.
func (l *learner) assemble(decisions []decision, groups []*group) []Candidate {
	var rows []work.Row
	for _, g := range groups {
		rows = append(rows, g.rows...)
	}
	best := Candidate{Cost: cost.Branch * (len(decisions) - 1)}
	for _, d := range decisions {
		best.Rule = append(best.Rule, lang.Branch{Test: d.tests[0].Test, Seq: d.group.fit.Seq})
		best.Cost += d.tests[0].Price
		best.DearestTest = max(best.DearestTest, d.tests[0].Price)
	}
	if !l.runner.GivesAll(best.Rule, rows) {
		return nil
	}

	readings, sequences := make([][]sequence.Reading, len(decisions)), 0
	for i, samples := range l.route(decisions) {
		g := decisions[i].group
		readings[i] = slices.DeleteFunc(l.readings(g, samples, mostBranchRivals), func(r sequence.Reading) bool {
			return !l.runner.GivesAll(withBranch(best.Rule, i, best.Rule[i].Test, r.Seq), rows)
		})
		if len(readings[i]) == 0 {
			readings[i] = []sequence.Reading{{Seq: g.fit.Seq, Cost: g.fit.Cost}}
		}
		best.Rule[i].Seq = readings[i][0].Seq
		sequences = sharedCost(sequences, readings[i][0].Cost)
	}
	best.Cost += sequences

	candidates := []Candidate{best}
	add := func(rule lang.Rule, behind int) {
		if behind <= cost.Rival && l.runner.GivesAll(rule, rows) {
			candidates = append(candidates, Candidate{Rule: rule, Cost: best.Cost + behind})
		}
	}
	for i, d := range decisions {
		for _, t := range d.tests[1:] {
			add(withBranch(best.Rule, i, t.Test, best.Rule[i].Seq), t.Price-d.tests[0].Price)
		}
		for _, r := range readings[i][1:] {
			add(withBranch(best.Rule, i, best.Rule[i].Test, r.Seq), r.Cost-readings[i][0].Cost)
		}
	}
	slices.SortStableFunc(candidates, func(a, b Candidate) int { return cmp.Compare(a.Cost, b.Cost) })
	return candidates
}

// route returns the samples that each branch takes. Those that none takes count for the last.
func (l *learner) route(decisions []decision) [][]sample.Sample {
	routed := make([][]sample.Sample, len(decisions))
	for _, s := range l.samples {
		i := 0
		for i < len(decisions)-1 && !l.takes(decisions[i], s.Text) {
			i++
		}
		routed[i] = append(routed[i], s)
	}
	return routed
}

// withBranch returns a copy of a rule with another ith branch.
func withBranch(rule lang.Rule, i int, test *lang.Test, seq lang.Seq) lang.Rule {
	rule = slices.Clone(rule)
	rule[i] = lang.Branch{Test: test, Seq: seq}
	return rule
}
