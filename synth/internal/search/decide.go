package search

import (
	"cmp"
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/condition"
	"tdx/synth/internal/search/sample"
	"tdx/synth/internal/search/work"
	"tdx/synth/internal/view"
)

const (
	// mostTested is how many branches may have tests. It is above mostGroups, since a group may take several.
	mostTested = 13
	// mostTests is how many of a branch's tests are weighed on the samples.
	mostTests = 12
	// mostSplits is how many of a group's rows are tried as the seed of a branch for a part of it.
	mostSplits = 6
)

// decision is one branch: a group, and the tests that could lead to it, best first. A nil test falls through.
type decision struct {
	group *group
	tests []condition.Test
	rest  *group // the group's examples that the tests miss, if any
}

// decide orders the groups and finds a test for each. It returns nil if only chance tells them apart.
func (l *learner) decide(groups []*group) []Candidate {
	if table := lookUp(groups); table != nil {
		return table
	}
	var decisions []decision
	remaining, waiting := slices.Clone(groups), slices.Clone(l.samples)
	for len(remaining) > 1 {
		d := l.newRouter(remaining, waiting).next()
		if d.tests == nil || len(decisions) == mostTested {
			return nil
		}
		decisions = append(decisions, d)
		at := slices.IndexFunc(remaining, func(g *group) bool { return g.fit == d.group.fit })
		if d.rest != nil {
			remaining[at] = d.rest
		} else {
			remaining = slices.Delete(remaining, at, at+1)
		}
		waiting = slices.DeleteFunc(waiting, func(s sample.Sample) bool { return l.takes(d, s.Text) })
	}
	return l.assemble(append(decisions, decision{group: remaining[0], tests: []condition.Test{{}}}), groups)
}

// lookUp returns a table of whole inputs, if every output is a constant with one input.
func lookUp(groups []*group) []Candidate {
	var table Candidate
	for _, g := range groups {
		if !g.constant() || len(g.rows) > 1 || g.rows[0].Text == "" || g.rows[0].Out == "" {
			return nil
		}
		table.Rule = append(table.Rule, lang.Branch{Test: isExactly(g.rows[0].Text), Seq: g.fit.Seq})
		table.Cost += g.fit.Cost + cost.TestWhole
	}
	return []Candidate{table}
}

func isExactly(text string) *lang.Test {
	return &lang.Test{View: view.Literal{Text: text}, Where: lang.Throughout}
}

// takes reports whether a branch, with its best test, takes a text.
func (l *learner) takes(d decision, text string) bool { return l.leads(d.tests[0].Test, d.group, text) }

// leads reports whether a test sends a text to a group.
func (l *learner) leads(test *lang.Test, g *group, text string) bool {
	if test == nil {
		return l.applies(g, text)
	}
	return l.runner.Holds(test, text)
}

// next returns the branch for the group that the cheapest test tells from the others. It has no tests if there is none.
func (r *router) next() (best decision) {
	consider := func(d decision, others []string, extra int) {
		d.tests = r.testsFor(d, others, extra)
		if len(d.tests) > 0 && (best.tests == nil || d.tests[0].Price < best.tests[0].Price) {
			best = d
		}
	}
	foreign := make([][]string, len(r.groups))
	for i, g := range r.groups {
		foreign[i] = r.foreign(g)
		consider(decision{group: g}, foreign[i], 0)
	}
	if best.tests != nil && best.tests[0].Price < cost.TestWord+cost.Disjunction {
		return best
	}
	// No plain test covers a group, so a part of one gets a branch of its own.
	for i, g := range r.groups {
		for _, seed := range work.First(g.rows, mostSplits) {
			if d, ok := r.split(g, seed, foreign[i]); ok {
				consider(d, foreign[i], cost.Disjunction)
			}
		}
	}
	return best
}

// split parts a group by the cheapest test that tells one of its rows from the other groups'.
func (r *router) split(g *group, seed work.Row, others []string) (decision, bool) {
	if len(g.rows) == 1 {
		return decision{}, false
	}
	tests := condition.Separate(r.runner, []string{seed.Text}, others)
	if len(tests) == 0 {
		return decision{}, false
	}
	d := decision{group: &group{fit: g.fit}, rest: &group{fit: g.fit}}
	for _, row := range g.rows {
		part := d.rest
		if r.runner.Holds(tests[0].Test, row.Text) {
			part = d.group
		}
		part.rows = append(part.rows, row)
	}
	return d, len(d.rest.rows) > 0
}

// testsFor returns the tests that tell a branch's inputs from others, priced on the samples and with an extra.
func (r *router) testsFor(d decision, others []string, extra int) []condition.Test {
	tests := condition.Separate(r.runner, d.group.inputs(), others)
	tests = slices.DeleteFunc(tests, func(t condition.Test) bool { return r.accidental(t, d.group) })
	if d.rest == nil && !slices.ContainsFunc(others, func(text string) bool { return r.applies(d.group, text) }) {
		tests = slices.Insert(tests, 0, condition.Test{Price: cost.FallThrough})
	}
	tests = work.First(tests, mostTests)
	for i := range tests {
		tests[i].Price += extra + r.evidence(tests[i].Test, d.group)
	}
	slices.SortStableFunc(tests, func(a, b condition.Test) int { return cmp.Compare(a.Price, b.Price) })
	return tests
}

// foreign returns the inputs of the other groups that g's sequence gets wrong, or all of them if it gets none wrong.
func (r *router) foreign(g *group) []string {
	var wrong, all []string
	for _, other := range r.groups {
		if other == g {
			continue
		}
		for _, row := range other.rows {
			all = append(all, row.Text)
			if !r.runner.Gives(g.fit.Rule(), &row) {
				wrong = append(wrong, row.Text)
			}
		}
	}
	if wrong == nil {
		return all
	}
	return wrong
}
