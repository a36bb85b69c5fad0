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
	// Among examples that stay as they are, the one that changes is the point.
	if len(main.rows) < 2 || main.constant() || main.unchanged() {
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
	a, b = a[lo:], b[lo:]
	swapped := len(a) > 1 && len(a) == len(b) && a[0] == b[1] && a[1] == b[0] && a[2:] == b[2:]
	distance := levenshtein.ComputeDistance(a, b)
	return lo+len(a) > 2 && (distance == 1 || swapped) || distance == 2 && lo+len(a) > 8 && len(a) == len(b)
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

// learnWithoutOne looks for one mistyped example, which a contrived sequence or a
// branch could otherwise take in. The rule for the others may cost up to ceiling.
func (l *learner) learnWithoutOne(rows []row, samples []sample, ceiling int) (Result, bool) {
	const fewest = 3
	if len(rows) < fewest {
		return Result{}, false
	}
	// Of the first and last example one is sound, and its own rule, which is quick to find, points at the slip.
	for _, sound := range [...]int{0, len(rows) - 1} {
		alone := l.fitAlone(rows[sound], ceiling)
		if alone == nil {
			continue
		}
		rule := lang.Only(alone.cheapest()...)
		i := l.firstWrong(rule, rows)
		if i < 0 {
			break
		}
		if l.firstWrong(rule, rows[i+1:]) >= 0 {
			continue
		}
		others := slices.Delete(slices.Clone(rows), i, i+1)
		if search := l.fit(others, 0, ceiling); search != nil {
			main := newGroup(nil, others, search)
			if _, typos := l.withoutTypos([]*group{main, {members: []int{i}, rows: rows[i : i+1]}}); typos != nil {
				return Result{l.candidates(main, samples), typos}, true
			}
		}
	}
	return Result{}, false
}
