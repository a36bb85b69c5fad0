package search

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/shape"
	"tdx/synth/internal/view"
)

// withoutTypos finds each lone example that nearly gets its output from the largest group's sequence.
// It sets aside those that look like that group's, and keeps the others as likely exceptions.
func (l *learner) withoutTypos(groups []*group) (kept []*group, found Result) {
	main := largest(groups)
	// Among examples that stay as they are, the one that changes is the point.
	if len(main.rows) < 2 || main.constant() || main.unchanged() {
		return groups, Result{}
	}
	usual := lang.Only(main.seq...)
	for _, g := range groups {
		lone := g.rows[0]
		out, branch := l.machine.Run(nil, usual, lone.Text)
		odd := Oddity{In: lone.Text, Correction: string(out)}
		switch {
		case len(g.rows) > 1 || branch < 0 || !nearly(odd.Correction, lone.out):
			kept = append(kept, g)
		case !setApart(lone.Text, main) || transposed(odd.Correction, lone.out):
			if !garblesCopy(lone, odd.Correction) {
				odd.Marks, odd.Other = l.marksOf(lone.Text, main), l.ruleOf(lone)
			}
			found.Oddities = append(found.Oddities, odd)
			found.Typos = append(found.Typos, Typo{g.members[0], odd.Correction})
		case lone.changes():
			odd.Kept, odd.Other = true, usual
			found.Oddities = append(found.Oddities, odd)
			fallthrough
		default:
			kept = append(kept, g)
		}
	}
	if 2*len(found.Typos) > len(main.rows) {
		return groups, Result{}
	}
	return kept, found
}

// marksOf returns the tests by which a record can take after an input, and after none of a group's.
func (l *learner) marksOf(text string, g *group) (marks []*lang.Test) {
	for _, t := range l.separate([]string{text}, g.inputs()) {
		// Any input lacks some word of the others, and many are the longest or shortest.
		if t.test.View != view.Characters && (!t.test.Negate || t.price < cost.TestWord && !spellsWord(t.test.View)) {
			marks = append(marks, t.test)
		}
	}
	return marks
}

func spellsWord(v lang.View) bool {
	literal, ok := v.(view.Literal)
	return ok && literal.Whole
}

// ruleOf returns the cheapest rule for one example, if there is any.
func (l *learner) ruleOf(r row) lang.Rule {
	if alone := l.fitAlone(r, unreached); alone != nil {
		return lang.Only(alone.cheapest()...)
	}
	return nil
}

// garblesCopy reports whether a row's output swaps two letters of a word that it copies.
// That is a slip of the fingers, which no other record takes after.
func garblesCopy(r row, correction string) bool {
	at := chars.Shared(correction, r.out)
	word := correction[chars.SkipBack(correction, at, chars.Alnum):chars.Skip(correction, at, chars.Alnum)]
	return transposed(correction, r.out) && len(word) > 2 && strings.Contains(r.Text, word)
}

// transposed reports whether two texts differ only in the order of two neighbouring bytes.
func transposed(a, b string) bool {
	lo := chars.Shared(a, b)
	a, b = a[lo:], b[lo:]
	return len(a) > 1 && len(a) == len(b) && a[0] == b[1] && a[1] == b[0] && a[2:] == b[2:]
}

// nearly reports whether a slip of the fingers could turn one text into the other.
func nearly(a, b string) bool {
	const longest = 2000
	lo := chars.Shared(a, b)
	if len(a)-lo > longest || len(b)-lo > longest {
		return false
	}
	a, b = a[lo:], b[lo:]
	distance := levenshtein.ComputeDistance(a, b)
	return lo+len(a) > 2 && (distance == 1 || transposed(a, b)) || distance == 2 && lo+len(a) > 8 && len(a) == len(b)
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

// learnWithoutOne looks for one odd example that a contrived sequence or a branch has taken in, or that leaves
// no rule at all. Without it, the rule may cost up to ceiling. The result has no candidates if the example is kept.
func (l *learner) learnWithoutOne(rows []row, samples []sample, ceiling int) (Result, bool) {
	for _, i := range l.suspects(rows, ceiling) {
		others := slices.Delete(slices.Clone(rows), i, i+1)
		search := l.fit(others, 0, ceiling)
		if search == nil {
			continue
		}
		main := newGroup(nil, others, search)
		switch _, result := l.withoutTypos([]*group{main, {members: []int{i}, rows: rows[i : i+1]}}); {
		case result.Typos != nil:
			result.Candidates = l.candidates(main, samples)
			return result, true
		case result.Oddities != nil:
			result.Oddities[0].Marks = l.marksOf(rows[i].Text, main)
			return result, true
		}
	}
	return Result{}, false
}

// suspects returns a few rows to try the rule without, starting with those that other rows' own readings nearly give.
func (l *learner) suspects(rows []row, ceiling int) (found []int) {
	const fewestRows, mostAsked, mostReadings, mostFound = 3, 4, 8, 4
	if len(rows) < fewestRows {
		return nil
	}
	votes := make([]int, len(rows))
	for _, asked := range rows[:min(len(rows), mostAsked)] {
		alone := l.fitAlone(asked, unreached)
		if alone == nil || alone.goal.cost > ceiling || !asked.changes() {
			continue
		}
		for _, r := range alone.readings(nil, mostReadings) {
			for i := range rows {
				if !l.gives(lang.Only(r.seq...), &rows[i]) && nearly(string(l.buffer), rows[i].out) {
					votes[i]++
				}
			}
		}
	}
	for len(found) < min(len(rows), mostFound) && (slices.Max(votes) > 0 || len(rows) <= mostFound) {
		i := slices.Index(votes, slices.Max(votes))
		found, votes[i] = append(found, i), -1
	}
	return found
}
