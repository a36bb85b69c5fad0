package search

import (
	"slices"

	"github.com/agnivade/levenshtein"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/shape"
)

// withoutTypos sets aside each lone example that looks like the largest group's and nearly gets its output from it.
func (l *learner) withoutTypos(groups []*group) ([]*group, []Typo) {
	main := largest(groups)
	if len(main.rows) < 2 || main.constant() {
		return groups, nil
	}
	var typos []Typo
	kept := slices.DeleteFunc(slices.Clone(groups), func(g *group) bool {
		if len(g.rows) > 1 {
			return false
		}
		out, branch := l.machine.Run(nil, lang.Only(main.seq...), g.rows[0].Text)
		if branch < 0 || !nearly(string(out), g.rows[0].out) || setApart(g.rows[0].Text, main) {
			return false
		}
		typos = append(typos, Typo{g.members[0], string(out)})
		return true
	})
	if 2*len(typos) > len(main.rows) {
		return groups, nil
	}
	return kept, typos
}

// nearly reports whether a slip of the fingers could turn one text into the other.
func nearly(a, b string) bool {
	const longest = 2000
	lo := chars.Shared(a, b)
	if len(a)-lo > longest || len(b)-lo > longest {
		return false
	}
	distance := levenshtein.ComputeDistance(a[lo:], b[lo:])
	return distance == 1 && len(a) > 2 || distance == 2 && len(a) > 5 && len(a) == len(b)
}

// setApart reports whether text has a kind of character that the group's inputs lack, or lacks one that they share.
func setApart(text string, g *group) bool {
	var profile shape.Profile
	for _, input := range g.inputs() {
		profile.Add(input, 0, len(input))
	}
	kinds := shape.Of(text).Kinds
	return kinds&^profile.Some.Broad() != 0 || profile.Every&^kinds.Broad() != 0
}
