package search

import (
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// mostRivals bounds the readings kept for one sequence.
const mostRivals = 48

// group is the examples that one sequence explains.
type group struct {
	members []int // the index among the examples of each row
	rows    []row
	search  *sequence
	seq     lang.Seq // the cheapest
}

func newGroup(members []int, rows []row, search *sequence) *group {
	return &group{members, rows, search, search.cheapest()}
}

func (g *group) constant() bool {
	return len(g.seq) == 0 || len(g.seq) == 1 && g.seq[0].Source == lang.Constant
}

func (g *group) unchanged() bool { return !slices.ContainsFunc(g.rows, row.changes) }

func (g *group) inputs() []string {
	inputs := make([]string, len(g.rows))
	for i := range g.rows {
		inputs[i] = g.rows[i].Text
	}
	return inputs
}

// fitting returns the group's readings that give all its outputs, not only those searched on.
func (l *learner) fitting(g *group, samples []sample) []reading {
	readings := l.swayed(g, samples, mostRivals)
	if len(g.search.rows) < len(g.rows) {
		readings = slices.DeleteFunc(readings, func(r reading) bool { return l.firstWrong(lang.Only(r.seq...), g.rows) >= 0 })
	}
	if len(readings) == 0 {
		return []reading{{seq: g.seq, cost: g.search.goal.cost}}
	}
	return readings
}

// learnRule finds the rule that takes in all the rows, unless a much simpler one takes one of them for a slip.
func (l *learner) learnRule(rows []row, samples []sample) (Result, error) {
	result, err := l.learnAll(rows, samples)
	if l.ctx.Err() != nil {
		return result, err
	}
	ceiling := unreached
	if err == nil {
		best := result.Candidates[0]
		if result.Oddities != nil || len(best.Rule) == 1 && best.Excess < cost.Typo/2 {
			return result, nil
		}
		ceiling = best.Cost - cost.Typo
	}
	// The searches for a rule may have spent all their steps on the odd row.
	budget := l.budget
	l.budget = l.steps + typoSteps
	defer func() { l.budget = budget }()
	switch without, ok := l.learnWithoutOne(rows, samples, ceiling); {
	case ok && without.Candidates != nil:
		return without, nil
	case ok && err == nil:
		result.Oddities = without.Oddities
	}
	return result, err
}

// learnAll looks for one sequence for all the rows, and for branches if there is none or it is contrived.
func (l *learner) learnAll(rows []row, samples []sample) (Result, error) {
	var single Result
	search := l.fit(rows, 0, unreached)
	if search != nil {
		single.Candidates = l.candidates(newGroup(nil, rows, search), samples)
		if len(rows) == 1 || !search.contrived() {
			return single, nil
		}
	}
	branched, err := l.learnBranches(rows, samples)
	if search != nil && (err != nil || single.Candidates[0].Cost <= branched.Candidates[0].Cost+cost.Typo*len(branched.Typos)) {
		return single, nil
	}
	return branched, err
}

// candidates returns the rules of one branch for a group.
func (l *learner) candidates(g *group, samples []sample) (found []Candidate) {
	for _, r := range l.fitting(g, samples) {
		found = append(found, Candidate{Rule: lang.Only(r.seq...), Cost: r.cost})
	}
	found[0].Dearest, found[0].Excess = g.search.dearest(), g.search.excess()
	return found
}

// excess returns how much dearer the sequence is than a row would be alone. A row that stays as it is costs next to
// nothing, so one that changes is asked where the leading rows do not.
func (s *sequence) excess() int {
	if r := slices.IndexFunc(s.rows, row.changes); r > 0 && !s.rows[len(s.rows)-1].changes() {
		s.allow(guideSteps)
		return s.goal.cost - max(s.alone, s.estimate(r, 0))
	}
	return s.goal.cost - s.alone
}

func (s *sequence) dearest() (price int) {
	for e := s.goal.via; e != nil; e = e.from.via {
		if e.value.place != nil && e.value.piece.Loop == nil {
			price = max(price, e.cost)
		}
	}
	return price
}

// contrived reports whether the sequence is so much dearer than its rows are alone that branches might be simpler.
func (s *sequence) contrived() bool {
	for e := s.goal.via; e != nil; e = e.from.via {
		if loop := e.value.piece.Loop; loop != nil && loop.InPlace && len(loop.Body) > 1 {
			return true
		}
	}
	return s.goal.cost > s.alone+cost.Contrived
}

func (l *learner) learnBranches(rows []row, samples []sample) (Result, error) {
	groups, err := l.partition(rows)
	if err != nil {
		return Result{}, err
	}
	groups, result := l.withoutTypos(groups)
	if result.Candidates = l.decide(groups, samples); result.Candidates == nil {
		return Result{}, l.blame(groups)
	}
	return result, nil
}

// partition puts each row in the group whose sequence it changes least, or in a new one.
func (l *learner) partition(rows []row) ([]*group, error) {
	const mostBranches, mostEntries = 8, 200
	var groups []*group
	for i := range rows {
		if at := slices.IndexFunc(groups, func(g *group) bool { return l.gives(lang.Only(g.seq...), &rows[i]) }); at >= 0 {
			groups[at].members, groups[at].rows = append(groups[at].members, i), append(groups[at].rows, rows[i])
			continue
		}
		alone := l.fitAlone(rows[i], unreached)
		if alone == nil {
			return nil, &Failure{Example: i, GaveUp: true}
		}
		best, at, gain := newGroup([]int{i}, rows[i:i+1:i+1], alone), len(groups), -cost.Branch-cost.TestClass
		branches := 0
		for j, g := range groups {
			if g.constant() && best.constant() && len(groups) > 2 && g.rows[0].out != rows[i].out {
				continue
			}
			branches++
			// The new row comes early, so that the first search has it.
			early := min(len(g.rows), 4)
			joint := slices.Insert(slices.Clone(g.rows), early, rows[i])
			if len(joint) == len(rows) {
				continue // That search has been made.
			}
			apart := sharedCost(g.search.goal.cost, alone.goal.cost)
			if search := l.fit(joint, 0, apart-gain-1); search != nil {
				best, at = newGroup(slices.Insert(slices.Clone(g.members), early, i), joint, search), j
				gain = apart - search.goal.cost
			}
		}
		if at < len(groups) {
			groups[at] = best
		} else if groups = append(groups, best); branches >= mostBranches || len(groups) > mostEntries {
			return nil, l.blame(groups)
		}
	}
	return groups, nil
}

// sharedCost is what two branches' sequences cost together. They mostly have pieces in common, which are paid for once.
func sharedCost(a, b int) int { return max(a, b) + min(a, b)/2 }

// largest returns the first of the groups with most examples.
func largest(groups []*group) *group {
	return slices.MaxFunc(groups, func(a, b *group) int { return len(a.rows) - len(b.rows) })
}

// blame names the last of the examples with the least support.
func (l *learner) blame(groups []*group) *Failure {
	main, odd := largest(groups), groups[len(groups)-1]
	for _, g := range groups {
		if g != main && (odd == main || len(g.rows) <= len(odd.rows)) {
			odd = g
		}
	}
	last := slices.Max(odd.members)
	row := odd.rows[slices.Index(odd.members, last)]
	out, branch := l.machine.Run(nil, lang.Only(main.seq...), row.Text)
	return &Failure{Example: last, Expected: string(out), Matched: branch >= 0, GaveUp: l.stopped()}
}
