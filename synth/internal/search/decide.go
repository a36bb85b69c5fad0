package search

import (
	"cmp"
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// decision is one branch: a group, and the tests that could lead to it, best first. A nil test falls through.
type decision struct {
	group *group
	tests []pricedTest
	rest  *group // the group's examples that the tests miss, if any
}

// decide orders the groups and finds a test for each. It returns nil if only chance tells them apart.
func (l *learner) decide(groups []*group, samples []sample) []Candidate {
	if table := lookUp(groups); table != nil {
		return table
	}
	const mostBranches = 12
	var decisions []decision
	remaining, waiting := slices.Clone(groups), samples
	for len(remaining) > 1 {
		d, ok := l.nextDecision(remaining, waiting)
		if !ok || len(decisions) > mostBranches {
			return nil
		}
		at := slices.IndexFunc(remaining, func(g *group) bool { return g.search == d.group.search })
		if remaining[at] = d.rest; d.rest == nil {
			remaining = slices.Delete(remaining, at, at+1)
		}
		decisions = append(decisions, d)
		waiting = slices.DeleteFunc(slices.Clone(waiting), func(s sample) bool { return l.leads(d.tests[0].test, d.group, s.text) })
	}
	return l.assemble(append(decisions, decision{group: remaining[0], tests: []pricedTest{{}}}), groups, samples)
}

// lookUp returns a table of whole inputs, if every output is a constant with one input.
func lookUp(groups []*group) []Candidate {
	rule, price := make(lang.Rule, len(groups)), 0
	for i, g := range groups {
		if !g.constant() || len(g.rows) > 1 || g.rows[0].Text == "" || g.rows[0].out == "" {
			return nil
		}
		rule[i] = lang.Branch{Test: &lang.Test{View: view.Literal{Text: g.rows[0].Text}, Where: lang.Throughout}, Seq: g.seq}
		price += g.search.goal.cost + cost.TestWhole
	}
	return []Candidate{{Rule: rule, Cost: price}}
}

// leads reports whether a branch with the test takes the text.
func (l *learner) leads(test *lang.Test, g *group, text string) bool {
	if test != nil {
		return l.machine.Holds(test, text)
	}
	return l.applies(g, text)
}

func (l *learner) applies(g *group, text string) bool {
	var branch int
	l.spend(len(text))
	l.buffer, branch = l.machine.Run(l.buffer[:0], lang.Only(g.seq...), text)
	return branch >= 0
}

// nextDecision returns the group that the cheapest test tells from the others.
func (l *learner) nextDecision(groups []*group, samples []sample) (best decision, ok bool) {
	nearest := nearestGroups(groups, samples)
	consider := func(d decision, others []string, extra int) {
		d.tests = l.separate(d.group.inputs(), others)
		d.tests = slices.DeleteFunc(d.tests, func(t pricedTest) bool { return accidental(t, d.group, groups, samples) })
		if !slices.ContainsFunc(others, func(text string) bool { return l.applies(d.group, text) }) && d.rest == nil {
			d.tests = append([]pricedTest{{nil, cost.FallThrough}}, d.tests...)
		}
		const mostTests = 12
		d.tests = d.tests[:min(len(d.tests), mostTests)]
		for i := range d.tests {
			d.tests[i].price += extra + l.routingEvidence(d.tests[i].test, d.group, samples, nearest)
		}
		slices.SortStableFunc(d.tests, func(a, b pricedTest) int { return cmp.Compare(a.price, b.price) })
		if len(d.tests) > 0 && (!ok || d.tests[0].price < best.tests[0].price) {
			best, ok = d, true
		}
	}
	for _, g := range groups {
		consider(decision{group: g}, l.foreign(g, groups), 0)
	}
	if ok && best.tests[0].price < cost.TestWord+cost.Disjunction {
		return best, true
	}
	// No one test covers a group, so a part of one gets a branch of its own.
	const mostSplit = 6
	for _, g := range groups {
		others := l.foreign(g, groups)
		for i := 0; i < min(len(g.rows), mostSplit) && len(g.rows) > 1; i++ {
			tests := l.separate([]string{g.rows[i].Text}, others)
			if len(tests) == 0 {
				continue
			}
			taken, rest := &group{search: g.search, seq: g.seq}, &group{search: g.search, seq: g.seq}
			for _, r := range g.rows {
				if l.machine.Holds(tests[0].test, r.Text) {
					taken.rows = append(taken.rows, r)
				} else {
					rest.rows = append(rest.rows, r)
				}
			}
			if len(rest.rows) > 0 {
				consider(decision{group: taken, rest: rest}, others, cost.Disjunction)
			}
		}
	}
	return best, ok
}

// foreign returns the inputs of the other groups that g's sequence gets wrong.
func (l *learner) foreign(g *group, groups []*group) []string {
	var wrong, all []string
	for _, other := range groups {
		for i := range other.rows {
			if other == g {
				continue
			}
			if all = append(all, other.rows[i].Text); !l.gives(lang.Only(g.seq...), &other.rows[i]) {
				wrong = append(wrong, other.rows[i].Text)
			}
		}
	}
	if wrong == nil {
		return all
	}
	return wrong
}

// assemble builds the best rule from the decisions, and a rival for each other test or reading.
func (l *learner) assemble(decisions []decision, groups []*group, samples []sample) []Candidate {
	var rows []row
	for _, g := range groups {
		rows = append(rows, g.rows...)
	}
	best := Candidate{Rule: make(lang.Rule, len(decisions)), Cost: cost.Branch * (len(decisions) - 1)}
	for i, d := range decisions {
		best.Rule[i] = lang.Branch{Test: d.tests[0].test, Seq: d.group.seq}
		best.Cost += d.tests[0].price
		best.DearestTest = max(best.DearestTest, d.tests[0].price)
	}
	if l.firstWrong(best.Rule, rows) >= 0 {
		return nil
	}
	with := func(i int, branch lang.Branch) lang.Rule {
		rule := slices.Clone(best.Rule)
		if rule[i] = branch; l.firstWrong(rule, rows) >= 0 {
			return nil
		}
		return rule
	}
	readings, sequences := make([][]reading, len(decisions)), 0
	for i, d := range decisions {
		own := slices.DeleteFunc(slices.Clone(samples), func(s sample) bool {
			first := slices.IndexFunc(decisions, func(d decision) bool { return l.leads(d.tests[0].test, d.group, s.text) })
			return first != i && (first >= 0 || i < len(decisions)-1)
		})
		readings[i] = slices.DeleteFunc(l.swayed(d.group, own, mostRivals/2), func(r reading) bool {
			return with(i, lang.Branch{Test: best.Rule[i].Test, Seq: r.seq}) == nil
		})
		if len(readings[i]) == 0 {
			readings[i] = []reading{{seq: d.group.seq, cost: d.group.search.goal.cost}}
		}
		best.Rule[i].Seq = readings[i][0].seq
		sequences = sharedCost(sequences, readings[i][0].cost)
	}
	best.Cost += sequences
	candidates := []Candidate{best}
	add := func(i int, branch lang.Branch, behind int) {
		if behind > cost.Rival {
			return
		}
		if rule := with(i, branch); rule != nil {
			candidates = append(candidates, Candidate{Rule: rule, Cost: best.Cost + behind})
		}
	}
	for i, d := range decisions {
		for _, t := range d.tests[1:] {
			add(i, lang.Branch{Test: t.test, Seq: best.Rule[i].Seq}, t.price-d.tests[0].price)
		}
		for _, r := range readings[i][1:] {
			add(i, lang.Branch{Test: best.Rule[i].Test, Seq: r.seq}, r.cost-readings[i][0].cost)
		}
	}
	slices.SortStableFunc(candidates, func(a, b Candidate) int { return cmp.Compare(a.Cost, b.Cost) })
	return candidates
}
