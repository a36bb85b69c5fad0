package search

import (
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/search/work"
)

const (
	// mostGroups is how many sequences a rule may have. Examples that need more have nothing in common.
	mostGroups = 8
	// mostEntries is the same for constants, which make a table to look inputs up in.
	mostEntries = 200
	// fewestEntries is the number of constants from which they are taken for such a table.
	fewestEntries = 3
	// newcomerAt is the latest position of a new row in its group, so that the first search has it.
	newcomerAt = 4
)

// partition puts each row in the group whose sequence it changes least, or in a new one.
func (l *learner) partition(rows []work.Row) ([]*group, error) {
	var groups []*group
	for i := range rows {
		gives := func(g *group) bool { return l.runner.Gives(g.fit.Rule(), &rows[i]) }
		if at := slices.IndexFunc(groups, gives); at >= 0 {
			groups[at].members = append(groups[at].members, i)
			groups[at].rows = append(groups[at].rows, rows[i])
			continue
		}
		lone := &group{[]int{i}, []work.Row{rows[i]}, l.fitter.Alone(rows[i])}
		if lone.fit == nil {
			return nil, &Failure{Example: i, GaveUp: true}
		}
		hosts := hostsOf(lone, groups)
		if at, joint := l.bestHost(lone, hosts, len(rows)); joint != nil {
			groups[slices.Index(groups, hosts[at])] = joint
			continue
		}
		groups = append(groups, lone)
		if len(hosts) >= mostGroups || len(groups) > mostEntries {
			return nil, l.blame(groups)
		}
	}
	return groups, nil
}

// hostsOf returns the groups that a lone row might join. The entries of a table are not tried against each other.
func hostsOf(lone *group, groups []*group) []*group {
	if !lone.constant() || len(groups) < fewestEntries {
		return groups
	}
	otherEntry := func(g *group) bool { return g.constant() && g.rows[0].Out != lone.rows[0].Out }
	return slices.DeleteFunc(slices.Clone(groups), otherEntry)
}

// bestHost returns the group that gains most by taking a lone row in, and that group with the row in it.
// The latter is nil if a branch of its own is cheaper.
func (l *learner) bestHost(lone *group, hosts []*group, examples int) (at int, joint *group) {
	gain := -cost.Branch - cost.TestClass
	for i, g := range hosts {
		if len(g.rows)+1 == examples {
			continue // That search has been made.
		}
		early := min(len(g.rows), newcomerAt)
		rows := slices.Insert(slices.Clone(g.rows), early, lone.rows[0])
		apart := sharedCost(g.fit.Cost, lone.fit.Cost)
		if fit := l.fitter.Fit(rows, apart-gain-1); fit != nil {
			at, joint = i, &group{slices.Insert(slices.Clone(g.members), early, lone.members[0]), rows, fit}
			gain = apart - fit.Cost
		}
	}
	return at, joint
}

// sharedCost is what two branches' sequences cost together. They mostly have pieces in common, which are paid for once.
func sharedCost(a, b int) int { return max(a, b) + min(a, b)/2 }

// blame names the last of the examples with the least support.
func (l *learner) blame(groups []*group) *Failure {
	main, odd := largest(groups), groups[len(groups)-1]
	for _, g := range groups {
		if g != main && (odd == main || len(g.rows) <= len(odd.rows)) {
			odd = g
		}
	}
	last := slices.Max(odd.members)
	expected, matched := l.output(main, odd.rows[slices.Index(odd.members, last)].Text)
	return &Failure{Example: last, Expected: expected, Matched: matched, GaveUp: l.runner.Stopped()}
}
