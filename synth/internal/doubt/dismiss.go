package doubt

import (
	"slices"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/shape"
	"tdx/synth/internal/view"
)

// differs reports whether a rival gives the record another output that could be meant, and leaves it in j.other.
// What it dismisses is never weighed, and never fitted.
func (j *Judge) differs(r *rival, g *guess) bool {
	if r.shufflesValue || r.retests && j.placedByShape(g) || j.onlyCarriedDiffers(r, g) {
		return false
	}
	var branch int
	j.other, branch = j.second.Run(j.other[:0], r.rule, g.record)
	other := chars.AsText(j.other)
	return branch >= 0 && other != g.out && !j.damages(g, other)
}

// damages reports whether another output breaks what the examples and the guess all keep whole:
// their letters and digits, or their pairs of brackets and quotes.
func (m *Model) damages(g *guess, other string) bool {
	keepsAll := m.lossless && m.steady && solid(g.out)-solid(g.record) == m.growth
	return keepsAll && solid(other) < solid(g.out) || m.paired && paired(g.out) && !paired(other)
}

// placedByShape reports whether a record has a shape that only its own branch has, among several examples.
// Another test that parts it from those, by its length for instance, fits the other branches by chance.
func (j *Judge) placedByShape(g *guess) bool {
	look, own := shape.Of(g.record), &j.branches[g.branch]
	for i := range j.branches {
		if i != g.branch && j.branches[i].record.Has(look) {
			return false
		}
	}
	return own.record.Has(look) && len(own.runs) > 1
}

// shufflesValue reports whether a rival picks characters by position where the rule reads a number or date.
func shufflesValue(own, theirs lang.Seq) bool {
	shuffles := func(piece *lang.Piece) bool { return reorders(piece) && piece.Loop.View == view.Characters }
	return slices.ContainsFunc(own, readsValue) && slices.ContainsFunc(theirs, shuffles)
}
