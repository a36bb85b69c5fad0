package search

import (
	"slices"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/condition"
	"tdx/synth/internal/search/like"
	"tdx/synth/internal/search/sample"
	"tdx/synth/internal/search/sequence"
	"tdx/synth/internal/search/work"
	"tdx/synth/internal/shape"
	"tdx/synth/internal/view"
)

// router judges the tests for one branch, among the groups and samples that no earlier branch has taken.
type router struct {
	*learner
	groups  []*group
	waiting []sample.Sample
	nearest []*sequence.Fit // for each of those, of the group that it resembles most; nil where none stands out
}

func (l *learner) newRouter(groups []*group, waiting []sample.Sample) *router {
	r := &router{l, groups, waiting, make([]*sequence.Fit, len(waiting))}
	least := slices.Repeat([]int{work.Unlimited}, len(waiting))
	for _, g := range groups {
		profile := g.profile()
		for i, s := range waiting {
			switch distance := profile.Distance(s.Text, 0, len(s.Text)); {
			case distance < least[i]:
				r.nearest[i], least[i] = g.fit, distance
			case distance == least[i]:
				r.nearest[i] = nil
			}
		}
	}
	return r
}

// evidence prices the samples that a test parts from the examples that they resemble, or sends where they fail.
func (r *router) evidence(test *lang.Test, g *group) int {
	sum := 0
	for i, s := range r.waiting {
		switch taken := r.leads(test, g, s.Text); {
		case taken && !r.applies(g, s.Text):
			sum += s.Weight * cost.SampleFails
		case r.nearest[i] != nil && taken != (r.nearest[i] == g.fit):
			sum += s.Weight * cost.SampleMisrouted
		}
	}
	return min(sum/(sample.Weight(r.waiting)+1), cost.SampleMost)
}

// accidental reports whether a test for a group only spells out a lone example. Any examples
// at all could be told apart so, and such a rule would explain nothing.
func (r *router) accidental(t condition.Test, g *group) bool {
	var having, lacking []work.Row // what the test looks for
	for _, other := range r.groups {
		if (other.fit == g.fit) != t.Negate {
			having = append(having, other.rows...)
		} else {
			lacking = append(lacking, other.rows...)
		}
	}
	word, whole := view.Spelling(t.View)
	if chars.Kinds(word)&chars.Alnum == 0 {
		return t.Incidental && min(len(having), len(lacking)) == 1 && hasSpace(having[0].Text)
	}
	if len(having) > 1 || whole && r.samplesHave(*t.Test) {
		return false
	}
	lone := having[0]
	if t.Where == lang.Throughout || word == lone.Text {
		// All of an input is a keyword if it is mapped to a constant, and is no sentence like the others.
		sketch := shape.Of(lone.Text).Sketch
		alike := func(other work.Row) bool { return shape.Of(other.Text).Sketch == sketch }
		return !t.Negate && !g.constant() || hasSpace(lone.Text) && slices.ContainsFunc(lacking, alike)
	}
	// A word is a keyword if it is not copied as data, and stands among words that other examples share.
	copied := like.Contains(lone.Out, word) && !g.constant()
	framed := slices.ContainsFunc(lacking, func(other work.Row) bool { return sharesWord(lone.Text, other.Text) })
	return !whole || copied || !framed && !work.All(r.groups, (*group).constant)
}

// samplesHave reports whether some sample has what a test looks for.
func (r *router) samplesHave(test lang.Test) bool {
	test.Negate = false
	return slices.ContainsFunc(r.waiting, func(s sample.Sample) bool { return r.runner.Holds(&test, s.Text) })
}

func hasSpace(text string) bool { return chars.Kinds(text)&chars.Space != 0 }

func sharesWord(a, b string) bool {
	return slices.ContainsFunc(view.Letters.Items(nil, a, -1), func(word lang.Range) bool {
		return word.Len() > 1 && view.HasWord(b, word.In(a))
	})
}
